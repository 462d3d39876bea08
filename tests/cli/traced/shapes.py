# Searches of many shapes, each of which logs itself. `mod.rs` says how, and breaks them.
import json
from collections import deque
from functools import cache

N = int(input())
path, found = [], []


def pairs(values):
    return " ".join(f"{key}={json.dumps(it, separators=(',', ':'))}" for key, it in values.items())


def enter(name, arguments, state):
    print(">", name, pairs(arguments), "|", pairs(state))


def leave(result, state):
    print("<", pairs({"result": result}), "|", pairs(state))
    return result


def subsets(start):
    enter("subsets", {"start": start}, {"path": path, "found": found})
    found.append(path[:])  # EDIT
    for i in range(start, N):
        if i == 1 and start == 0:  # EDIT
            continue  # EDIT
        path.append(i)
        subsets(i + 1)
        path.pop()  # EDIT
    leave(None, {"path": path, "found": found})


def outer():
    count, seen = 0, set()

    def walk(at, weight, queue):
        nonlocal count
        arguments = {"at": at, "weight": weight, "queue": list(queue)}
        enter("walk", arguments, {"count": count, "seen": sorted(seen), "queue": list(queue)})
        if at >= N or at in seen:
            return leave(at == N, {"count": count, "seen": sorted(seen), "queue": list(queue)})
        seen.add(at)  # EDIT
        count += 1  # EDIT
        queue.append(at)
        ends = [walk(at + step, weight / 2, queue) for step in (1, 2)]
        queue.popleft()  # EDIT
        seen.discard(at)  # EDIT
        return leave(any(ends), {"count": count, "seen": sorted(seen), "queue": list(queue)})

    walk(0, 1.5, deque())


class Board:
    def __init__(self):
        self.cells = [[0] * N for _ in range(N)]

    def is_free(self, column):
        return all(row[column] == 0 for row in self.cells)

    def place(self, row, word):
        enter("place", {"row": row, "word": word}, {"self.cells": self.cells})
        for column in range(N if row < N else 0):
            if self.is_free(column):
                self.cells[row][column] = 1  # EDIT
                word += "ab"[column % 2]  # EDIT
                self.place(row + 1, word)
                self.cells[row][column] = 0  # EDIT
        leave(None, {"self.cells": self.cells})


def orders(rest):
    enter("orders", {"rest": rest}, {})
    if len(rest) == 0:  # EDIT
        yield []
    for i, item in enumerate(rest):
        yield from ([item, *tail] for tail in orders(rest[:i] + rest[i + 1 :]))
    leave(None, {})


@cache
def ways(left):
    enter("ways", {"left": left}, {})
    return leave(1 if left < 2 else ways(left - 1) + ways(left - 2), {})


def is_even(n):
    enter("is_even", {"n": n}, {})
    return leave(n == 0 or is_odd(n - 1), {})


def is_odd(n):
    enter("is_odd", {"n": n}, {})
    return leave(n != 0 and is_even(n - 1), {})


total = lambda n: enter("total", {"n": n}, {}) or leave(n and n + total(n - 1), {})  # noqa: E731


def divide(n):
    enter("divide", {"n": n}, {})
    if n == 0:  # EDIT
        return leave(1, {})
    return leave(12 // n + divide(n - 1), {})


subsets(0)
outer()
Board().place(0, "한")
list(orders(list(range(N))))
ways(2 * N)
is_even(N)
total(N)
divide(N)
