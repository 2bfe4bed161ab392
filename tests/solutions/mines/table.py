MOD = 10**9 + 7
s = input()
ways = [[1, 1], [0, 0]]  # by the mines in the cell before and in this cell
for c in s:
    after = [[0, 0], [0, 0]]
    for left in range(2):
        for here in range(2):
            for right in range(2):
                if c == "?" or (c == "*" and here == 1) or (here == 0 and c == str(left + right)):
                    after[here][right] = (after[here][right] + ways[left][here]) % MOD
    ways = after
print((ways[0][0] + ways[1][0]) % MOD)
