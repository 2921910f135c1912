"""The number line's pictures: in one row, wrapped, or, when it is long, as shares of its stretches."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from math import ceil

from bfslab.problems.hide_and_seek.results import move_between
from bfslab.scene.layout import Panel, Picture
from bfslab.scene.wave import LONG_LINE, Landing, Wave
from solvers.hide_and_seek.puzzle import Chase
from solvers.messages import message

ONE_ROW = 32  # the most positions whose digits still fit side by side
_ROW_LENGTHS = (5, 10, 20, 50, 100, 200, 500, 1000, 2000)  # round, so that a position is easy to find
_SHORT_WALK = 4  # moves
_MOST_LANDINGS = 400
_BENDS = 16  # points along a long walk, which is a curve on a logarithmic axis


def pictures_of(
    chase: Chase, length: int, least: int, deepest: int, route: list[int], tabled: bool
) -> tuple[Picture, ...]:
    """`least` is the lowest position that the run reaches, and `deepest` the most seconds."""
    across = next((row for row in _ROW_LENGTHS if row * row >= 0.8 * length), _ROW_LENGTHS[-1])
    wrapped = Panel(-(-length // across), across, deepest, kind="line", corner="cell", suffix="seconds")
    line = Panel(1, length, deepest, kind="line", share=0.28, suffix="seconds", title=message("line"))
    layers = Panel(
        deepest + 1, length, deepest, kind="layers", digits="cell", share=0.72, title=message("positions")
    )
    if length > LONG_LINE:
        wave = _wave(chase, length, least, route)
        line = replace(line, title=message("shares"))
        layers = replace(layers, wave=wave, title=message("doubling" if wave.doubling else "layers"))
    elif length > ONE_ROW:
        line, layers = replace(wrapped, share=0.55, corner="", title=line.title), replace(layers, share=0.45)
    queued, beyond = ["queued"] * (not tabled), ["beyond"] * (length > chase.limit + 1)
    legend = ("distance", *queued, "current", "route", *beyond)
    both, alone = Picture("layers", (line, layers), legend), Picture("line", (wrapped,), legend)
    return (alone, both) if tabled and length <= LONG_LINE else (both, alone)


def _wave(chase: Chase, length: int, least: int, route: list[int]) -> Wave:
    """With no room for two jumps, the chase is mostly a walk, which is straight on a plain axis."""
    doubling = any(times > 1 for times, _ in chase.formulas) and length > 4 * (chase.n + 1)
    first = (1 << least.bit_length()) // 4 if doubling and least > 16 else 0
    landings = [*_landings(chase, route)] if route else []
    return Wave(
        first, doubling, (*landings[: -1 : ceil(len(landings) / _MOST_LANDINGS) or 1], *landings[-1:])
    )


def _landings(chase: Chase, route: list[int]) -> Iterator[Landing]:
    """A long walk is named once, at its end, and so are free jumps in a row."""
    yield Landing(0, route[0], False, _numeral(route[0]))
    taken = seconds = 0
    for move, run in groupby(move_between(here, there, chase) for here, there in pairwise(route)):
        count, jump = sum(1 for _ in run), move.startswith("×")
        cost = chase.jump_seconds if jump else 1
        together = not cost or (not jump and count > _SHORT_WALK)
        name = move if not together else f"{count:,} × {move}" if cost else f"×{int(move[1:]) ** count}"
        for made in reversed(range(count, 0, -1 if jump else -ceil(count / _BENDS))):
            position = route[taken + made]
            label = f"{_numeral(position)} ({name})" if made == count or not together else ""
            yield Landing(seconds + cost * made, position, jump, label)
        taken, seconds = taken + count, seconds + cost * count


def _numeral(position: int) -> str:
    return f"{position:,}" if position >= 10_000 else str(position)
