"""Errors as exceptions and notes as warnings, with each setting named as Python takes it."""

import json
import warnings
from typing import Any

from boardmath import errors

_CLASSES = {"impossible": errors.ImpossibleError, "not_found": errors.NotFoundError, "limit": errors.LimitError}

_CALLS = {
    "count": "fill()",
    "explain": "explain()",
    "lines": "mines.read(..., lines=True)",
    **{limit: f"limits({limit}=...)" for limit in ["memory", "timeout"]},
    **{switch: f"{switch}=True" for switch in ["chain", "roll_again", "doubles", "bump", "trust_flags", "exact"]},
}


def to_exception(error_json: str, is_in_lists: bool, item: tuple[str, int] | None) -> errors.Error:
    """The line and the column mean nothing to a caller who gave lists, so they get an excerpt instead."""
    error = json.loads(error_json)
    fields = error["fields"]
    noun, index = item or ("", None)
    where = "" if index is None else f"the {noun} at index {index}: "
    if "line" in fields and is_in_lists:
        where = f"at `{error['excerpt']}`: "
        del fields["line"], fields["column"]
    elif "line" in fields:
        where = f"line {fields['line']}, column {fields['column']}: "
    remedy = "use the arrays instead" if fields.get("setting") == "heat_map" else _joined(error["remedy"])
    fields["message"] = where + error["problem"] + (remedy and f"; {remedy}")
    kind = errors.TimedOutError if fields["code"] == "timed_out" else _CLASSES.get(fields["kind"], errors.InputError)
    exception = kind(fields["message"])
    exception._fill(fields)
    exception.index = index
    return exception


def warn(notes_json: str) -> None:
    for note in json.loads(notes_json):
        message = _joined(note["parts"])
        warning = errors.LikelyMistake(message) if note["fields"]["warning"] else errors.Note(message)
        warning.code = note["fields"]["code"]
        warnings.warn(warning, stacklevel=2)


def _joined(parts: list[Any]) -> str:
    return "".join(part if isinstance(part, str) else f"`{_as_keyword(**part)}`" for part in parts)


def _as_keyword(setting: str, value: str | None) -> str:
    name = "start" if setting == "first_click" else setting
    written = "" if value is None else value if value.isdecimal() else json.dumps(value, ensure_ascii=False)
    return _CALLS.get(setting, f"{name}=[{value}]" if setting == "faces" and value else f"{name}={written}")
