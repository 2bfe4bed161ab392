class Solution:
    def snakesAndLadders(self, board):
        cells = [0] + [value for row in board[::-1] for value in row]
        target = len(cells) - 1
        dist = {1: 0}
        queue = [1]
        for x in queue:
            for y in range(x + 1, min(x + 6, target) + 1):
                if cells[y] > 0:
                    y = cells[y]
                if y not in dist:
                    dist[y] = dist[x] + 1
                    queue.append(y)
        return dist.get(target, -1)
