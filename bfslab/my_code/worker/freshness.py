"""Makes one long-lived interpreter look like a new process to each run."""

import atexit
import gc
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from types import ModuleType
from typing import IO

from bfslab.programs.harness.python_files import CASE_FILE, catch_openings

_RECURSION_LIMIT = 1000  # a new Python's
_OURS = ("bfslab", "solvers")


@contextmanager
def as_new_process(folder: Path, name: str) -> Iterator[None]:
    """In the folder of a workplace that has been laid, with its case on standard input."""
    with chdir(folder), _new_descriptors(), _settings_kept(), _modules_kept():
        catch_openings(str(folder))
        sys.argv, sys.path = [name], [*sys.path]
        _run_threads_at_once()
        streams = _new_streams()
        try:
            yield
        finally:
            _exit(streams)


@contextmanager
def _modules_kept() -> Iterator[None]:
    """Undoes `builtins.input = …` and the like. A module that is first imported meanwhile stays loaded."""
    modules = dict(sys.modules)
    shared = [vars(each) for name, each in modules.items() if _is_shared(name, each)]
    copies = [*map(dict, shared)]
    try:
        yield
    finally:
        for names, copy in zip(shared, copies, strict=True):
            if names != copy:
                names.update(copy)
                for added in names.keys() - copy.keys():
                    if type(names[added]) is not ModuleType:
                        del names[added]
        sys.modules.pop("solution_under_test", None)
        sys.modules.update(modules)


def _is_shared(name: str, module: object) -> bool:
    return type(module) is ModuleType and not name.startswith(_OURS)


@contextmanager
def _settings_kept() -> Iterator[None]:
    depth, digits = sys.getrecursionlimit(), sys.get_int_max_str_digits()
    atexit._clear()
    sys.setrecursionlimit(_RECURSION_LIMIT + _frames_below())
    try:
        yield
    finally:
        sys.setrecursionlimit(depth)
        sys.set_int_max_str_digits(digits)
        sys.settrace(None)
        sys.setprofile(None)
        gc.enable()


def _frames_below() -> int:
    frame, count = sys._getframe(), 0
    while frame.f_back:
        frame, count = frame.f_back, count + 1
    return count


def _run_threads_at_once() -> None:
    """Pyodide has no threads. Programs start one only to get a deeper stack, and then wait for it."""
    vars(threading).update(stack_size=lambda size=0: 0, Thread=_Thread)


class _Thread(threading.Thread):
    def start(self) -> None:
        self.run()

    def join(self, timeout: float | None = None) -> None:
        """It has ended already."""


@contextmanager
def _new_descriptors() -> Iterator[None]:
    """Real ones, since programs use `open(0)` and `os.write(1, …)`, and close them too."""
    kept = [os.dup(number) for number in range(3)]
    with Path(CASE_FILE).open("rb") as case:
        os.dup2(case.fileno(), 0)
    try:
        yield
    finally:
        for number, original in enumerate(kept):
            os.dup2(original, number)
            os.close(original)


def _new_streams() -> list[IO[str]]:
    streams = {
        name: os.fdopen(number, "rww"[number], encoding="utf-8", errors="backslashreplace", closefd=False)
        for number, name in enumerate(("stdin", "stdout", "stderr"))
    }
    vars(sys).update(streams, **{f"__{name}__": stream for name, stream in streams.items()})
    return [*streams.values()]


def _exit(streams: list[IO[str]]) -> None:
    """The program's files close and its memory is free now, and not in the middle of a later run."""
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, *streams):
        with suppress(Exception):  # it may be closed, or no file at all
            stream.flush()
    for name in ("__main__", "solution_under_test"):
        if (module := sys.modules.get(name)) and "__file__" in module.__dict__:
            module.__dict__.clear()
