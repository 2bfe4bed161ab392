func snakesAndLadders(board [][]int) int {
	n := len(board)
	rolls := map[int]int{1: 0}
	queue := list.New()
	queue.PushBack(1)
	for queue.Len() > 0 {
		cur := queue.Remove(queue.Front()).(int)
		if cur == n*n {
			return rolls[cur]
		}
		for next := cur + 1; next <= min(cur + 6, n*n); next++ {
			r, c := (next-1)/n, (next-1)%n
			if r%2 == 1 {
				c = n - 1 - c
			}
			end := board[n-1-r][c]
			if end == -1 {
				end = next
			}
			if _, isSeen := rolls[end]; !isSeen {
				rolls[end] = rolls[cur] + 1
				queue.PushBack(end)
			}
		}
	}
	return -1
}
