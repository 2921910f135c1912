"""A run's parts as text, for another Python: a worker process, or the one that draws in a browser."""

import io
import pickle
from base64 import b64decode, b64encode
from dataclasses import fields
from typing import Any


def packed(run: Any, without: tuple[str, ...], **more: Any) -> str:
    parts = {each.name: getattr(run, each.name) for each in fields(run) if each.name not in without}
    return b64encode(pickle.dumps(parts | more)).decode()


def unpacked(text: str, *kinds: type) -> dict[str, Any]:
    """It is built of these plain records alone, so whatever a student's code put there, nothing runs."""
    known = {(kind.__module__, kind.__name__): kind for kind in kinds}

    class Reader(pickle.Unpickler):
        def find_class(self, module: str, name: str) -> type:
            return known[module, name]

    parts: dict[str, Any] = Reader(io.BytesIO(b64decode(text))).load()
    return parts
