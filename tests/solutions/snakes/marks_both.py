from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        visited = [False] * (n * n + 1)
        visited[1] = True
        q = deque([1])
        steps = 0
        while q:
            for _ in range(len(q)):
                cur = q.popleft()
                if cur == n * n:
                    return steps
                for nxt in range(cur + 1, min(cur + 6, n * n) + 1):
                    if visited[nxt]:
                        continue
                    visited[nxt] = True
                    r, c = divmod(nxt - 1, n)
                    value = board[n - 1 - r][n - 1 - c if r % 2 else c]
                    if value != -1:
                        nxt = value
                        visited[nxt] = True
                    q.append(nxt)
            steps += 1
        return -1
