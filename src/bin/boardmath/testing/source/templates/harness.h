/* Calls the function on each board, with LeetCode's headers included. It goes before the user's file. */
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int boardmath_call(int** board, int side, int* widths);

int main(void) {
    FILE* boards = fopen("boards.txt", "r");
    int side, row, column;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    printf("#boardmath-answer \n");
    fflush(stdout);
    while (fscanf(boards, "%d", &side) == 1) {
        /* Nothing is freed, since the function may have done that. */
        int** board = malloc(side * sizeof *board);
        int* widths = malloc(side * sizeof *widths);
        for (row = 0; row < side; row++) {
            widths[row] = side;
            board[row] = malloc(side * sizeof **board);
            for (column = 0; column < side; column++) fscanf(boards, "%d", &board[row][column]);
        }
        printf("#boardmath-answer %d\n", boardmath_call(board, side, widths));
        fflush(stdout);
    }
    return 0;
}

#define main boardmath_users_main
