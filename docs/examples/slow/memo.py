from functools import cache

nums, calls = [1] * 16, 0


def ways(i: int, left: int) -> int:
    global calls
    calls += 1
    if i == len(nums):
        return int(left == 0)
    return ways(i + 1, left - nums[i]) + ways(i + 1, left + nums[i])


print("with no memo:", ways(0, 4), "ways in", calls, "calls")
ways, calls = cache(ways), 0  # The same as `@cache` above the `def`.
print("with a memo: ", ways(0, 4), "ways in", calls, "calls")
