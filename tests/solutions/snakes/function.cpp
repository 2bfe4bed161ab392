class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> dist(n * n + 1, -1);
        queue<int> q;
        dist[1] = 0;
        q.push(1);
        while (!q.empty()) {
            int cur = q.front();
            q.pop();
            for (int next = cur + 1; next <= min(cur + 6, n * n); next++) {
                int r = (next - 1) / n, c = (next - 1) % n;
                int value = board[n - 1 - r][r % 2 ? n - 1 - c : c];
                int dest = value == -1 ? next : value;
                if (dist[dest] == -1) {
                    dist[dest] = dist[cur] + 1;
                    q.push(dest);
                }
            }
        }
        return dist[n * n];
    }
};
