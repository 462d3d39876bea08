/* The search of src/attempts/correct.rs in C: one game a line in, one answer a line out. */
#include <stdio.h>

enum { START = 0, FINISH = 32 };
static const int POINTS[33] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                               34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
static const int NEXT[33] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
                             18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
static unsigned char landing[6][33], pieces[4];
static int rolls[10], best;

static void search(int turn, int score) {
    if (turn == 10) {
        if (score > best) best = score;
        return;
    }
    int roll = rolls[turn];
    for (int piece = 0; piece < 4; piece++) {
        if (piece > 0 && pieces[piece - 1] == START) continue;
        int from = pieces[piece];
        if (from == FINISH) continue;
        int to = landing[roll][from];
        if (to != FINISH && (pieces[0] == to || pieces[1] == to || pieces[2] == to || pieces[3] == to))
            continue;
        pieces[piece] = to;
        search(turn + 1, score + POINTS[to]);
        pieces[piece] = from;
    }
}

int main(void) {
    for (int from = 0; from < 33; from++) {
        int square = from == 5 ? 21 : from == 10 ? 24 : from == 15 ? 26 : NEXT[from];
        for (int roll = 1; roll <= 5; roll++, square = NEXT[square]) landing[roll][from] = square;
    }
    for (;;) {
        for (int turn = 0; turn < 10; turn++)
            if (scanf("%d", &rolls[turn]) != 1) return 0;
        best = 0;
        search(0, 0);
        printf("%d\n", best);
    }
}
