"""A map fills in part by part."""

from dataclasses import dataclass, field
from secrets import token_hex
from typing import Any

from bfslab.explore.chain import Chain
from bfslab.explore.maps import Map, Part, part_of
from solvers.analysis.measuring import Result

BUDGET = 60_000_000  # steps for one map
_QUOTAS = (40_000, 400_000, 1_500_000)  # steps in the first part, the second, and each later one


@dataclass
class Filling(Chain):
    map: Map
    results: list[Result] = field(default_factory=list)  # of its first cells
    steps: int = 0
    token: str = field(default_factory=lambda: token_hex(6))

    @property
    def is_full(self) -> bool:
        return len(self.results) == self.map.size

    @property
    def has_ended(self) -> bool:
        return self.is_full or self.steps >= BUDGET

    def next_call(self) -> tuple[Any, ...]:
        return part_of, self.map, len(self.results), _QUOTAS[min(self.parts, len(_QUOTAS) - 1)]

    def take(self, part: Part) -> None:
        self.results += part.results
        self.steps += part.steps
