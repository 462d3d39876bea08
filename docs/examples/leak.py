def search(pos: list[int]) -> None:
    temp = pos[:]
    pos[0] += 5
    print("before `pos = temp`: the caller's list?", id(pos) == callers_id, pos)
    pos = temp
    print("after  `pos = temp`: the caller's list?", id(pos) == callers_id, pos)


pieces = [0, 0, 0, 0]
callers_id = id(pieces)
search(pieces)
print("the caller is left with", pieces)
