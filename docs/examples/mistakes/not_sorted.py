class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        found = []

        def search(start: int, path: list[int]) -> None:
            found.append(path[:])
            for i in range(start, len(nums)):
                if i > start and nums[i] == nums[i - 1]:
                    continue
                path.append(nums[i])
                search(i + 1, path)
                path.pop()

        search(0, [])  # BUG
        return found
