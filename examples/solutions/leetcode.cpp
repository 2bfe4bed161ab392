// Runs the `Solution` class in solution.cpp. Add any other header that it needs.
#include <algorithm>
#include <climits>
#include <iostream>
#include <queue>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;
#include "solution.cpp"

int main() {
    int n;
    cin >> n;
    vector<vector<int>> board(n, vector<int>(n));
    for (auto& row : board)
        for (int& cell : row) cin >> cell;
    cout << Solution().snakesAndLadders(board) << '\n';
}
