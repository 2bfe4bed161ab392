"""Codeforces 404D, solved with three states."""

MODULUS = 10**9 + 7


def count(field: str) -> int:
    # The ways to fill the cells so far in which the last is a mine; is safe and needs a mine
    # next; or is safe and needs none next. Before the field, the first cell may be either.
    mine, needs_mine, needs_none = 0, 1, 1
    for cell in field:
        if cell == "?":
            safe = (mine + needs_none) % MODULUS
            mine, needs_mine, needs_none = (mine + needs_mine) % MODULUS, safe, safe
        elif cell == "*":
            mine, needs_mine, needs_none = (mine + needs_mine) % MODULUS, 0, 0
        elif cell == "0":
            mine, needs_mine = 0, 0
        elif cell == "1":
            mine, needs_mine, needs_none = 0, needs_none, mine
        else:
            mine, needs_mine, needs_none = 0, mine, 0
    return (mine + needs_none) % MODULUS


print(count(input()))
