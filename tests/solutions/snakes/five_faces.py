class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        dist = {1: 0}
        queue = [1]
        for cur in queue:
            for roll in range(1, 6):
                nxt = cur + roll
                if nxt > n * n:
                    break
                r, c = divmod(nxt - 1, n)
                value = board[n - 1 - r][n - 1 - c if r % 2 else c]
                nxt = nxt if value == -1 else value
                if nxt not in dist:
                    dist[nxt] = dist[cur] + 1
                    queue.append(nxt)
        return dist.get(n * n, -1)
