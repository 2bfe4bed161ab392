"""LeetCode 909, with a bug for `boardmath snakes judge` to find. It passes the problem's examples."""

import json
import sys
from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        squares = [-1]
        for index, row in enumerate(reversed(board)):
            squares += row[::-1] if index % 2 else row
        last = len(squares) - 1
        rolls = {1: 0}
        queue = deque([1])
        while queue:
            square = queue.popleft()
            for end in range(square + 1, min(square + 6, last) + 1):
                while squares[end] != -1:
                    end = squares[end]
                if end not in rolls:
                    rolls[end] = rolls[square] + 1
                    queue.append(end)
        return rolls.get(last, -1)


if __name__ == "__main__":
    print(Solution().snakesAndLadders(json.load(sys.stdin)))
