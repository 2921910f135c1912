"""Numbers as compact text, as assets/player/core/packing.js reads and writes it."""

import zlib
from base64 import b64decode, b64encode

import numpy as np

from solvers.tracing.trace import Column

_LEVEL = 3  # higher levels take twice as long to save a tenth


def packed_bytes(data: bytes) -> str:
    return b64encode(zlib.compress(data, _LEVEL)).decode()


def packed_column(column: Column) -> str:
    """Steps stay close to the step before, so their differences compress well."""
    if column.dtype.kind == "f":  # costs with decimals, which the player tells by their width
        return packed_bytes(column.astype("<f8").tobytes())
    if column.itemsize > 4 and np.abs(column).max(initial=0) >= 2**31:
        raise OverflowError("the player holds numbers of 32 bits")
    return packed_bytes(np.diff(column, prepend=np.int32(0)).astype("<i4", copy=False).tobytes())


def unpacked_bytes(text: str, length: int) -> bytes:
    """Exactly this many bytes. Raises ValueError, without inflating more than that."""
    try:
        data = zlib.decompressobj().decompress(b64decode(text), length + 1)
    except zlib.error as error:
        raise ValueError("the data is damaged") from error
    if len(data) != length:
        raise ValueError(f"expected {length} bytes")
    return data
