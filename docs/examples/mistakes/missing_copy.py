class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        found = []

        def search(start: int, path: list[int]) -> None:
            found.append(path)  # BUG
            for i in range(start, len(nums)):
                path.append(nums[i])
                search(i + 1, path)
                path.pop()

        search(0, [])
        return found
