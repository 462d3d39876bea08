# A test needs no types.
# ruff: noqa: ANN001, ANN201, ANN202
"""Runs each (program, rolls) of standard input, and prints every line that its search ran."""

import contextlib
import io
import json
import sys


def points(names, place):
    if isinstance(place, int):
        return names["SCORE"][place]
    return names["ROUTES"][place[0]][place[1]]


def run(program, rolls):
    names, ran, given = {}, [], []
    lines = program.splitlines()

    def trace(frame, event, _):
        if frame.f_code.co_name != "search":
            return None
        if event == "line":
            calls, outer = [], frame
            while outer.f_code.co_name == "search":
                calls.insert(0, outer.f_locals["pieces"])
                outer = outer.f_back
            given.extend(calls[:1] if not given else [])
            lists = {id(pieces): pieces for pieces in given + calls}
            # On the loop's own line, `piece` is still that of the pass before.
            is_between = lines[frame.f_lineno - 1].lstrip().startswith("for ")
            state = {
                "calls": [list(lists).index(id(pieces)) for pieces in calls],
                "lists": [[points(names, place) for place in pieces] for pieces in lists.values()],
                "best": names["best"],
            }
            ran.append({
                "line": frame.f_lineno,
                "turn": len(calls) - 1,
                "piece": None if is_between else frame.f_locals.get("piece"),
                "score": frame.f_locals["score"],
                "state": state,
            })
        return trace

    sys.stdin = io.StringIO(rolls)
    sys.settrace(trace)
    with contextlib.redirect_stdout(io.StringIO()):
        exec(program, names)
    sys.settrace(None)
    return ran


for program, rolls in json.load(sys.stdin):
    print(json.dumps(run(program, rolls)))
