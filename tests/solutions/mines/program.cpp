#include <bits/stdc++.h>
using namespace std;
const int MOD = 1000000007;
char s[1000005];
int memo[1000005][2][2];

int ways(int i, int left, int here) {
    if (!s[i]) return !here;
    int& total = memo[i][left][here];
    if (total >= 0) return total;
    total = 0;
    for (int right = 0; right < 2; right++)
        if (s[i] == '?' || s[i] == (here ? '*' : '0' + left + right)) total = (total + ways(i + 1, here, right)) % MOD;
    return total;
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    cin >> s + 1;
    memset(memo, -1, sizeof memo);
    cout << (ways(1, 0, 0) + ways(1, 0, 1)) % MOD << endl;
}
