"""A job's result as it is kept, and the bulk that a browser fetches by its digest."""

import pickle
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any
from weakref import WeakValueDictionary

from solvers.messages import InputError


@dataclass(frozen=True)
class WithBulk:
    """What a job returns if most of its result is bytes that only a browser reads."""

    value: Any
    bulk: bytes


@dataclass(frozen=True, eq=False)
class StoredResult:
    pickled: bytes  # so that its size is known, and no visitor can change another's
    bulk: bytes = b""
    digest: str = ""  # of the bulk
    is_error: bool = False  # then what is pickled is the InputError that the job raised

    @classmethod
    def of_error(cls, error: InputError) -> "StoredResult":
        return cls(pickle.dumps(error), is_error=True)

    @classmethod
    def of(cls, returned: Any) -> "StoredResult":
        if not isinstance(returned, WithBulk):
            return cls(pickle.dumps(returned))
        digest = blake2b(returned.bulk, digest_size=16).hexdigest()
        return cls(pickle.dumps(returned.value), returned.bulk, digest)


_offered: WeakValueDictionary[str, StoredResult] = WeakValueDictionary()


def offer(result: StoredResult) -> str:
    """The digest under which its bulk can be had, for as long as the cache or its job holds the result."""
    _offered[result.digest] = result
    return result.digest


def offered_bulk(digest: str) -> bytes | None:
    result = _offered.get(digest)
    return result.bulk if result else None
