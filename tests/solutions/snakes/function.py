# As on LeetCode, which supplies the imports.
# ruff: noqa: F821
class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        q = deque([(1, 0)])
        seen = {1}
        while q:
            cur, moves = q.popleft()
            if cur == n * n:
                return moves
            for nxt in range(cur + 1, min(cur + 6, n * n) + 1):
                r, c = divmod(nxt - 1, n)
                value = board[~r][~c if r % 2 else c]
                dest = nxt if value == -1 else value
                if dest not in seen:
                    seen.add(dest)
                    q.append((dest, moves + 1))
        return -1
