// The peer of `snakes solve`: the fewest rolls for one valid JSON matrix, with no checks.

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>

// Gives the square that a landing on each square ends on, and sets the last square.
static int *read_board(const char *text, int *last) {
    int side = 1;
    for (const char *at = text; *at != ']'; at++) side += *at == ',';
    *last = side * side;
    int *ends = malloc((*last + 1) * sizeof *ends);
    for (int row = side - 1; row >= 0; row--) {
        int step = row % 2 ? -1 : 1;
        int square = row * side + (row % 2 ? side : 1);
        for (int column = 0; column < side; column++, square += step) {
            while (*text < '-' || *text > '9') text++;
            int end = 0;
            if (*text == '-') {
                end = square;
                text += 2;
            } else {
                for (; *text >= '0' && *text <= '9'; text++) end = 10 * end + *text - '0';
            }
            ends[square] = end;
            text++;
        }
    }
    return ends;
}

static int fewest_rolls(const int *ends, int last) {
    if (last == 1) return 0;
    char *seen = calloc(last + 1, 1);
    int *queue = malloc((last + 1) * sizeof *queue);
    int head = 0, tail = 0;
    queue[tail++] = 1;
    seen[1] = 1;
    for (int rolls = 1; head < tail; rolls++) {
        for (int level_end = tail; head < level_end; head++) {
            int square = queue[head];
            int farthest = square + 6 < last ? square + 6 : last;
            for (int land = square + 1; land <= farthest; land++) {
                int end = ends[land];
                if (seen[end]) continue;
                if (end == last) return rolls;
                seen[end] = 1;
                queue[tail++] = end;
            }
        }
    }
    return -1;
}

int main(int count, char **arguments) {
    struct stat status;
    int file = count == 2 ? open(arguments[1], O_RDONLY) : -1;
    if (file < 0 || fstat(file, &status) != 0) return 2;
    const char *text = mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, file, 0);
    if (text == MAP_FAILED) return 2;
    int last;
    const int *ends = read_board(text, &last);
    printf("%d\n", fewest_rolls(ends, last));
    return 0;
}
