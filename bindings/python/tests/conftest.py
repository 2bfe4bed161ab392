import json
import os
import subprocess

import pytest


@pytest.fixture
def command():
    """Runs the command, and gives what it prints."""

    def run(words, text=""):
        arguments = [os.environ["BOARDMATH"], *words.split(), "--quiet"]
        return subprocess.run(arguments, input=text, capture_output=True, text=True, check=False).stdout

    return run


@pytest.fixture
def answers(command):
    """The same with --json, as a list of its lines."""
    return lambda words, text="": [json.loads(line) for line in command(f"{words} --json", text).splitlines()]
