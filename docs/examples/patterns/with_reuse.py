def combinationSum(nums: list[int], target: int) -> list[list[int]]:
    found = []

    def search(start: int, left: int, path: list[int]) -> None:
        if left == 0:
            found.append(path[:])
        for i in range(start, len(nums)):
            if nums[i] > left:
                break
            path.append(nums[i])
            search(i, left - nums[i], path)
            path.pop()

    nums.sort()
    search(0, target, [])
    return found
