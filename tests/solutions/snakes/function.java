class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Queue<Pair<Integer, Integer>> queue = new ArrayDeque<>();
        Set<Integer> seen = new HashSet<>();
        queue.add(new Pair<>(1, 0));
        while (!queue.isEmpty()) {
            Pair<Integer, Integer> head = queue.poll();
            int cur = head.getKey();
            if (cur == n * n) return head.getValue();
            for (int next = cur + 1; next <= Math.min(cur + 6, n * n); next++) {
                int r = (next - 1) / n, c = (next - 1) % n;
                int value = board[n - 1 - r][r % 2 == 1 ? n - 1 - c : c];
                int end = value == -1 ? next : value;
                if (seen.add(end)) queue.add(new Pair<>(end, head.getValue() + 1));
            }
        }
        return -1;
    }
}
