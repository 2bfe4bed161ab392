#include <cstdio>
const int MOD = 1e9 + 7;
char s[1000005];

int main() {
    if (scanf("%s", s) != 1) return 1;
    long long zero = 1, wants = 1, bomb = 0;
    for (char* c = s; *c; c++) {
        long long z = 0, w = 0, b = 0;
        if (*c == '0' || *c == '?') z += zero;
        if (*c == '1' || *c == '?') z += bomb, w += zero;
        if (*c == '2' || *c == '?') w += bomb;
        if (*c == '*' || *c == '?') b += wants + bomb;
        zero = z % MOD, wants = w % MOD, bomb = b % MOD;
    }
    printf("%lld\n", (zero + bomb) % MOD);
}
