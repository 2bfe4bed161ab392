MOD = 10**9 + 7
s = input()
rows = [(1, 1, 0)]
for c in s:
    zero, wants, bomb = rows[-1]
    z = zero * (c in "0?") + bomb * (c in "1?")
    w = zero * (c in "1?") + bomb * (c in "2?")
    b = (wants + bomb) * (c in "*?")
    rows = rows + [(z % MOD, w % MOD, b % MOD)]
print((rows[-1][0] + rows[-1][2]) % MOD)
