def change(pieces: list[int]) -> None:
    pieces[0] = 9


def change_then_rebind(pieces: list[int]) -> None:
    saved = pieces[:]
    pieces[0] = 9
    pieces = saved  # moves the local name only


def change_then_write_back(pieces: list[int]) -> None:
    saved = pieces[:]
    pieces[0] = 9
    pieces[:] = saved


a, b, c, d = [0], [0], [0], [0]
change(a)
change(b[:])
change_then_rebind(c)
change_then_write_back(d)
print(f"alias {a[0]}, copy {b[0]}, rebind {c[0]}, write back {d[0]}")
