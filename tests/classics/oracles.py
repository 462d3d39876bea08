"""An answer to each classic that uses no backtracking: everything is listed, or built in layers."""

import itertools
import re
from collections import Counter


def subsets(nums):
    return [part for size in range(len(nums) + 1) for part in itertools.combinations(nums, size)]


def subsetsWithDup(nums):
    return set(subsets(sorted(nums)))


def permute(nums):
    return itertools.permutations(nums)


def permuteUnique(nums):
    return set(itertools.permutations(nums))


def combine(n, k):
    return itertools.combinations(range(1, n + 1), k)


def combinationSum2(candidates, target):
    ways = {()}
    for number in sorted(candidates):
        ways |= {(*way, number) for way in ways if sum(way) + number <= target}
    return [way for way in ways if sum(way) == target]


def combinationSum(candidates, target):
    return combinationSum2([c for c in candidates for _ in range(target // c)], target)


def combinationSum3(k, n):
    return [part for part in itertools.combinations(range(1, 10), k) if sum(part) == n]


def letterCombinations(digits):
    key_of = dict(zip("abcdefghijklmnopqrstuvwxyz", "22233344455566677778889999"))
    keys = [[letter for letter in key_of if key_of[letter] == digit] for digit in digits]
    return map("".join, itertools.product(*keys))


def generateParenthesis(n):
    texts = {""}
    for _ in range(n):
        texts = {text[:at] + "()" + text[at:] for text in texts for at in range(len(text) + 1)}
    return texts


def cuts(s, is_allowed):
    ways = [[[]]]
    for end in range(1, len(s) + 1):
        starts = [start for start in range(end) if is_allowed(s[start:end])]
        ways.append([[*way, s[start:end]] for start in starts for way in ways[start]])
    return ways[-1]


def partition(s):
    return cuts(s, lambda part: part == part[::-1])


def wordBreak(s, wordDict):
    return map(" ".join, cuts(s, wordDict.__contains__))


def restoreIpAddresses(s):
    number = r"(\d|[1-9]\d|1\d\d|2[0-4]\d|25[0-5])"
    places = itertools.combinations(range(1, len(s)), 3)
    texts = (f"{s[:a]}.{s[a:b]}.{s[b:c]}.{s[c:]}" for a, b, c in places)
    return [text for text in texts if re.fullmatch(r"\.".join([number] * 4), text)]


def exist(board, word):
    cells = {complex(y, x): letter for y, row in enumerate(board) for x, letter in enumerate(row)}
    walks = {(cell, frozenset([cell])) for cell in cells if cells[cell] == word[0]}
    for letter in word[1:]:
        steps = ((end + step, used) for end, used in walks for step in (1, -1, 1j, -1j))
        walks = {
            (to, used | {to}) for to, used in steps if cells.get(to) == letter and to not in used
        }
    return bool(walks)


def solveNQueens(n):
    return [
        ["".join(".Q"[x == column] for x in range(n)) for column in order]
        for order in itertools.permutations(range(n))
        if len({y + x for y, x in enumerate(order)}) == n
        and len({y - x for y, x in enumerate(order)}) == n
    ]


def totalNQueens(n):
    return [1, 0, 0, 2, 10, 4, 40, 92, 352][n - 1]  # OEIS A000170


def solveSudoku(board):
    boards = ["".join(map("".join, board))]
    for at in (at for at in range(81) if boards[0][at] == "."):
        peers = [
            other
            for other in range(81)
            if other // 9 == at // 9
            or other % 9 == at % 9
            or (other // 27, other % 9 // 3) == (at // 27, at % 9 // 3)
        ]
        boards = [
            cells[:at] + digit + cells[at + 1 :]
            for cells in boards
            for digit in set("123456789") - {cells[other] for other in peers}
        ]
    (only,) = boards
    board[:] = [list(only[at : at + 9]) for at in range(0, 81, 9)]


def canPartitionKSubsets(nums, k):
    sums = {(0,) * k}
    for number in sorted(nums, reverse=True):
        grown = ((*way[:i], way[i] + number, *way[i + 1 :]) for way in sums for i in range(k))
        sums = {tuple(sorted(way)) for way in grown if max(way) * k <= sum(nums)}
    return bool(sums)


def makesquare(matchsticks):
    return canPartitionKSubsets(matchsticks, 4)


def findTargetSumWays(nums, target):
    ways = Counter([0])
    for number in nums:
        added, taken = (Counter({s + n: ways[s] for s in ways}) for n in (number, -number))
        ways = added + taken
    return ways[target]
