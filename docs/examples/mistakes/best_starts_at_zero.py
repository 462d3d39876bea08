numbers = [int(word) for word in input().split()]
best = 0  # BUG


def search(start: int, left: int, product: int) -> None:
    global best
    if left == 0:
        best = max(best, product)
        return
    for i in range(start, len(numbers)):
        search(i + 1, left - 1, product * numbers[i])


search(0, 2, 1)
print(best)
