# Pins cells from left to right only, and doubles for each chain that is not yet pinned.
s = input()
n = len(s)
cell = [0] + [None if c == "?" else int(c == "*") for c in s] + [0]
possible = True
for i, c in enumerate(s, 1):
    if c.isdigit():
        left, right = cell[i - 1], cell[i + 1]
        fits = [(a, int(c) - a) for a in (0, 1) if 0 <= int(c) - a <= 1]
        fits = [(a, b) for a, b in fits if left in (None, a) and right in (None, b)]
        possible &= bool(fits)
        if len(fits) == 1:
            cell[i - 1], cell[i + 1] = fits[0]
free = sum(cell[i] is None and not (i > 2 and s[i - 2] == "1") for i in range(1, n + 1))
print(pow(2, free, 10**9 + 7) if possible else 0)
