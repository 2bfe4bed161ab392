int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int n = boardSize, head = 0, tail = 0, queue[401];
    int* rolls = malloc((n * n + 1) * sizeof(int));
    memset(rolls, -1, (n * n + 1) * sizeof(int));
    rolls[queue[tail++] = 1] = 0;
    while (head < tail) {
        int cur = queue[head++];
        for (int next = cur + 1; next <= cur + 6 && next <= n * n; next++) {
            int r = (next - 1) / n, c = (next - 1) % n;
            int value = board[n - 1 - r][r % 2 ? boardColSize[0] - 1 - c : c];
            int end = value == -1 ? next : value;
            if (rolls[end] == -1) rolls[queue[tail++] = end] = rolls[cur] + 1;
        }
    }
    return rolls[n * n];
}
