"""Results of jobs, under a digest of the call, within a bound in bytes."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import is_dataclass
from hashlib import blake2b
from typing import Any
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from bfslab.jobs.results import StoredResult

# Two caches, or a class's edits would push out in seconds what took long to make.
QUICK_CACHE_BYTES, COSTLY_CACHE_BYTES = 2 * 1024 * 1024, 48 * 1024 * 1024
_ENTRY_BYTES = 500  # what a key and its place in the cache cost


class Results(LRUCache[bytes, StoredResult]):
    @staticmethod
    def getsizeof(value: StoredResult) -> int:
        return len(value.pickled) + len(value.bulk) + _ENTRY_BYTES


_lock = threading.Lock()
_quick_results, _costly_results = Results(QUICK_CACHE_BYTES), Results(COSTLY_CACHE_BYTES)
_digests: WeakKeyDictionary[Any, bytes] = WeakKeyDictionary()


def key_of(function: Callable[..., Any], arguments: tuple[Any, ...]) -> bytes:
    return _digest((function.__module__, function.__name__, *map(_identity, arguments)))


def remembered(key: bytes) -> StoredResult | None:
    with _lock:
        return _quick_results.get(key) or _costly_results.get(key)


def remember(key: bytes, data: StoredResult, costly: bool) -> bool:
    """False if the result is too large to keep."""
    results = _costly_results if costly else _quick_results
    with _lock, suppress(ValueError):
        results[key] = data
        return True
    return False


def _digest(value: object) -> bytes:
    return blake2b(repr(value).encode(), digest_size=16).digest()


def _identity(argument: Any) -> bytes:
    """A frozen dataclass keeps its digest, or each poll would spell out a board of a million cells."""
    if is_dataclass(argument):
        with suppress(TypeError):  # it has no hash, so it may change
            return _digests.get(argument) or _digests.setdefault(argument, _digest(argument))
    return _digest(argument)
