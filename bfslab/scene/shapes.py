"""Marks over a grid that a view lays out once. The player and exported pictures only draw them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Shapes:
    """Marks of one kind and color. A trail is a line through its spots, and patches are striped cells."""

    kind: Literal["trail", "discs", "rings", "patches"]
    color: str
    spots: Sequence[tuple[float, float]]  # rows and columns
    steps: Sequence[int]  # rising: each spot shows from its step on
    passing: bool = False  # whether it shows at that step only
    labels: Sequence[int | str] = ()  # of discs
    ink: str = "digit"

    def shown_at(self, step: int) -> list[int]:
        """The indexes of the spots."""
        return [
            index for index, own in enumerate(self.steps) if own == step or (own < step and not self.passing)
        ]
