cards = [int(word) for word in input().split()]
used = [False] * len(cards)


def largest(start: int, left: int, number: int) -> int:
    if left == 0:
        return number
    best = 0
    for i in range(start, len(cards)):  # BUG
        if not used[i]:
            used[i] = True
            best = max(best, largest(i + 1, left - 1, number * 10 + cards[i]))
            used[i] = False
    return best


print(largest(0, 2, 0))
