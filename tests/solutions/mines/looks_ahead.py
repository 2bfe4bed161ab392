import itertools

MOD = 10**9 + 7
s = input()
ways = [int(s[0] != "*"), int(s[0] in "*?")]  # by the mines in the last cell
for before, c in itertools.pairwise(s):
    after = [0, 0]
    for here in (0, 1):
        if c == "?" or (c == "*") == here:
            after[here] = sum(ways) % MOD if before in "*?" or int(before) == here else 0
    ways = after
print(sum(ways) % MOD)
