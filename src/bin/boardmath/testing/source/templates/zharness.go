// Calls the function on each board, in place of any main of the user's. Files are initialised in
// the order of their names, so this one comes last.
package main

import (
	boardmathBufio "bufio"
	boardmathFmt "fmt"
	boardmathOs "os"
)

func init() {
	file, _ := boardmathOs.Open("boards.txt")
	boards := boardmathBufio.NewReader(file)
	boardmathFmt.Println("#boardmath-answer ")
	for {
		var side int
		if _, err := boardmathFmt.Fscan(boards, &side); err != nil {
			boardmathOs.Exit(0)
		}
		board := make([][]int, side)
		for row := range board {
			board[row] = make([]int, side)
			for column := range board[row] {
				boardmathFmt.Fscan(boards, &board[row][column])
			}
		}
		boardmathFmt.Println("#boardmath-answer", boardmathCall(board))
	}
}
