class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        flat = []
        for i, row in enumerate(reversed(board)):
            flat.extend(row if i % 2 == 0 else reversed(row))
        dp = [float("inf")] * (n * n)
        dp[0] = 0
        for i in range(n * n):
            for j in range(i + 1, min(i + 7, n * n)):
                k = j if flat[j] == -1 else flat[j] - 1
                dp[k] = min(dp[k], dp[i] + 1)
        return -1 if dp[-1] == float("inf") else dp[-1]
