package main

import (
	"bufio"
	"fmt"
	"os"
)

const mod = 1000000007

func main() {
	var field string
	fmt.Fscan(bufio.NewReader(os.Stdin), &field)
	none, wants, mine := 1, 1, 0
	for _, c := range field {
		is := func(symbol rune, ways int) int {
			if c == symbol || c == '?' {
				return ways
			}
			return 0
		}
		none, wants, mine = (is('0', none)+is('1', mine))%mod, (is('1', none)+is('2', mine))%mod, is('*', wants+mine)%mod
	}
	fmt.Println((none + mine) % mod)
}
