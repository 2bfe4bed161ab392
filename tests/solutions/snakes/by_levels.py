def snakes_and_ladders(board):
    cells = []
    for index, row in enumerate(board[::-1]):
        cells += row[::-1] if index % 2 == 1 else row
    visited = [False] * len(cells)
    level = [0]
    rolls = 0
    while level:
        rolls += 1
        following = []
        for cur in level:
            for face in range(1, 7):
                end = cur + face
                if end >= len(cells):
                    break
                if cells[end] > 0:
                    end = cells[end] - 1
                if end == len(cells) - 1:
                    return rolls
                if not visited[end]:
                    visited[end] = True
                    following.append(end)
        level = following
    return -1
