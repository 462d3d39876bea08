"""Runs each job in a fork of this process, so that Python starts only once."""

import functools
import gc
import os
import sys
import types
from typing import NoReturn

for common in "bisect collections copy heapq itertools math random string".split():
    __import__(common)

FILES = os.path.abspath(sys.argv[1])
FAILED = 1 << 8


@functools.lru_cache(maxsize=16)
def compiled(path: str) -> types.CodeType:
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


def run(code: types.CodeType, imports: str, argv: list[str]) -> NoReturn:
    status = 1
    try:
        for stream, name in enumerate(["in", "out", "err"]):
            flags = os.O_WRONLY | os.O_APPEND if stream else os.O_RDONLY
            os.dup2(os.open(os.path.join(FILES, name), flags), stream)
        sys.argv, sys.path[0] = argv, imports
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = os.path.abspath(argv[0])
        try:
            exec(code, main.__dict__)
            ending = 0
        except SystemExit as stop:
            ending = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
        if not sys.stdout.closed:
            sys.stdout.flush()
        status = ending & 255
    finally:
        # Python's own way out takes longer than most runs.
        os._exit(status)


def serve() -> None:
    jobs, replies = open(os.dup(0), encoding="utf-8"), os.dup(1)
    if hasattr(gc, "freeze"):  # PyPy has none.
        gc.freeze()
    os.write(replies, b"ready\n")
    for job in jobs:
        folder, imports, *argv = job.rstrip("\n").split("\t")
        try:
            code = compiled(os.path.abspath(os.path.join(folder, argv[0])))
        except SyntaxError:
            status = FAILED
        else:
            child = os.fork()
            if child == 0:
                run(code, imports, argv)
            status = os.waitpid(child, 0)[1]
        os.write(replies, b"%d\n" % status)


serve()
