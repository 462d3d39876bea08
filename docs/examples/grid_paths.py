def paths(size: int, row: int, col: int, seen: set[tuple[int, int]], bug: str) -> int:
    """Count the paths to the far corner that visit no cell twice."""
    if not (0 <= row < size and 0 <= col < size) or (row, col) in seen:
        return 0
    if (row, col) == (size - 1, size - 1):
        if bug == "finish-collision":
            seen.add((row, col))
        return 1
    seen.add((row, col))
    steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    total = sum(paths(size, row + dr, col + dc, seen, bug) for dr, dc in steps)
    if bug != "no-restore":
        seen.remove((row, col))
    return total


for bug in ["no bug", "no-restore", "finish-collision"]:
    print(f"{bug:17}", [paths(size, 0, 0, set(), bug) for size in (1, 2, 3, 4)])
