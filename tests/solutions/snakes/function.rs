impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let n = board.len();
        let mut rolls = vec![-1; n * n + 1];
        let mut queue = VecDeque::from([1]);
        rolls[1] = 0;
        while let Some(cur) = queue.pop_front() {
            for next in cur + 1..=(cur + 6).min(n * n) {
                let (r, c) = ((next - 1) / n, (next - 1) % n);
                let value = board[n - 1 - r][if r % 2 == 1 { n - 1 - c } else { c }];
                let end = if value == -1 { next } else { value as usize };
                if rolls[end] == -1 {
                    rolls[end] = rolls[cur] + 1;
                    queue.push_back(end);
                }
            }
        }
        rolls[n * n]
    }
}
