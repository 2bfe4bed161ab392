const MOD: u64 = 1000000007;

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let (mut none, mut wants, mut mine) = (1, 1, 0);
    for c in line.trim().chars() {
        let is = |symbol, ways| if c == symbol || c == '?' { ways } else { 0 };
        (none, wants, mine) = (
            (is('0', none) + is('1', mine)) % MOD,
            (is('1', none) + is('2', mine)) % MOD,
            is('*', wants + mine) % MOD,
        );
    }
    println!("{}", (none + mine) % MOD);
}
