target, *numbers = map(int, input().split())
chosen: list[int] = []


def count(i: int) -> int:
    """Take numbers[i], and count the ways to reach the target from there."""
    chosen.append(numbers[i])
    if sum(chosen) == target:
        return 1  # BUG
    ways = sum(count(later) for later in range(i + 1, len(numbers)))
    chosen.pop()
    return ways


print(sum(count(first) for first in range(len(numbers))))
