#include <cstdio>
const int MOD = 1e9 + 7, N = 100001;
char s[N];
int dp[N][3] = {{1, 1, 0}};

int main() {
    if (!fgets(s, N, stdin)) return 1;
    int i = 0;
    for (; s[i] > ' '; i++) {
        int *now = dp[i], *next = dp[i + 1];
        bool any = s[i] == '?';
        next[0] = (now[0] * (any || s[i] == '0') + now[2] * (any || s[i] == '1')) % MOD;
        next[1] = (now[0] * (any || s[i] == '1') + now[2] * (any || s[i] == '2')) % MOD;
        next[2] = (now[1] + now[2]) * (any || s[i] == '*') % MOD;
    }
    printf("%d\n", (dp[i][0] + dp[i][2]) % MOD);
}
