"""Chases to explore, all within the judge's range."""

from dataclasses import replace
from typing import cast

from solvers.candidates import Candidates
from solvers.family import Family, Figure, Sweep
from solvers.hide_and_seek.puzzle import JUDGE_MAX, Chase

_POSITIONS = range(JUDGE_MAX + 1)
_NOWHERE = -1


def _sweeps(chase: Chase, starts: range, targets: range) -> list[Sweep[Chase]]:
    """The line that is long enough for the last K changes no answer for the others."""

    def sweep(n: int) -> Sweep[Chase]:
        end = replace(chase, n=n, k=targets[-1]).limit
        endless = replace(chase, n=n, k=_NOWHERE, line_end=end)
        return Sweep(endless, range(n, n + 1), lambda position: (n, cast(int, position)))

    return [*map(sweep, starts)]


def _figures(chase: Chase) -> dict[str, Figure]:
    return {"routes": lambda further, steps: further["routes"]} if chase.question == "routes" else {}


_PAIRS = Family[Chase](
    axes=("n", "k"),
    extent=lambda chase: (_POSITIONS, _POSITIONS),
    members=lambda chase, n, k: [replace(chase, n=n, k=k)],
    colors=("answer", "work", "peak", "mistake"),
    windows=((20, 40), (10, 20), (50, 100)),
    home=lambda chase: (chase.n, chase.k),
    sweeps=_sweeps,
    figures=_figures,
)

FAMILIES = {
    "pairs": _PAIRS,
    "every-k": replace(
        _PAIRS,
        colors=("answer",),
        windows=((1, len(_POSITIONS)), (1, 10_000), (1, 1000), (1, 100)),
        home=lambda chase: (0, 0),
        figures=lambda chase: {},
        charted=True,
    ),
}
CANDIDATES = Candidates[Chase](
    range(1, 10_001),
    100,
    lambda chase, most: [most + 1] * 2,
    lambda chase, most, pair: replace(chase, n=pair[0], k=pair[1]),
)
