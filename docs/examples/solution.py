# Passes all four samples, and is wrong. Ask `yut check` why.
SCORE = list(range(0, 41, 2)) + [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
NEXT = list(range(1, 21)) + [32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32]
BLUE = {5: 21, 10: 24, 15: 26}


def best(rolls: list[int], pieces: list[int]) -> int:
    if not rolls:
        return 0
    totals = []
    for square in set(pieces):
        target = BLUE.get(square, NEXT[square])
        for _ in range(rolls[0] - 1):
            target = NEXT[target]
        if target == 32 or target not in pieces:
            moved = pieces[:]
            moved[pieces.index(square)] = target
            totals.append(SCORE[target] + best(rolls[1:], moved))
    return max(totals)


print(best([int(word) for word in input().split()], [0, 0, 0, 0]))
