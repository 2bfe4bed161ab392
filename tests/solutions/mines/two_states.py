MOD = 10**9 + 7
s = input()
dp = [[0, 0] for _ in range(len(s) + 1)]  # dp[i][1]: cell i is a bomb
dp[0][0] = 1
for i, c in enumerate(s):
    safe, bomb = dp[i]
    if c in "*?":
        dp[i + 1][1] = (safe + bomb) % MOD
    if c in "?1":
        dp[i + 1][0] = (safe + bomb) % MOD
    elif c == "0":
        dp[i + 1][0] = safe
    elif c == "2":
        dp[i + 1][0] = bomb
print(sum(dp[-1]) % MOD)
