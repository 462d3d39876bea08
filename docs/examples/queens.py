def count(n: int, queens: list[int], bug: str) -> int:
    row = len(queens)
    if row == n:
        return 1
    total = 0
    for column in range(n):
        if any(abs(column - c) in (0, row - r) for r, c in enumerate(queens)):
            if bug == "early-return":
                return total
            continue
        queens.append(column)
        total += count(n, queens, bug)
        if bug != "no-restore":
            queens.pop()
    return total


for bug in ["no bug", "early-return", "no-restore"]:
    print(f"{bug:13}", [count(n, [], bug) for n in (1, 2, 3, 4, 5, 6)])
