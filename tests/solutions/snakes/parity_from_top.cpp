class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> cells{0};
        for (int r = n - 1; r >= 0; r--)
            for (int c = 0; c < n; c++) cells.push_back(board[r][r % 2 ? c : n - 1 - c]);
        unordered_set<int> seen{1};
        queue<pair<int, int>> q;
        for (q.push({1, 0}); !q.empty(); q.pop()) {
            auto [cur, moves] = q.front();
            if (cur == n * n) return moves;
            for (int next = cur + 1; next <= cur + 6 && next <= n * n; next++) {
                int dest = cells[next] > 0 ? cells[next] : next;
                if (seen.insert(dest).second) q.push({dest, moves + 1});
            }
        }
        return -1;
    }
};
