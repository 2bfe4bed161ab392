class Solution:
    def snakesAndLadders(self, board):
        n = len(board)

        def at(square):
            r, c = divmod(square - 1, n)
            return board[n - 1 - r][n - 1 - c if r % 2 else c]

        def slide(square):
            passed = set()
            while at(square) != -1 and square not in passed:
                passed.add(square)
                square = at(square)
            return square

        level, seen, moves = {1}, {1}, 0
        while level:
            if n * n in level:
                return moves
            level = {slide(s + d) for s in level for d in range(1, 7) if s + d <= n * n} - seen
            seen |= level
            moves += 1
        return -1
