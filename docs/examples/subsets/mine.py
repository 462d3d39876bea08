target, *numbers = map(int, input().split())


def count(start: int, left: int) -> int:
    if left == 0:
        return 1
    ways = 0
    for i in range(start, len(numbers)):
        if numbers[i] > left:
            break
        ways += count(i + 1, left - numbers[i])
    return ways


print(count(0, target))
