"""Jobs for test_jobs.py. Workers import them, so this file imports little."""

import os
import sys
import time
from pathlib import Path

from bfslab.jobs.results import WithBulk


class Huge(str):
    """A name that passes for a board of a million cells."""

    shape = (1024, 1024)


def held(folder, name, progress):
    """Notes its process in `<name>.<pid>`, and works until a file `<name>-go` is there."""
    Path(folder, f"{name}.{os.getpid()}").touch()
    while not Path(folder, f"{name}-go").exists():
        progress(7)
        time.sleep(0.01)
    return name


def silent(folder, name, progress):
    """The same with no progress to report."""
    return held(folder, name, lambda _: None)


def counted(steps, size, _label, progress):
    """Says which process did it and when, with padding."""
    progress(steps)
    return os.getpid(), time.time_ns(), bytes(size)


def bulky(letter, progress):
    return WithBulk(None, letter * 30_000)


def broken(how, progress):
    if how == "dies":
        os._exit(9)
    raise MemoryError


def never_ending(progress):
    time.sleep(600)


def unread_input(progress):
    """What is left of standard input. It would wait for good if the server kept that open."""
    return sys.stdin.buffer.read()
