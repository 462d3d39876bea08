class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        found = []
        nums.sort()

        def dfs(start: int, path: list[int]) -> None:
            found.append(path[:])
            for i in range(start, len(nums)):
                if i > 0 and nums[i] == nums[i - 1]:
                    continue
                path.append(nums[i])
                dfs(i + 1, path)
                path.pop()

        dfs(0, [])
        return found
