"""Sends the files that a Python program opens to a folder of ours, as workplace.py describes.

As a script: `python_files.py PROGRAM ARGUMENTS…`, with that folder in the environment. A student's command
may run it with an older Python, and beside any file, so it imports only what every Python has loaded already.
"""

# ruff: noqa: PTH100, PTH110, PTH112, PTH118, PTH119, PTH120, PTH122
from __future__ import annotations

import builtins
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

VARIABLE, CASE_FILE, OPENED_FILE = "BFS_LAB_FILES", "input.txt", ".opened"
_INPUT_SUFFIXES = ("", ".txt", ".in", ".inp", ".dat")
_DEVICES = ("/dev/", "/proc/", "\\\\.\\")
_INSTALLED = ("/etc/", "/sys/", "/usr/lib/", "/usr/share/", os.path.join(os.path.dirname(os.__file__), ""))
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_open = io.open
_folder = ""


def _ours(file: Any, writes: bool) -> Any:
    if not isinstance(file, (str, bytes, os.PathLike)):
        return file
    path = os.path.abspath(given := os.fsdecode(file))
    name, case = os.path.basename(path), os.path.join(_folder, CASE_FILE)
    if given == "/dev/stdin" and os.path.exists(case):  # Windows lacks it
        return case
    if path.startswith(_DEVICES) or os.path.isdir(path):
        return file
    own = os.path.join(_folder, name)
    if not writes:
        if path.startswith(_INSTALLED) or f"-packages{os.sep}" in path:
            return file
        if not os.path.exists(own):
            if os.path.splitext(name)[1].lower() not in _INPUT_SUFFIXES or not os.path.exists(case):
                return file
            own = case
    with _open(os.path.join(_folder, OPENED_FILE), "a", encoding="utf-8", errors="replace") as opened:
        opened.write(name + "\n")
    return own


def _for_mode(file: Any, mode: str = "r", *given: Any, **named: Any) -> Any:
    if "r" in mode and "+" in mode:
        return _open(_existing(file), mode, *given, **named)
    return _open(_ours(file, "r" not in mode), mode, *given, **named)


def _existing(file: Any) -> Any:
    """For a program that has seen the student's file to be there."""
    own = _ours(file, True)
    if own is not file:
        _open(own, "a").close()
    return own


class _Call:
    """A function would become a method where a library keeps `open` in a class."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def __call__(self, *given: Any, **named: Any) -> Any:
        return self._function(*given, **named)


def catch_openings(folder: str) -> None:
    global _folder
    _folder = folder
    os_open, remove, replace, truncate = os.open, os.remove, os.replace, os.truncate
    vars(io)["open"] = vars(builtins)["open"] = _Call(_for_mode)
    vars(os).update(
        open=_Call(
            lambda path, flags, *more, **named: os_open(_ours(path, flags & _WRITING), flags, *more, **named)
        ),
        truncate=_Call(lambda path, length: truncate(_existing(path), length)),
        **dict.fromkeys(("remove", "unlink"), _Call(lambda path, **_: remove(_existing(path)))),
        **dict.fromkeys(
            ("rename", "replace"), _Call(lambda src, dst, **_: replace(_existing(src), _ours(dst, True)))
        ),
    )


def _refuse_other_writing(event: str, values: tuple[Any, ...]) -> None:
    """Python tells of every opening, also of one that goes around `open`, such as by `io.FileIO`."""
    if event == "open" and not isinstance(values[0], int) and values[2] & _WRITING:
        path = os.path.abspath(os.fsdecode(values[0]))
        if not path.startswith((os.path.join(_folder, ""), *_DEVICES)) and not os.path.isdir(path):
            raise PermissionError(f"BFS Lab doesn't let a program write to {path}")


def _main() -> None:
    catch_openings(os.environ[VARIABLE])
    sys.addaudithook(_refuse_other_writing)
    del sys.argv[0]
    if not sys.argv:  # it was only asked whether it can run here
        return
    file, module = os.path.abspath(sys.argv[0]), type(sys)("__main__")
    if sys.path[0] == os.path.dirname(os.path.realpath(__file__)):
        sys.path[0] = os.path.dirname(os.path.realpath(file))
    sys.modules["__main__"], module.__file__, sys.dont_write_bytecode = module, file, True
    try:
        with _open(file, "rb") as source:
            code = compile(source.read(), file, "exec", dont_inherit=True)
        exec(code, vars(module))
    except Exception as error:
        own = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(own), own)
        sys.exit(1)


if __name__ == "__main__":
    _main()
