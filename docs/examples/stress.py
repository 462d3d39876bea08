from __future__ import annotations

from itertools import combinations, product


def mine(numbers: list[int], target: int) -> bool:
    """Does some subset add up to the target? This one has an early return."""
    if target == 0:
        return True
    for i, number in enumerate(numbers):
        if number > target:
            return False
        if mine(numbers[i + 1 :], target - number):
            return True
    return False


def brute_force(numbers: list[int], target: int) -> bool:
    sizes = range(len(numbers) + 1)
    return any(sum(c) == target for n in sizes for c in combinations(numbers, n))


def smallest_failure() -> tuple[list[int], int] | None:
    for length in range(5):
        for *numbers, target in product(range(1, 5), repeat=length + 1):
            if mine(numbers, target) != brute_force(numbers, target):
                return numbers, target
    return None


print(smallest_failure())
