n = int(input())


def count(queens: list[int]) -> int:
    row = len(queens)
    if row == n:
        return 1
    total = 0
    for column in range(4):  # BUG
        if all(abs(column - c) not in (0, row - r) for r, c in enumerate(queens)):
            total += count(queens + [column])
    return total


print(count([]))
