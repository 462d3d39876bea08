def totalNQueens(n: int) -> int:
    taken: set[tuple[str, int]] = set()

    def search(row: int) -> int:
        if row == n:
            return 1
        ways = 0
        for column in range(n):
            lines = {("column", column), ("down", row - column), ("up", row + column)}
            if lines & taken:
                continue
            taken.update(lines)
            ways += search(row + 1)
            taken.difference_update(lines)
        return ways

    return search(0)
