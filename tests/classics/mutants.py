"""Makes every small edit of each right solution. One that passes our inputs must pass random ones.

Run it as `mutants.py YUT COUNT [PROBLEM...]`. It prints the edits that do not, and then the counts.
"""

import ast
import copy
import json
import multiprocessing
import pathlib
import random
import resource
import signal
import subprocess
import sys
import time
from random import choices, randint, sample

YUT, COUNT, *WANTED = sys.argv[1:]
TREE = ast.parse(pathlib.Path(__file__).with_name("solutions.py").read_text())
FREE_INSIDE = "subsets subsetsWithDup combine combinationSum combinationSum2 combinationSum3"
ORDERS = [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq]
OPPOSITES = {ast.Add: ast.Sub, ast.Sub: ast.Add, ast.And: ast.Or, ast.Or: ast.And}
OPPOSITES |= {ast.FloorDiv: ast.Mod, ast.Mod: ast.FloorDiv, ast.Mult: ast.Add}


def text(letters, longest):
    return "".join(choices(letters, k=randint(1, longest)))


def numbers(low, high, longest):
    return choices(range(low, randint(low, high) + 1), k=randint(1, longest))


def with_a_multiple(nums, k):
    nums[0] += -sum(nums) % k * (random.random() < 0.8)
    return nums


def groups():
    nums = numbers(1, 20, 10)
    k = randint(1, min(len(nums), 5))
    nums = with_a_multiple(nums, k)
    return [nums, k] if max(map(nums.count, nums)) <= 4 else groups()


def words():
    s = text("abc"[: randint(2, 3)], 14)
    parts = {s[at : at + randint(1, 10)] for at in choices(range(len(s)), k=randint(1, 15))}
    return [s, sorted(parts)]


def board():
    letters, columns = "ABab"[: randint(2, 4)], randint(1, 6)
    return [[choices(letters, k=columns) for _ in range(randint(1, 6))], text(letters, 10)]


def sudoku():
    """One of our puzzles, with its digits, rows and columns shuffled."""
    (cells,), digits = random.choice(OURS[:-8]), dict(zip("123456789", sample("123456789", 9)))
    rows, columns = (
        [3 * a + b for a in sample(range(3), 3) for b in sample(range(3), 3)] for _ in "yx"
    )
    return [[[digits.get(cells[y][x], ".") for x in columns] for y in rows]]


RANDOM = {
    "subsets": lambda: [sample(range(-10, 11), randint(1, 8))],
    "subsetsWithDup": lambda: [numbers(randint(-10, 9), 10, 8)],
    "permute": lambda: [sample(range(-10, 11), randint(1, 5))],
    "permuteUnique": lambda: [numbers(randint(-10, 9), 10, 5)],
    "combine": lambda: [n := randint(1, 20), random.choice([randint(1, min(n, 3)), max(1, n - 2)])],
    "combinationSum": lambda: [sample(range(2, 41), randint(1, 8)), randint(1, 40)],
    "combinationSum2": lambda: [numbers(1, 50, 14), randint(1, 30)],
    "combinationSum3": lambda: [randint(2, 9), randint(1, 60)],
    "letterCombinations": lambda: [text("23456789", 4)],
    "generateParenthesis": lambda: [randint(1, 8)],
    "partition": lambda: [text("abcd"[: randint(2, 4)], 12)],
    "restoreIpAddresses": lambda: [text(random.choice(["0123456789", "01256"]), 14)],
    "wordBreak": words,
    "exist": board,
    "solveNQueens": lambda: [randint(1, 9)],
    "totalNQueens": lambda: [randint(1, 9)],
    "solveSudoku": sudoku,
    "makesquare": lambda: [with_a_multiple(numbers(1, 20, 11), 4)],
    "canPartitionKSubsets": groups,
    "findTargetSumWays": lambda: [numbers(0, 20, 10), randint(-30, 30)],
}


