#include <stdio.h>
#define MOD 1000000007
char s[1000005];

int main() {
    long long none = 1, wants = 1, mine = 0;
    gets(s);
    for (char* c = s; *c; c++) {
        long long n = 0, w = 0, m = 0;
        if (*c == '0' || *c == '?') n += none;
        if (*c == '1' || *c == '?') n += mine, w += none;
        if (*c == '2' || *c == '?') w += mine;
        if (*c == '*' || *c == '?') m += wants + mine;
        none = n % MOD, wants = w % MOD, mine = m % MOD;
    }
    printf("%lld\n", (none + mine) % MOD);
}
