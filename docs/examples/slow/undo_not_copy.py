def with_copies(grid: list[list[int]], row: int) -> int:
    """Marks one cell in each row, in every way. It gives how many cells it wrote."""
    written = 0
    for column in range(5 if row < 5 else 0):
        marked = [line[:] for line in grid]
        marked[row][column] = 1
        written += 25 + 1 + with_copies(marked, row + 1)
    return written


def with_undo(grid: list[list[int]], row: int) -> int:
    written = 0
    for column in range(5 if row < 5 else 0):
        grid[row][column] = 1
        written += 2 + with_undo(grid, row + 1)
        grid[row][column] = 0
    return written


empty = [[0] * 5 for _ in range(5)]
print("with copies:", with_copies(empty, 0), "cells written")
print("with an undo:", with_undo(empty, 0), "cells written")
