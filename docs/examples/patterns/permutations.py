def permute(nums: list[int]) -> list[list[int]]:
    found, used = [], [False] * len(nums)

    def search(path: list[int]) -> None:
        if len(path) == len(nums):
            found.append(path[:])
        for i in range(len(nums)):
            if used[i]:
                continue
            used[i] = True
            path.append(nums[i])
            search(path)
            path.pop()
            used[i] = False

    search([])
    return found
