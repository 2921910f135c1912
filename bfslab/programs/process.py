"""One run of a command, with no shell, within limits on time, memory and output."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from contextvars import ContextVar
from functools import cache
from math import ceil
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import psutil

from bfslab.programs.execution import MAX_OUTPUT, Execution, Limit
from bfslab.programs.system_errors import require_room
from solvers.messages import InputError
from solvers.text.decoding import decoded

MAX_MEMORY = 2 << 30
_STACK = 128 << 20  # a judge lets a recursion use all the memory, where a desktop gives it 8 MB
_MAX_ERROR_OUTPUT = 64 << 20  # room for debugging prints
_KEPT_ERROR_OUTPUT = 8192
_POLL_SECONDS = 0.02
_MOST_STRETCH = 20  # of the time limit, for a program that waits for a processor
_ORPHANS_STRETCH = max(4, os.cpu_count() or 1)  # the limit counts all of a program's threads
# Called while a run of this thread is under way. It may raise an exception, which ends the run.
interruption: ContextVar[Callable[[], None]] = ContextVar("interruption", default=lambda: None)


@cache
def stack_size() -> int:
    """In bytes, of the programs that are started from now on. They inherit our limit, so it raises that."""
    if sys.platform == "win32":
        return 0  # it is fixed when a program is linked
    import resource

    most = resource.getrlimit(resource.RLIMIT_STACK)[1]
    size = _STACK if most == resource.RLIM_INFINITY else min(_STACK, most)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_STACK, (size, most))
        return size
    return 0


def execute(
    command: Sequence[str], text: str, time_limit: float, folder: Path | None = None, **variables: str
) -> Execution:
    """Raises InputError if the command can't start. However it ends, its children are ended too."""
    stack_size()
    # With files in place of pipes, neither unread input nor a child that keeps the output open can block.
    with TemporaryFile() as given, TemporaryFile() as output, TemporaryFile() as errors:
        given.write(text.encode())
        given.seek(0)
        try:
            process = subprocess.Popen(
                command,
                stdin=given,
                stdout=output,
                stderr=errors,
                cwd=folder,
                env=os.environ | variables,
                start_new_session=True,
            )
        except FileNotFoundError:
            raise InputError("check.error.not_found", name=command[0]) from None
        except OSError as error:
            raise InputError("check.error.cannot_start", name=command[0], cause=error.strerror) from None
        _limit_work(process.pid, time_limit)
        family = _Family(process)
        stopped_by: Limit | None = None
        try:
            while not stopped_by:
                interruption.get()()
                ended = family.wait_a_moment()
                if _size(output) > MAX_OUTPUT or _size(errors) > _MAX_ERROR_OUTPUT:
                    stopped_by = "output-limit"
                elif ended:
                    break
                else:
                    stopped_by = family.limit_passed(time_limit)
            seconds, worked = family.age, family.worked
        finally:
            family.end()
        require_room()
        printed = printed_text(output)
        complaints = printed_text(errors, max(0, _size(errors) - _KEPT_ERROR_OUTPUT))
        return Execution(process.returncode, stopped_by, printed, complaints, seconds, worked=worked)


def _limit_work(pid: int, time_limit: float) -> None:
    """For when we are killed outright: otherwise we end it long before. Only Linux can set it."""
    if sys.platform == "linux":
        import resource

        seconds = ceil(_ORPHANS_STRETCH * time_limit) + 1
        with suppress(OSError, ValueError):  # it has ended, or has a lower limit already
            resource.prlimit(pid, resource.RLIMIT_CPU, (seconds, seconds))


class _Family:
    """A process and every descendant seen so far, including those that have left its group."""

    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        self._process, self._born = process, time.monotonic()
        self._cpu_seconds: dict[psutil.Process, float] = {}
        self._last_worked = 0.0
        self._root: psutil.Process | None = None
        with suppress(psutil.Error):  # it may have ended already
            self._root = psutil.Process(process.pid)

    @property
    def age(self) -> float:
        return time.monotonic() - self._born

    @property
    def worked(self) -> float:
        """As of the last look, which was a moment ago."""
        return min(self.age, sum(self._cpu_seconds.values()) + _POLL_SECONDS)

    def wait_a_moment(self) -> bool:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_POLL_SECONDS)
        return self._process.returncode is not None

    def limit_passed(self, time_limit: float) -> Limit | None:
        self._find_children()
        before, memory = sum(self._cpu_seconds.values()), 0
        for member in self._cpu_seconds:
            with suppress(psutil.Error):
                times = member.cpu_times()
                self._cpu_seconds[member] = times.user + times.system
                memory += member.memory_info().rss
        used, age = sum(self._cpu_seconds.values()), self.age
        if used > before:
            self._last_worked = age
        if memory > MAX_MEMORY:
            return "memory-limit"
        # On a busy machine the clock runs on while the program waits its turn, which is not its fault.
        held_up = used < time_limit and age - self._last_worked < 1 and age < _MOST_STRETCH * time_limit
        return "time-out" if age > time_limit and not held_up else None

    def _find_children(self) -> None:
        with suppress(psutil.Error):
            for member in [self._root, *self._root.children(recursive=True)] if self._root else []:
                self._cpu_seconds.setdefault(member, 0)

    def end(self) -> None:
        self._find_children()
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        for member in self._cpu_seconds:
            with suppress(psutil.Error):  # psutil checks that the id has not passed to another process
                member.kill()
        self._process.kill()
        self._process.wait()


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def printed_text(file: IO[bytes], start: int = 0) -> str:
    """What a program has written. Bytes that are no text are a wrong answer, and not a bad input."""
    file.seek(start)
    data = file.read(MAX_OUTPUT)
    # A cut through a letter would make all the rest look like another encoding.
    if start:
        data = data.partition(b"\n")[2] or data
    if file.read(1):
        data = data.rpartition(b"\n")[0] or data
    try:
        return decoded(data)
    except InputError:
        return data.decode("ascii", "backslashreplace")
