"""Short pieces of work, one at a time.

Threads that share the interpreter all finish late, and each call into NumPy or zlib hands it to another.
When they take turns, the slowest edits in a full room come back sooner.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

_PATIENCE = 0.2  # seconds; after that, work goes ahead beside whatever is being slow
_lock = Lock()


@contextmanager
def one_at_a_time(patience: float = _PATIENCE) -> Iterator[None]:
    granted = _lock.acquire(timeout=patience)
    try:
        yield
    finally:
        if granted:
            _lock.release()
