"""Codeforces 404D, with a bug for `boardmath mines judge` to find."""

MODULUS = 10**9 + 7

# The ways to fill the cells so far in which the last is safe, and is a mine.
safe, mine = 1, 0
for cell in input():
    either = (safe + mine) % MODULUS
    safe = {"0": safe, "1": either, "2": mine, "?": either, "*": 0}[cell]
    mine = either if cell in "*?" else 0
print((safe + mine) % MODULUS)
