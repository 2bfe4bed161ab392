class Solution {
    vector<int> cells{0}, memo;

    int go(int cur) {
        if (cur == (int)cells.size() - 1) return 0;
        if (memo[cur]) return memo[cur];
        memo[cur] = 1e6;
        int best = 1e6;
        for (int next = cur + 1; next <= cur + 6 && next < (int)cells.size(); next++)
            best = min(best, 1 + go(cells[next] == -1 ? next : cells[next]));
        return memo[cur] = best;
    }

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) cells.push_back(board[n - 1 - r][r % 2 ? n - 1 - c : c]);
        memo.assign(n * n + 1, 0);
        int moves = go(1);
        return moves >= 1e6 ? -1 : moves;
    }
};
