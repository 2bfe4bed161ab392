MOD = 10**9 + 7
ways = {(0, 0): 1, (0, 1): 1}  # by the cell before and this cell
for c in input():
    after = {}
    for (left, here), count in ways.items():
        for right in (0, 1):
            if c == "?" or (c == "*" if here else c == str(left + right)):
                after[here, right] = (after.get((here, right), 0) + count) % MOD
    ways = after
print(sum(ways.values()) % MOD)
