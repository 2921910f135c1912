"""A search goes on part by part."""

from dataclasses import dataclass
from typing import Any

from bfslab.explore.chain import Chain
from bfslab.explore.worst.search import Worst, climbed_on
from solvers.analysis.climbing import Climb

_QUOTAS = (30_000, 200_000, 600_000, 1_400_000)  # steps in the first parts; the last serves on


@dataclass
class Searching(Chain):
    worst: Worst
    climb: Climb

    @property
    def has_ended(self) -> bool:
        return self.climb.share >= 1

    def next_call(self) -> tuple[Any, ...]:
        return climbed_on, self.worst, self.climb, _QUOTAS[min(self.parts, len(_QUOTAS) - 1)]

    def take(self, part: Climb) -> None:
        self.climb = part
