def subsets(numbers: list[int], target: int, bug: str) -> list[list[int]]:
    found: list[list[int]] = []
    chosen: list[int] = []

    def search(start: int, left: int) -> None:
        if left == 0:
            found.append(chosen if bug == "no copy" else chosen[:])
        for i in range(start, len(numbers)):
            if numbers[i] > left:
                if bug == "early-return":
                    return
                continue
            chosen.append(numbers[i])
            search(i + 1, left - numbers[i])
            chosen.pop()

    search(0, target)
    return found


for bug in ["no bug", "early-return", "no copy"]:
    in_order, shuffled = subsets([1, 2, 3, 4], 5, bug), subsets([2, 4, 3, 1], 5, bug)
    print(f"{bug:13} sorted {str(in_order):17} shuffled {shuffled}")
