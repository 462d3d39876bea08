"""Writes the log of a traced copy. `log.rs` describes it. Each probe gives a false value."""

import atexit
import collections
import json
import marshal
import os
import re
import sys
import types
from typing import Any, Optional

FOLDER = os.path.dirname(os.path.abspath(__file__))
with open(os.path.join(FOLDER, "yut_limits.txt")) as file:
    STEPPED, STEPS, KEYED, MOST_CALLS, WORK, MOST_VALUES, PRINTS = map(int, file.read().split())
with open(os.path.join(FOLDER, "yut_sites.json"), "rb") as sites:
    VARIABLES: list[list[tuple[int, str, str]]] = json.load(sites)
LOG = open(os.path.join(FOLDER, "yut_log.txt"), "wb", buffering=0)
UNKNOWN = {"@": "unknown"}
TOO_LARGE = json.dumps(UNKNOWN)
ONLY_NUMBERS = re.compile(r"(?!.*\d{19})[-\d\[\], ]+")
NO_DATA = (types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType, type)
ABSENT = object()

is_stepping, is_keying = STEPPED > 0, KEYED > 0
calls = steps = work = room = printed = 0
frames: dict[types.FrameType, int] = {}
fingerprints: dict[int, object] = {}
texts: dict[int, str] = {}


def plain(value: Any, depth: int) -> object:  # noqa: ANN401 (it is the learner's)
    global room
    room -= 1
    if room < 0:
        raise OverflowError
    if isinstance(value, str) or (isinstance(value, int) and abs(value) < 1 << 63):
        return value
    if value is None or isinstance(value, (float, range)):
        return {"@": "word", "text": repr(value)}
    if depth > 5 or callable(value):
        return UNKNOWN
    if isinstance(value, dict):
        return {"@": "map", "items": [plain(list(item), depth) for item in value.items()]}
    if isinstance(value, (list, collections.deque, bytearray)):
        return [plain(item, depth + 1) for item in value]
    if isinstance(value, (tuple, set, frozenset)):
        kind = "tuple" if isinstance(value, tuple) else "set"
        return {"@": kind, "items": [plain(item, depth + 1) for item in value]}
    fields = getattr(value, "__dict__", None)
    if not fields:
        return UNKNOWN
    return {"@": "record", **{name: plain(item, depth + 2) for name, item in fields.items()}}


def text_of(value: object, is_builtin: bool = False) -> Optional[str]:
    """`None` if it is too large."""
    global room, work
    if is_builtin and type(value) in (int, list) and ONLY_NUMBERS.fullmatch(text := repr(value)):
        return text if text.count(",") < MOST_VALUES else None
    room = MOST_VALUES
    try:
        return json.dumps(plain(value, 0))
    except OverflowError:
        return None
    finally:
        work += 10 * (MOST_VALUES - room)


def change_of(variable: int, value: object) -> str:
    global work
    if fingerprints.get(variable) is TOO_LARGE:
        return ""
    try:
        # This is many times quicker than the text, but it takes only the built-in types.
        fingerprint = marshal.dumps(value, 2)  # type: ignore[arg-type]
    except ValueError:
        fingerprint = b""
    work += len(fingerprint) >> 4
    if fingerprint and fingerprints.get(variable) == fingerprint:
        return ""
    is_data = value is not ABSENT and not isinstance(value, NO_DATA)
    text = text_of(value, 0 < len(fingerprint) < 20 * MOST_VALUES) if is_data else "-"
    fingerprints[variable] = fingerprint if text or variable == 0 else TOO_LARGE
    if texts.get(variable) == (text := text or TOO_LARGE):
        return ""
    texts[variable] = text
    return f"v {variable} {text}\n"


def write(text: str) -> None:
    global work, is_stepping, is_keying
    work += 3 * len(text)
    if is_stepping and (calls > STEPPED or steps > STEPS or work > WORK):
        text, is_stepping, work = "k\n" + text, False, 0
    elif not is_stepping and is_keying and (calls > KEYED or work > WORK):
        text, is_keying = "z\n", False
        frames.clear()
    LOG.write(text.encode())


def event(site: int, frame: types.FrameType, call: int, text: str = "") -> None:
    global steps, printed
    steps += 1
    names, outer = frame.f_locals, frame.f_globals
    for variable, name, field in VARIABLES[site]:
        value = names[name] if name in names else outer.get(name, ABSENT)
        if field:
            value = getattr(value, field, ABSENT)
        text += change_of(variable, value)
    if PRINTS and is_stepping:
        sys.stdout.flush()
        if printed != (printed := os.lseek(1, 0, os.SEEK_CUR)):
            text += f"o {printed}\n"
    write(f"{text}e {site} {call}\n")


def yut_enter(site: int, _: object) -> None:
    """Its second argument only names variables, so that the frame holds them."""
    global calls
    calls += 1
    if calls > MOST_CALLS:
        LOG.write(b"n %d\n" % calls)
        os._exit(0)
    if is_keying:
        frame = sys._getframe(1)
        outer = frame.f_back
        while outer and outer not in frames:
            outer = outer.f_back
        frames[frame] = calls - 1
        event(site, frame, frames[outer] if outer else -1)
    elif calls & 0xFFF == 0:
        LOG.write(b"n %d\n" % calls)


def yut_step(site: int) -> None:
    if is_stepping and (frame := sys._getframe(1)) in frames:
        event(site, frame, frames[frame])


def yut_use(site: int) -> None:
    if is_keying and (frame := sys._getframe(1)) in frames:
        event(site, frame, frames[frame])


def yut_exit(site: int, result: object = None) -> object:
    if is_keying and (frame := sys._getframe(1)) in frames:
        call = frames.pop(frame)
        if is_stepping:
            event(site, frame, call, change_of(0, result))
    return result


def yut_item(site: int, item: object) -> object:
    if is_keying and (frame := sys._getframe(1)) in frames:
        write(f"i {site} {frames[frame]} {text_of(item) or TOO_LARGE}\n")
    return item


atexit.register(lambda: LOG.write(b"d %d\n" % calls))
