class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        found = []

        def search(start: int, path: list[int]) -> None:
            found.append(path[:])
            for i in range(start, len(nums)):
                if i > 0 and nums[i] == nums[i - 1]:  # BUG
                    continue
                path.append(nums[i])
                search(i + 1, path)
                path.pop()

        nums.sort()
        search(0, [])
        return found
