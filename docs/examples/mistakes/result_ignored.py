class Solution:
    def canReach(self, nums: list[int], target: int) -> bool:
        def search(start: int, left: int) -> bool:
            if left == 0:
                return True
            for i in range(start, len(nums)):
                search(i + 1, left - nums[i])  # BUG
            return False

        return search(0, target)
