"""A process that does one heavy job, and the server's end of the pipes to it."""

import os
import pickle
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bfslab.jobs.results import StoredResult
from solvers.messages import InputError

_REPORT_EVERY = 0.2  # seconds
BRIEF_NICE, LONG_NICE = 3, 10  # other visitors' edits come first, and then brief jobs
# Windows has neither `nice` nor that kind of process group.
_WINDOWS_FLAGS = sum(
    getattr(subprocess, name, 0) for name in ("BELOW_NORMAL_PRIORITY_CLASS", "CREATE_NEW_PROCESS_GROUP")
)
_sending = threading.Lock()


@contextmanager
def started(long: bool) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(
        [sys.executable, "-m", __name__, str(LONG_NICE if long else BRIEF_NICE)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[2],  # so that a clone works without being installed
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # NumPy would start a thread for each core
        process_group=None if sys.platform == "win32" else 0,  # Ctrl-C would print a traceback here
        creationflags=_WINDOWS_FLAGS,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def reports(process: subprocess.Popen[bytes], call: Any) -> Iterator[float | StoredResult]:
    """Gives the worker its call, and yields its progress and its result. Raises EOFError if it dies."""
    assert process.stdin and process.stdout
    pickle.dump(call, process.stdin)
    process.stdin.close()
    while True:
        yield pickle.load(process.stdout)


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(int(sys.argv[1]))
    function, arguments = pickle.load(sys.stdin.buffer)
    count = 0.0

    def progress(done: float) -> None:
        nonlocal count
        count = done

    def keep_reporting() -> None:
        """Also with no news, since a report that fails is how the worker learns that the server has gone.

        To wait for the end of standard input would block the loading of compiled libraries on Windows.
        """
        while True:
            time.sleep(_REPORT_EVERY)
            _send(count)

    threading.Thread(target=keep_reporting, daemon=True).start()
    status = 1
    try:
        try:
            _send(StoredResult.of(function(*arguments, progress=progress)))
        except InputError as error:
            _send(StoredResult.of_error(error))
        status = 0
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(status)  # freeing millions of objects one by one would only keep the next job waiting


def _send(report: float | StoredResult) -> None:
    with _sending:
        try:
            pickle.dump(report, sys.stdout.buffer)
            sys.stdout.buffer.flush()
        except OSError:
            os._exit(1)


if __name__ == "__main__":
    main()
