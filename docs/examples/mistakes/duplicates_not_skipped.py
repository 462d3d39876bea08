class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        found = []

        def search(start: int, path: list[int]) -> None:
            found.append(path[:])
            for i in range(start, len(nums)):
                path.append(nums[i])  # BUG
                search(i + 1, path)
                path.pop()

        nums.sort()
        search(0, [])
        return found
