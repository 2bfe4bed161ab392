import heapq


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        heap, best = [(0, 1)], {}
        while heap:
            moves, cur = heapq.heappop(heap)
            if cur in best:
                continue
            best[cur] = moves
            for nxt in range(cur + 1, min(cur + 6, n * n) + 1):
                r, c = divmod(nxt - 1, n)
                value = board[n - 1 - r][n - 1 - c if r % 2 else c]
                heapq.heappush(heap, (moves + 1, nxt if value == -1 else value))
        return best[n * n]
