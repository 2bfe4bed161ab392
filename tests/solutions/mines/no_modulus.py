zero, wants, bomb = 1, 1, 0
for c in input():
    z = w = b = 0
    if c in "0?":
        z += zero
    if c in "1?":
        z += bomb
        w += zero
    if c in "2?":
        w += bomb
    if c in "*?":
        b += wants + bomb
    zero, wants, bomb = z, w, b
print(zero + bomb)
