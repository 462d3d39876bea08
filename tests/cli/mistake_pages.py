"""Holds the page of each mistake that Yut cannot show to what its example really does."""

import json
import re
import sys
from contextlib import redirect_stdout
from io import StringIO
from itertools import combinations, permutations, product
from pathlib import Path
from random import Random
from subprocess import check_output
from tempfile import TemporaryDirectory


def lists(values, lengths):
    return [list(items) for length in lengths for items in product(values, repeat=length)]


def subsets(items):
    return [part for size in range(len(items) + 1) for part in combinations(items, size)]


def queens(n):
    orders = permutations(range(n))
    pairs = list(combinations(range(n), 2))
    return sum(all(abs(order[a] - order[b]) != b - a for a, b in pairs) for order in orders)


def line(items):
    return " ".join(map(str, items))


def one_line(values, lengths, brute_force):
    return {line(items): [brute_force(items)] for items in lists(values, lengths)}


def different_subsets(values):
    return {
        f"nums = {compact(nums)}": sorted(map(list, set(subsets(sorted(nums)))))
        for nums in values
    }


def compact(value):
    return json.dumps(value, separators=(",", ":"))


SMALL = [1, 2, 3]
WITH_REPEATS = different_subsets(lists(SMALL, [1, 2, 3]))

# Every small input of each example, with its answers by brute force.
ANSWERS = {
    "missing-copy": different_subsets(subsets(SMALL)[1:]),
    "not-sorted": WITH_REPEATS,
    "duplicates-not-skipped": WITH_REPEATS,
    "skips-too-much": WITH_REPEATS,
    "result-ignored": {
        f"nums = {compact(nums)}, target = {target}": any(sum(p) == target for p in subsets(nums))
        for nums in lists(SMALL, [1, 2, 3])
        for target in SMALL
    },
    "best-starts-at-zero": one_line(
        range(-2, 3), [2, 3], lambda items: max(a * b for a, b in combinations(items, 2))
    ),
    "shallow-copy": one_line(
        SMALL,
        [1, 2, 3],
        lambda items: min(max(sum(bag), sum(items) - sum(bag)) for bag in subsets(items)),
    ),
    "undo-clears-too-much": one_line(
        ["a", "b", "c", "ab", "bc"],
        [2, 3],
        lambda items: max(len(set(a + b)) for a, b in combinations(items, 2)),
    ),
    "wrong-start-index": one_line(
        SMALL, [2, 3], lambda items: max(10 * a + b for a, b in permutations(items, 2))
    ),
    "return-skips-undo": one_line(
        SMALL, [2, 3, 4], lambda items: sum(sum(part) == items[0] for part in subsets(items[1:]))
    ),
    "left-from-last-case": {
        "\n".join([str(len(cases)), *map(line, cases)]): [
            len({sum(part) for part in subsets(case)}) for case in cases
        ]
        for cases in lists(lists(SMALL, [1, 2]), [1, 2])
    },
    "position-for-item": one_line(SMALL, [2, 3], lambda items: sum(sorted(items)[-2:])),
    "size-typed-in": one_line(range(1, 7), [1], lambda items: queens(items[0])),
    "no-answer-case": one_line(
        SMALL,
        [2, 3, 4],
        lambda items: min(
            (len(part) for part in subsets(items[1:]) if sum(part) == items[0]), default=-1
        ),
    ),
}


def size(given):
    words = re.findall(r"-?\w+", re.sub(r"\w+ =", "", given))
    return len(words), sum(len(word) if word.isalpha() else abs(int(word)) for word in words)


def call(code, given):
    names = {}
    exec(code, names)
    method = re.search(r"def (\w+)", code)[1]
    return eval(f"Solution().{method}({given})", names)


def run(code, given):
    if "class Solution" in code:
        result = call(code, given)
        return sorted(map(sorted, result)) if isinstance(result, list) else result
    lines, printed = iter(given.splitlines()), StringIO()
    with redirect_stdout(printed):
        exec(code, {"input": lambda: next(lines)})
    return [int(word) for word in printed.getvalue().split()]


def with_diff(code, diff):
    """A diff on a page leaves out the indent that all its lines share."""
    for indent in (" " * width for width in range(0, 20, 4)):
        before, after = (
            "".join(f"\n{indent}{row[2:]}" for row in diff.splitlines() if row[0] in signs) + "\n"
            for signs in (" -", " +")
        )
        if code.count(before) == 1:
            return code.replace(before, after)
    raise AssertionError(f"the diff does not fit the code:\n{diff}")


def check(name):
    page = Path(f"docs/mistakes/{name}.md").read_text(encoding="utf-8")
    code, given, diff = (
        re.search(f"```{tag}\n(.*?)\n```", page, re.DOTALL)[1] for tag in ("python", "text", "diff")
    )
    verb, *sentences = re.search(r"It (prints|returns) (.*)\. The right (.*)\.", page).groups()
    wrong, right = ([json.loads(it) for it in re.findall("`(.*?)`", part)] for part in sentences)
    answers = ANSWERS[name]
    if verb == "returns":
        assert ([call(code, given)], [answers[given]]) == (wrong, right), name
    else:
        assert (run(code, given), answers[given]) == (wrong, right), name
    failing = [own for own in answers if run(code, own) != answers[own]]
    assert size(given) == min(map(size, failing)), name
    assert len(failing) < len(answers) or name == "missing-copy", f"{name} is never right"
    fixed = with_diff(code.replace("  # BUG", "") + "\n", diff)
    assert {own: run(fixed, own) for own in answers} == answers, name


def fix(name, yut):
    with TemporaryDirectory() as tests:
        cases = list(ANSWERS[name].items())
        for number, (given, answer) in enumerate(Random(1).sample(cases, min(90, len(cases)))):
            Path(tests, f"{number}.in").write_text(f"{given}\n")
            Path(tests, f"{number}.out").write_text(
                compact(answer) if " = " in given else "\n".join(map(str, answer))
            )
        example = f"docs/examples/mistakes/{name.replace('-', '_')}.py"
        report = json.loads(check_output([yut, "fix", example, "--tests", tests, "--json"]))
    assert report["fix"]["mistake"] == name, report


# Given the command, it holds `yut fix` to the pages.
for name in ANSWERS:
    fix(name, sys.argv[1]) if sys.argv[1:] else check(name)
    print(name)
