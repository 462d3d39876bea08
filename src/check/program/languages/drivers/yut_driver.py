"""Calls a learner's function once for each case, among the names that LeetCode gives it."""

import sys

# Their folder comes first, and may hold a solution that is called `random.py`.
folder = sys.path.pop(0)
import json  # noqa: E402
import os  # noqa: E402
import traceback  # noqa: E402
import types  # noqa: E402
from typing import Any  # noqa: E402

MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools"
    " functools operator io sys json builtins typing"
).split()
MARK = "\n\x01yut:"

solution = sys.modules["solution"] = types.ModuleType("solution")
for statement in ["from {} import *", "import {}"]:
    exec("\n".join(map(statement.format, MODULES)), vars(solution))
sys.path.insert(0, folder)


def depth_needed(value: object) -> int:
    """An endless recursion should end soon, so the limit goes by the size of the input."""
    if isinstance(value, list):
        return sum(map(depth_needed, value)) + 1
    return len(value) if isinstance(value, str) else abs(value) if isinstance(value, int) else 1


def plain(value: Any) -> object:  # noqa: ANN401 (it is whatever the learner returned)
    """People return sets, deques and generators where a list is asked for."""
    return list(value) if hasattr(value, "__iter__") else repr(value)


def serve(path: str, call: dict[str, Any]) -> None:
    cases, replies, set_limit = sys.stdin, sys.stdout, sys.setrecursionlimit
    with open(path, "rb") as file:
        exec(compile(file.read(), path, "exec"), vars(solution))
    least_limit = max(3000, sys.getrecursionlimit())
    for first in cases:
        lines = [first, *(next(cases) for _ in range(call["arguments"] - 1))]
        arguments = [json.loads(line) for line in lines]
        set_limit(least_limit + min(4 * depth_needed(arguments), 200_000))
        owner = getattr(solution, call["class"])() if call["class"] else solution
        result = getattr(owner, call["name"])(*arguments)
        if call["changes"]:
            result = next((one for one in arguments if isinstance(one, list)), result)
        elif call["returns"] == "bool" and result in (None, 0, 1):
            result = bool(result)
        elif call["returns"] == "list" and result is None:
            result = []
        text = json.dumps(result, default=plain, separators=(",", ":"), ensure_ascii=False)
        print(MARK + text, file=replies, flush=True)


try:
    serve(sys.argv[2], json.loads(sys.argv[1]))
except Exception as error:
    frames = None if "YUT_TERSE" in os.environ else error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != sys.argv[2]:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames, limit=-1000)
    sys.exit(1)
