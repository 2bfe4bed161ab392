from functools import cache

MOD = 10**9 + 7
s = input()


@cache
def ways(i, left, here):
    if i == len(s):
        return 1 - here
    total = 0
    for right in (0, 1):
        if s[i] == "?" or (s[i] == "*" if here else s[i] == str(left + right)):
            total += ways(i + 1, here, right)
    return total % MOD


print((ways(0, 0, 0) + ways(0, 0, 1)) % MOD)
