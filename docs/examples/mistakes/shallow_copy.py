def lightest(weights: list[int], bags: list[list[int]]) -> int:
    if not weights:
        return max(sum(bag) for bag in bags)
    results = []
    for side in (0, 1):
        copy = bags[:]  # BUG
        copy[side].append(weights[0])
        results.append(lightest(weights[1:], copy))
    return min(results)


print(lightest([int(word) for word in input().split()], [[], []]))
