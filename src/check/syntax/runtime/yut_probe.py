"""Writes the records and snapshots of a probed copy. `trace.rs` describes the files."""

import atexit
import os
import sys

# The learner's folder may hold a `json.py`, and their program may import it.
loaded, search_path = set(sys.modules), sys.path
sys.path = [entry for entry in search_path if entry != os.environ["YUT_FOLDER"]]
import json  # noqa: E402
from array import array  # noqa: E402
from typing import Callable  # noqa: E402

sys.path = search_path
for module in set(sys.modules) - loaded:
    del sys.modules[module]

HALF = 1 << 19
BUFFER = 1 << 16
MOST_RECORDS = 1 << 27
MOST_SNAPSHOTS = 50_000
MOST_ITEMS = 64
MOST_VALUES = 600
DEEPEST = 4
FOLDER = os.path.dirname(os.path.abspath(__file__))

records = array("i")
put = records.append
yut_looking: "list[bool]" = []
count = snapshots = room = 0


def read(name: str) -> str:
    with open(os.path.join(FOLDER, name), encoding="utf-8") as file:
        return file.read()


def append(name: str, content: bytes) -> None:
    with open(os.path.join(FOLDER, name), "ab") as file:
        file.write(content)


def save() -> None:
    global count
    if count < MOST_RECORDS:
        append("yut_records.bin", records.tobytes())
    count += len(records)
    del records[:]


def record(site: int, value: object) -> None:
    put(site | ((value + HALF) % (2 * HALF) - HALF if type(value) is int else -HALF) << 12)
    if len(records) > BUFFER:
        save()


def plain(value: object, depth: int) -> object:
    global room
    room -= 1
    if isinstance(value, (int, str)):
        return value
    if depth == DEEPEST or room < 0 or callable(value) or type(value) is type(os):
        return None
    if isinstance(value, dict):
        pairs = zip(range(MOST_ITEMS), value.items())
        return {str(key): plain(item, depth + 1) for _, (key, item) in pairs}
    if isinstance(value, (list, tuple, set, frozenset, bytearray)):
        return [plain(item, depth + 1) for _, item in zip(range(MOST_ITEMS), value)]
    if hasattr(value, "__dict__"):
        fields = {**vars(type(value)), **vars(value)}
        public = {name: field for name, field in fields.items() if not name.startswith("__")}
        return plain({"@": id(value), **public}, depth)
    return None


def yut_show(site: int, frames_up: int = 1) -> None:
    global room, snapshots
    frame = sys._getframe(frames_up)
    line: list[object] = [count - 1, site]
    own = frame.f_locals
    for name in names[site]:
        room = MOST_VALUES
        line.append(plain(own.get(name, frame.f_globals.get(name)), 0))
    append("yut_snapshots.txt", json.dumps(line).encode() + b"\n")
    snapshots += 1
    if snapshots == MOST_SNAPSHOTS:
        os._exit(0)


def look(site: int, _value: object = None) -> None:
    global count, first, last
    count += 1
    if count <= first:
        return
    yut_looking[:] = [True] if count <= last else []
    if names[site] is not None:
        yut_show(site, 2)
    if count > last:
        if not stretches:
            os._exit(0)
        first, last = stretches.pop(), stretches.pop()


def yut_function(site: int) -> Callable[[Callable[..., object]], Callable[..., object]]:
    def decorate(function: Callable[..., object]) -> Callable[..., object]:
        def probed(*arguments: object, **keywords: object) -> object:
            yut_at(site)
            try:
                return function(*arguments, **keywords)
            except BaseException:
                yut_at(site + 2)
                raise
            finally:
                yut_at(site + 1)
                if len(records) > BUFFER:
                    save()

        return probed

    return decorate


def set_recursion_limit(limit: int, real: Callable[[int], None] = sys.setrecursionlimit) -> None:
    """Each probed call is two calls deep, and a snapshot needs some more."""
    real(min(2 * limit + 100, 2**31 - 1))


names = json.loads(read("yut_names.json"))
stretches = [int(word) for word in reversed(read("yut_stretches.txt").split())]
yut_at: Callable[[int], None] = look if stretches else put
yut_value: Callable[[int, object], None] = look if stretches else record
first, last = (stretches.pop(), stretches.pop()) if stretches else (0, 0)
setattr(sys, "setrecursionlimit", set_recursion_limit)  # noqa: B010
atexit.register(save)