def replacements(node, names):
    if isinstance(node, ast.Compare) and type(node.ops[0]) in ORDERS:
        yield from (ast.Compare(node.left, [order()], node.comparators) for order in ORDERS)
    if type(getattr(node, "op", None)) in OPPOSITES:
        yield type(node)(**{**vars(node), "op": OPPOSITES[type(node.op)]()})
    if isinstance(node, ast.BoolOp):
        yield from (
            ast.BoolOp(node.op, [v for v in node.values if v is not cut]) for cut in node.values
        )
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (ast.Constant(node.value + step) for step in (-1, 1))
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in names:
        yield from (ast.Name(name) for name in names)
        yield from (ast.BinOp(node, step, ast.Constant(1)) for step in (ast.Add(), ast.Sub()))
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
        yield node.value
    if isinstance(node, (ast.Expr, ast.Assign, ast.AugAssign, ast.Return, ast.Break, ast.Continue)):
        yield ast.Pass()
    if isinstance(node, (ast.Return, ast.Break, ast.Continue)):
        yield from (ast.Break(), ast.Continue(), ast.Return(None))


def mutants(function):
    nodes = list(ast.walk(function))
    names = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    names = sorted(names | {n.arg for n in nodes if isinstance(n, ast.arg)} - {"self"})
    for node in nodes:
        for other in replacements(node, names):
            yield ast.unparse(copy.deepcopy(function, {id(node): other}))


def result(function, name, arguments):
    arguments = json.loads(arguments)
    value = function(None, *arguments)
    if name == "solveSudoku":
        return arguments[0]
    if name in ("exist", "makesquare", "canPartitionKSubsets"):
        return bool(value)
    if name in ("totalNQueens", "findTargetSumWays"):
        return value
    return sorted(map(sorted, value or []) if name in FREE_INSIDE.split() else value or [])


def loaded(code, name):
    exec(code, scope := {})
    return scope[name]


def first_failure(code, cases):
    """A mutant that is far slower than the original counts as failing, but not as wrong."""
    for arguments, expected, seconds in cases:
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.05 + 20 * seconds)
            if result(loaded(code, NAME), NAME, arguments) != expected:
                return arguments
        except TimeoutError:
            return "slow"
        except Exception:
            return arguments
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def outcome(code):
    try:
        code = compile(code, "mutant", "exec")
    except SyntaxError:
        return "invalid"
    if first_failure(code, CHOSEN):
        return "caught"
    failure = first_failure(code, FRESH)
    return failure if failure not in (None, "slow") else "harmless"


def answered(code, inputs):
    for arguments in dict.fromkeys(map(json.dumps, inputs)):
        started = time.process_time()
        yield arguments, result(loaded(code, NAME), NAME, arguments), time.process_time() - started


def stop(*_):
    raise TimeoutError


def yut(*args):
    return subprocess.run([YUT, *args], capture_output=True, text=True, check=True).stdout


signal.signal(signal.SIGVTALRM, stop)
resource.setrlimit(resource.RLIMIT_DATA, (3 << 30, 3 << 30))
totals = {"caught": 0, "harmless": 0, "missed": 0, "invalid": 0}
for problem in json.loads(yut("list", "--problems", "--json")):
    NAME = problem["function"]
    if not NAME or (WANTED and problem["name"] not in WANTED):
        continue
    (function,) = (node for node in TREE.body[1].body if node.name == NAME)
    original = ast.unparse(function)
    blocks = yut("inputs", "--problem", problem["name"]).strip().split("\n\n")
    OURS = [list(map(json.loads, block.splitlines())) for block in blocks]
    random.seed(0)
    CHOSEN = list(answered(original, OURS))
    FRESH = list(answered(original, [RANDOM[NAME]() for _ in range(int(COUNT))]))
    edited = sorted(set(mutants(function)) - {original})
    with multiprocessing.get_context("fork").Pool() as pool:
        for code, found in zip(edited, pool.map(outcome, edited, 4)):
            totals[found if found in totals else "missed"] += 1
            if found not in totals:
                new = [
                    line.strip() for line in code.splitlines() if line not in original.splitlines()
                ]
                print(problem["name"], new, "fails on", found, flush=True)
print(json.dumps(totals))
