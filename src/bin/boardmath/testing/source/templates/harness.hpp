// Calls the function on each board, with LeetCode's headers included. It goes before the user's file.
#include <bits/stdc++.h>

typedef std::vector<std::vector<int>> boardmath_board;
typedef long long boardmath_rolls;
boardmath_rolls boardmath_call(boardmath_board& board);

int main() {
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    std::ifstream boards("boards.txt");
    std::cout << "#boardmath-answer " << std::endl;
    for (int side; boards >> side;) {
        boardmath_board board(side, std::vector<int>(side));
        for (auto& row : board)
            for (int& cell : row) boards >> cell;
        boardmath_rolls rolls = boardmath_call(board);
        std::cout.flush();
        std::printf("#boardmath-answer %lld\n", rolls);
        std::fflush(stdout);
    }
}

using namespace std;
#define main boardmath_users_main
