#include <cstdio>
#include <vector>
using Pieces = std::vector<int>;

void change(Pieces& pieces) { pieces[0] = 9; }
void changeCopy(Pieces pieces) { pieces[0] = 9; }  // no &, so a copy

void changeThenRebind(int pieces[]) {  // an array parameter is a pointer
    int saved[1] = {pieces[0]};
    pieces[0] = 9;
    pieces = saved;  // moves the local pointer only
}

void changeThenWriteBack(Pieces& pieces) {
    Pieces saved = pieces;
    pieces[0] = 9;
    pieces = saved;  // a reference cannot be rebound, so this writes back
}

int main() {
    Pieces a{0}, b{0}, c{0}, d{0};
    change(a);
    changeCopy(b);
    changeThenRebind(c.data());
    changeThenWriteBack(d);
    std::printf("alias %d, copy %d, rebind %d, write back %d\n", a[0], b[0], c[0], d[0]);
}
