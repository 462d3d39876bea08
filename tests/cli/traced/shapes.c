/* Searches of many shapes, each of which logs itself. `mod.rs` says how, and breaks them. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

int n, path[3], count;
long long grid[2][2];
bool used[3];

void state(void) {
    printf(" | path=[%d,%d,%d] count=%d", path[0], path[1], path[2], count);
    printf(" grid=[[%lld,%lld],[%lld,%lld]] used=[", grid[0][0], grid[0][1], grid[1][0], grid[1][1]);
    for (int i = 0; i < 3; i++) printf("%s%s", used[i] ? "true" : "false", i < 2 ? "," : "]\n");
    fflush(stdout);
}

int leave(int result) { return printf("< result=%d", result), state(), result; }

void orders(int depth) {
    printf("> orders depth=%d", depth), state();
    if (depth == n) {
        count++; // EDIT
        printf("< result=null"), state();
        return;
    }
    for (int i = 0; i < n; i++) {
        if (used[i] == true) // EDIT
            continue;
        used[i] = true; // EDIT
        path[depth] = i + 1;
        orders(depth + 1);
        used[i] = false; // EDIT
    }
    printf("< result=null"), state();
}

int walk(int row, int column, char letter) {
    printf("> walk row=%d column=%d letter=\"%c\"", row, column, letter), state();
    if (row > 1 || column > 1) return leave(0);
    grid[row][column] += 5000000000; // EDIT
    int down = walk(row + 1, column, letter + 1);
    row++; // EDIT
    return leave(1 + down + walk(row, column + 1, letter));
}

int is_odd(int left);
int is_even(int left) {
    printf("> is_even left=%d", left), state();
    switch (left) {
    case 0: return leave(1);
    default: return leave(is_odd(left - 1));
    }
}
int is_odd(int left) {
    printf("> is_odd left=%d", left), state();
    return leave(left && is_even(left - 1));
}

int divide(int left) {
    printf("> divide left=%d", left), state();
    if (left == 0) return leave(1); // EDIT
    if (left == 0) abort();
    return leave(12 / left + divide(left - 1));
}

int main(void) {
    scanf("%d", &n);
    orders(0), walk(0, 0, 'a'), is_even(n), divide(n);
}
