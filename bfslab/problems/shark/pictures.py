"""The shark's pictures: the search for one meal, the world that widens, and the whole swim."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import cast

from bfslab.problems.shark.results import Meal
from bfslab.scene.effects import NONE
from bfslab.scene.layout import Chart, Panel, Picture
from bfslab.scene.palette import SCALES
from bfslab.scene.shapes import Shapes
from solvers.messages import message
from solvers.shark.puzzle import BIGGEST_FISH, FIRST_SIZE, SHARK, WATER, Sea
from solvers.shark.solvers import whole_sea
from solvers.steps import Cell, Push, Start

# By the least size that has it. Past the biggest fish, growing opens nothing, so sizes share a color.
SIZE_COLORS = dict(enumerate(SCALES["size"], FIRST_SIZE)) | {7: "#4f3fb0", 10: "#2470c2", 15: "#0f8b98"}
_LIGHT_SIZES = 4  # up to here a color takes dark digits
_LANES = 0.36  # of a cell: the width over which the trails of different sizes lie side by side


@dataclass(frozen=True)
class Growth:
    """What one more size brings, in numbers of cells."""

    step: int
    edible: list[int]
    opened: list[int]


def color_of(size: int) -> str:
    sizes = list(SIZE_COLORS)
    return f"size_{sizes[bisect_right(sizes, size) - 1]}"


def reach_of(sea: Sea) -> list[int]:
    """For each cell, the least size at which the shark can swim there. Only growing opens a way."""
    fish, least = sea.numbers() | {sea.shark: WATER}, [NONE] * len(sea.rows) ** 2
    for size in range(BIGGEST_FISH, FIRST_SIZE - 1, -1):
        for step in whole_sea(sea, fish, sea.shark, size):
            if isinstance(step, (Start, Push)):
                least[sea.space.number(cast(Cell, step.cell))] = size
    return least


def growths_of(sea: Sea, eaten: list[Meal], reach: list[int]) -> list[Growth]:
    """An eaten fish was smaller than the shark then, so every fish of its old size is still there."""
    numbers = [WATER if number == SHARK else number for number in sea.numbers().values()]
    return [
        Growth(
            meal.step + 1,
            [cell for cell, fish in enumerate(numbers) if meal.size <= fish < meal.size_after],
            [cell for cell, size in enumerate(reach) if meal.size < size <= meal.size_after],
        )
        for meal in eaten
        if meal.size_after != meal.size
    ]


def pictures_of(sea: Sea, eaten: list[Meal], growths: list[Growth], farthest: int) -> tuple[Picture, ...]:
    last = eaten[-1].size_after if eaten else FIRST_SIZE
    moments = tuple(_moments(sea, growths))
    distance = Panel(*sea.shape, high=farthest, digits="", corner="distance")
    sized = Panel(*sea.shape, 0, scale="size", digits="", search=False)
    growth = replace(
        sized, high=BIGGEST_FISH, low=FIRST_SIZE, layer="growth", up_to="size", title=message("growth")
    )
    journey = replace(sized, layer="journey", title=message("journey"))
    legend = ("edible", "passable", "blocking", "distance", "queued", "route")
    reached = [*map(color_of, range(FIRST_SIZE, min(last, BIGGEST_FISH) + 1))]
    swum = dict.fromkeys(color_of(meal.size) for meal in eaten)
    return (
        Picture("distance", (distance,), legend, moments),
        Picture("growth", (growth,), (*reached, "out_of_reach", "blocking"), moments, charted=True),
        Picture(
            "journey", (journey,), (*swum, "order", "blocking"), tuple(_journey(sea, eaten)), charted=True
        ),
    )


def _moments(sea: Sea, growths: list[Growth]) -> Iterator[Shapes]:
    side = len(sea.rows)
    for growth in growths:
        opened, edible = ([divmod(cell, side) for cell in cells] for cells in (growth.opened, growth.edible))
        if opened:
            yield Shapes("patches", "new", opened, [growth.step] * len(opened), passing=True)
        if edible:
            yield Shapes("rings", "new", edible, [growth.step] * len(edible), passing=True)


def _journey(sea: Sea, eaten: list[Meal]) -> Iterator[Shapes]:
    side, numbered = len(sea.rows), list(enumerate(eaten, 1))
    stages = [(color, [*own]) for color, own in groupby(numbered, lambda each: color_of(each[1].size))]
    for index, (color, own) in enumerate(stages):
        lane = round(_LANES * (index + 0.5) / len(stages) - _LANES / 2, 2)
        swum = [
            (own[0][1].swim[0], own[0][1].step),
            *((cell, meal.step) for _, meal in own for cell in meal.swim[1:]),
        ]
        spots = [(cell // side + lane, cell % side + lane) for cell, _ in swum]
        yield Shapes("trail", color, spots, [step for _, step in swum])
    if eaten:
        yield Shapes("discs", "white", [sea.shark], [eaten[0].step], labels=["S"])
    for color, own in stages:
        spots, steps = [(meal.row, meal.column) for _, meal in own], [meal.step for _, meal in own]
        ink = "digit" if own[0][1].size <= _LIGHT_SIZES else "white"
        yield Shapes("discs", color, spots, steps, labels=[number for number, _ in own], ink=ink)


def chart_of(eaten: list[Meal]) -> Chart:
    """A meal that makes the shark grow stands at the foot of the rise, in the color of its disc."""
    sizes = [meal.size for meal in eaten]
    last = eaten[-1].size_after if eaten else FIRST_SIZE
    times, steps = [meal.total for meal in eaten], [meal.step for meal in eaten]
    return Chart("growth", times, sizes, [*map(color_of, sizes)], steps, FIRST_SIZE, last, "size")
