#include <cstdio>

int main() {
    unsigned long long dp[3] = {1, 1, 0};
    for (int c; (c = getchar()) > ' ';) {
        unsigned long long zero = dp[0], wants = dp[1], bomb = dp[2];
        bool any = c == '?';
        dp[0] = zero * (any || c == '0') + bomb * (any || c == '1');
        dp[1] = zero * (any || c == '1') + bomb * (any || c == '2');
        dp[2] = (wants + bomb) * (any || c == '*');
    }
    printf("%llu\n", (dp[0] + dp[2]) % 1000000007);
}
