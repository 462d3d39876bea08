sums: set[int] = set()


def search(numbers: list[int], total: int) -> None:
    if not numbers:
        sums.add(total)
        return
    search(numbers[1:], total)
    search(numbers[1:], total + numbers[0])


for _ in range(int(input())):
    search([int(word) for word in input().split()], 0)  # BUG
    print(len(sums))
