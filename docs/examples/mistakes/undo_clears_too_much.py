words = input().split()
seen: set[str] = set()


def most(start: int, left: int) -> int:
    if left == 0:
        return len(seen)
    best = 0
    for i in range(start, len(words)):
        letters = set(words[i])  # BUG
        seen.update(letters)
        best = max(best, most(i + 1, left - 1))
        seen.difference_update(letters)
    return best


print(most(0, 2))
