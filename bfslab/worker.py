"""A process that does one heavy job: `python -m bfslab.worker`. bfslab/jobs.py starts it."""

import os
import pickle
import sys
import threading
import time
from typing import Any

_REPORT_EVERY = 0.2  # seconds


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(10)  # other visitors' edits come first
    function, arguments = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_server, daemon=True).start()
    reported = 0.0

    def progress(count: float) -> None:
        nonlocal reported
        if time.monotonic() - reported > _REPORT_EVERY:
            reported = time.monotonic()
            _send("progress", count)

    _send("result", pickle.dumps(function(*arguments, progress=progress)))
    os._exit(0)  # freeing millions of objects one by one would only keep the next job waiting


def _send(kind: str, value: Any) -> None:
    pickle.dump((kind, value), sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _end_with_server() -> None:
    """The server holds the other end of standard input, so it closes however the server ends."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    main()
