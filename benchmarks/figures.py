"""A measurement beside its baseline, and ways to take the two in turns."""

import gc
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np

HEADER = "| Work | BFS Lab | Baseline | Result | Target | Holds |\n|---|---|---|---|---|---|"


@dataclass(frozen=True)
class Figure:
    """With a baseline, `at_most` bounds the ratio to it. Without one, it bounds the value."""

    work: str
    value: float
    unit: str
    baseline: float | None = None
    against: str = ""
    at_most: float | None = None
    faster: float | None = None  # the least that the baseline may be, in multiples of the value

    @property
    def result(self) -> float:
        if self.baseline is None:
            return self.value
        return self.baseline / self.value if self.faster else self.value / self.baseline

    @property
    def holds(self) -> bool | None:
        if self.faster:
            return self.result >= self.faster
        return None if self.at_most is None else self.result <= self.at_most

    def __str__(self) -> str:
        baseline = result = target = ""
        if self.baseline is not None:
            baseline = f"{self._amount(self.baseline)}, {self.against}"
            result = f"{self.result:.2f}×{' faster' if self.faster else ''}"
        if self.faster:
            target = f"≥ {self.faster:g}× faster"
        elif self.at_most is not None:
            target = f"≤ {self.at_most:g}×" if baseline else f"≤ {self._amount(self.at_most)}"
        verdict = {True: "yes", False: "**no**", None: ""}[self.holds]
        return f"| {' | '.join([self.work, self._amount(self.value), baseline, result, target, verdict])} |"

    def _amount(self, value: float) -> str:
        digits = 0 if abs(value) >= 100 or value == int(value) else 1
        return f"{value:,.{digits}f} {self.unit}".strip()


def p95(samples: Sequence[float]) -> float:
    return float(np.percentile(samples, 95))


def in_turns(rounds: int, *measures: Callable[[], float]) -> list[float]:
    """The median of each. Taking turns spreads the machine's other work over all of them."""
    samples = [[measure() for measure in measures] for _ in range(rounds)]
    return [median(column) for column in zip(*samples, strict=True)]


def milliseconds(function: Callable[..., object], *arguments: object) -> float:
    gc.collect()  # or this call would pay for the garbage of the last
    started = time.perf_counter()
    function(*arguments)
    return 1000 * (time.perf_counter() - started)


def require(condition: bool, fault: str) -> None:
    """The time of a wrong result is worth nothing."""
    if not condition:
        raise RuntimeError(fault)
