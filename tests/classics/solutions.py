"""A right solution of each classic, as a learner would write it. `mutants.py` edits these."""


class Solution:
    def subsets(self, nums):
        res, path = [], []

        def dfs(start):
            res.append(path[:])
            for i in range(start, len(nums)):
                path.append(nums[i])
                dfs(i + 1)
                path.pop()

        dfs(0)
        return res

    def subsetsWithDup(self, nums):
        res, path = [], []
        nums.sort()

        def dfs(start):
            res.append(path[:])
            for i in range(start, len(nums)):
                if i > start and nums[i] == nums[i - 1]:
                    continue
                path.append(nums[i])
                dfs(i + 1)
                path.pop()

        dfs(0)
        return res

    def permute(self, nums):
        res = []

        def dfs(first):
            if first == len(nums):
                res.append(nums[:])
                return
            for i in range(first, len(nums)):
                nums[first], nums[i] = nums[i], nums[first]
                dfs(first + 1)
                nums[first], nums[i] = nums[i], nums[first]

        dfs(0)
        return res

    def permuteUnique(self, nums):
        res, path, used = [], [], [False] * len(nums)
        nums.sort()

        def dfs():
            if len(path) == len(nums):
                res.append(path[:])
                return
            for i in range(len(nums)):
                if used[i] or (i > 0 and nums[i] == nums[i - 1] and not used[i - 1]):
                    continue
                used[i] = True
                path.append(nums[i])
                dfs()
                path.pop()
                used[i] = False

        dfs()
        return res

    def combine(self, n, k):
        res, path = [], []

        def dfs(start):
            if len(path) == k:
                res.append(path[:])
                return
            for i in range(start, n - (k - len(path)) + 2):
                path.append(i)
                dfs(i + 1)
                path.pop()

        dfs(1)
        return res

    def combinationSum(self, candidates, target):
        res, path = [], []
        candidates.sort()

        def dfs(start, left):
            if left == 0:
                res.append(path[:])
                return
            for i in range(start, len(candidates)):
                if candidates[i] > left:
                    break
                path.append(candidates[i])
                dfs(i, left - candidates[i])
                path.pop()

        dfs(0, target)
        return res

    def combinationSum2(self, candidates, target):
        res, path = [], []
        candidates.sort()

        def dfs(start, left):
            if left == 0:
                res.append(path[:])
                return
            for i in range(start, len(candidates)):
                if candidates[i] > left:
                    break
                if i > start and candidates[i] == candidates[i - 1]:
                    continue
                path.append(candidates[i])
                dfs(i + 1, left - candidates[i])
                path.pop()

        dfs(0, target)
        return res

    def combinationSum3(self, k, n):
        res = []

        def dfs(start, path, total):
            if len(path) == k and total == n:
                res.append(path)
            if len(path) >= k or total >= n:
                return
            for i in range(start, 10):
                dfs(i + 1, path + [i], total + i)

        dfs(1, [], 0)
        return res

    def letterCombinations(self, digits):
        keys, res = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"], []

        def dfs(i, text):
            if i == len(digits):
                res.append(text)
                return
            for letter in keys[int(digits[i]) - 2]:
                dfs(i + 1, text + letter)

        dfs(0, "")
        return res

    def generateParenthesis(self, n):
        res = []

        def dfs(text, opened, closed):
            if len(text) == 2 * n:
                res.append(text)
                return
            if opened < n:
                dfs(text + "(", opened + 1, closed)
            if closed < opened:
                dfs(text + ")", opened, closed + 1)

        dfs("", 0, 0)
        return res

    def partition(self, s):
        res, path = [], []

        def is_palindrome(left, right):
            while left < right:
                if s[left] != s[right]:
                    return False
                left += 1
                right -= 1
            return True

        def dfs(start):
            if start == len(s):
                res.append(path[:])
                return
            for end in range(start, len(s)):
                if is_palindrome(start, end):
                    path.append(s[start : end + 1])
                    dfs(end + 1)
                    path.pop()

        dfs(0)
        return res

    def restoreIpAddresses(self, s):
        res = []
        if len(s) < 4 or len(s) > 12:
            return res

        def dfs(start, parts):
            if len(parts) == 4:
                if start == len(s):
                    res.append(".".join(parts))
                return
            for size in range(1, 4):
                if start + size > len(s):
                    break
                part = s[start : start + size]
                if (size > 1 and part[0] == "0") or int(part) > 255:
                    continue
                dfs(start + size, parts + [part])

        dfs(0, [])
        return res

    def wordBreak(self, s, wordDict):
        words, res, path = set(wordDict), [], []

        def dfs(start):
            if start == len(s):
                res.append(" ".join(path))
                return
            for end in range(start + 1, min(len(s), start + 10) + 1):
                if s[start:end] in words:
                    path.append(s[start:end])
                    dfs(end)
                    path.pop()

        dfs(0)
        return res

    def exist(self, board, word):
        rows, cols, seen = len(board), len(board[0]), set()

        def dfs(r, c, i):
            if i == len(word):
                return True
            if r < 0 or c < 0 or r >= rows or c >= cols:
                return False
            if (r, c) in seen or board[r][c] != word[i]:
                return False
            seen.add((r, c))
            for dr, dc in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
                if dfs(r + dr, c + dc, i + 1):
                    return True
            seen.remove((r, c))
            return False

        for y in range(rows):
            for x in range(cols):
                if dfs(y, x, 0):
                    return True
        return False

    def solveNQueens(self, n):
        res, path, cols, up, down = [], [], set(), set(), set()

        def dfs(r):
            if r == n:
                res.append(["." * c + "Q" + "." * (n - c - 1) for c in path])
                return
            for c in range(n):
                if c in cols or r + c in up or r - c in down:
                    continue
                cols.add(c)
                up.add(r + c)
                down.add(r - c)
                path.append(c)
                dfs(r + 1)
                path.pop()
                cols.remove(c)
                up.remove(r + c)
                down.remove(r - c)

        dfs(0)
        return res

    def totalNQueens(self, n):
        def dfs(r, cols, up, down):
            if r == n:
                return 1
            count = 0
            for c in range(n):
                if c not in cols and r + c not in up and r - c not in down:
                    count += dfs(r + 1, cols + [c], up + [r + c], down + [r - c])
            return count

        return dfs(0, [], [], [])

    def solveSudoku(self, board):
        def can_hold(r, c, digit):
            for i in range(9):
                if board[r][i] == digit or board[i][c] == digit:
                    return False
                if board[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3] == digit:
                    return False
            return True

        def dfs(place):
            if place == 81:
                return True
            r, c = place // 9, place % 9
            if board[r][c] != ".":
                return dfs(place + 1)
            for digit in "123456789":
                if can_hold(r, c, digit):
                    board[r][c] = digit
                    if dfs(place + 1):
                        return True
                    board[r][c] = "."
            return False

        dfs(0)

    def makesquare(self, matchsticks):
        total = sum(matchsticks)
        if len(matchsticks) < 4 or total % 4 != 0:
            return False
        matchsticks.sort(reverse=True)
        side, sides = total // 4, [0] * 4

        def dfs(i):
            if i == len(matchsticks):
                return True
            for j in range(4):
                if sides[j] + matchsticks[i] > side or (j > 0 and sides[j] == sides[j - 1]):
                    continue
                sides[j] += matchsticks[i]
                if dfs(i + 1):
                    return True
                sides[j] -= matchsticks[i]
            return False

        return dfs(0)

    def canPartitionKSubsets(self, nums, k):
        if sum(nums) % k != 0:
            return False
        nums.sort(reverse=True)
        goal, used = sum(nums) // k, [False] * len(nums)

        def dfs(start, left, total):
            if left == 1:
                return True
            if total == goal:
                return dfs(0, left - 1, 0)
            for i in range(start, len(nums)):
                if used[i] or total + nums[i] > goal:
                    continue
                used[i] = True
                if dfs(i + 1, left, total + nums[i]):
                    return True
                used[i] = False
                if total == 0:
                    break
            return False

        return dfs(0, k, 0)

    def findTargetSumWays(self, nums, target):
        memo = {}

        def dfs(i, total):
            if i == len(nums):
                return 1 if total == target else 0
            if (i, total) not in memo:
                memo[i, total] = dfs(i + 1, total + nums[i]) + dfs(i + 1, total - nums[i])
            return memo[i, total]

        return dfs(0, 0)
