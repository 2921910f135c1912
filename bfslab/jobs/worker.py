"""A process that does one heavy job, and the server's end of the pipes to it."""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bfslab.jobs.results import StoredResult
from solvers.messages import InputError

_REPORT_EVERY = 0.2  # seconds
BRIEF_NICE, LONG_NICE = 3, 10  # other visitors' edits come first, and then brief jobs


@contextmanager
def started(long: bool) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(
        [sys.executable, "-m", __name__, str(LONG_NICE if long else BRIEF_NICE)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[2],  # so that a clone works without being installed
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # NumPy would start a thread for each core
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),  # Windows has no `nice`
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def reports(process: subprocess.Popen[bytes], call: Any) -> Iterator[float | StoredResult]:
    """Gives the worker its call, and yields its progress and its result. Raises EOFError if it dies."""
    assert process.stdin and process.stdout
    pickle.dump(call, process.stdin)
    process.stdin.flush()
    while True:
        yield pickle.load(process.stdout)


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(int(sys.argv[1]))
    function, arguments = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_server, daemon=True).start()
    reported = 0.0

    def progress(count: float) -> None:
        nonlocal reported
        if time.monotonic() - reported > _REPORT_EVERY:
            reported = time.monotonic()
            _send(count)

    try:
        _send(StoredResult.of(function(*arguments, progress=progress)))
    except InputError as error:
        _send(StoredResult.of_error(error))
    os._exit(0)  # freeing millions of objects one by one would only keep the next job waiting


def _send(report: float | StoredResult) -> None:
    pickle.dump(report, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _end_with_server() -> None:
    """The server holds the other end of standard input, so it closes however the server ends."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    main()
