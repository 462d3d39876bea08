nums = sorted([1] * 14)


def search(start: int, left: int, skips: bool) -> int:
    """Tries each way to reach a sum, and gives the number of calls."""
    calls = 1
    for i in range(start, len(nums)):
        if skips and i > start and nums[i] == nums[i - 1]:
            continue
        if nums[i] <= left:
            calls += search(i + 1, left - nums[i], skips)
    return calls


print("with no skip:", search(0, 7, False), "calls")
print("with the skip:", search(0, 7, True), "calls")
