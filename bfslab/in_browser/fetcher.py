"""Gets a payload's parts where there is one thread, and nothing can be stopped."""

from collections.abc import Callable
from typing import Any

from cachetools import LRUCache

from bfslab.jobs.cache import key_of
from bfslab.jobs.job import Job
from bfslab.jobs.sizes import cells_in
from bfslab.model.setup import Setup
from bfslab.payload.fetcher import Immediate
from bfslab.payload.scenes import packed_scene
from solvers.messages import InputError

MOST_SIDE = 400
_MOST_CELLS = 200_001  # of any shape, such as the longest line of hide and seek
_AWAITED = object()
_known: LRUCache[bytes, Any] = LRUCache(32)
_scenes: LRUCache[bytes, Any] = LRUCache(4)


def check_size(puzzle: Any) -> None:
    """Raises InputError."""
    if (cells := cells_in(puzzle)) > _MOST_CELLS:
        raise InputError("site.error.too_large", cells=cells, limit=_MOST_CELLS - 1)


class Stepwise(Immediate):
    """Remembers its results. What only the Work tab shows waits for the next asking."""

    def get(self, slot: str, function: Callable[..., Any], *arguments: Any, light: bool = False) -> Any:
        key = key_of(function, arguments)
        if key not in _known and slot.startswith(("work", "sizes")):
            _known[key], self.pending[slot] = _AWAITED, Job()
            return None
        if _known.get(key, _AWAITED) is _AWAITED:
            _known[key] = super().get(slot, function, *arguments)
        return _known[key]

    def scene(self, slot: str, setup: Setup, solver: str) -> Any:
        key = key_of(packed_scene, (setup.problem_name, setup.puzzle, solver))
        if key not in _scenes:
            try:
                check_size(setup.puzzle)
            except InputError as error:
                self.failure, self.pending[slot] = error, Job(failed=True)
                return None
            _scenes[key] = super().scene(slot, setup, solver)
        return _scenes[key]
