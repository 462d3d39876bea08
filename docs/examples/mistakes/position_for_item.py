prices = [int(word) for word in input().split()]
chosen: list[int] = []


def highest(start: int) -> int:
    if len(chosen) == 2:
        return sum(prices[k] for k in range(len(chosen)))  # BUG
    best = 0
    for i in range(start, len(prices)):
        chosen.append(i)
        best = max(best, highest(i + 1))
        chosen.pop()
    return best


print(highest(0))
