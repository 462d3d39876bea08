amount, *coins = map(int, input().split())
HUGE = 10**9
best = HUGE


def search(start: int, left: int, used: int) -> None:
    global best
    if left == 0:
        best = min(best, used)
    for i in range(start, len(coins)):
        search(i + 1, left - coins[i], used + 1)


search(0, amount, 0)
print(best)  # BUG
