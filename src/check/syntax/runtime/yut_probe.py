"""Writes the records of a watched run. `trace.rs` describes the three files."""

import atexit
import os
import sys

# The learner's folder may hold an `array.py`, and their program may import it.
search_path, sys.path = sys.path, [entry for entry in sys.path if entry != os.environ["YUT_FOLDER"]]
from array import array  # noqa: E402
from typing import Callable  # noqa: E402

sys.path = search_path
del sys.modules["array"], sys.modules["typing"]

LIMIT = 1 << 19
FOLDER = os.path.dirname(os.path.abspath(__file__))
records = array("i")
put = records.append
stops: dict[int, list[str]] = {}
count = 0


def text(value: object, depth: int = 0) -> str:
    if isinstance(value, (list, tuple)):
        inner = ", ".join(text(item, depth) for item in value[:40])
        return f"[{inner}]" if isinstance(value, list) else f"({inner})"
    if value is None or isinstance(value, (int, float, str)):
        return repr(value)
    if depth == 0 and hasattr(value, "__dict__") and not callable(value):
        return text(tuple(field for field in vars(value).values() if type(field) is int), 1)
    return "?"


def record_value(site: int, value: object) -> None:
    number = value if type(value) is int and -LIMIT < value < LIMIT else -LIMIT
    put(site | number << 12)


def stop_if_due(site: int, _value: object = None) -> None:
    global count
    count += 1
    if count - 1 not in stops:
        return
    frame, shown = sys._getframe(1), [str(site)]
    for name in stops.pop(count - 1):
        try:
            shown.append(text(eval(name, frame.f_globals, frame.f_locals)))
        except Exception:
            shown.append("?")
    with open(os.path.join(FOLDER, "yut_values.txt"), "a", encoding="utf-8") as file:
        print("\t".join(shown), file=file)
    if not stops:
        os._exit(0)


def save() -> None:
    with open(os.path.join(FOLDER, "yut_trace.bin"), "wb") as file:
        records.tofile(file)


with open(os.path.join(FOLDER, "yut_stops.txt"), encoding="utf-8") as lines:
    for line in lines:
        index, *names = line.rstrip("\n").split("\t")
        stops[int(index)] = names
yut_at: Callable[[int], None] = stop_if_due if stops else put
yut_value: Callable[[int, object], None] = stop_if_due if stops else record_value
atexit.register(save)


def yut_function(site: int) -> Callable[[Callable[..., object]], Callable[..., object]]:
    def decorate(function: Callable[..., object]) -> Callable[..., object]:
        def watched(*arguments: object, **keywords: object) -> object:
            yut_at(site)
            try:
                return function(*arguments, **keywords)
            except BaseException:
                yut_at(site + 2)
                raise
            finally:
                yut_at(site + 1)

        return watched

    return decorate
