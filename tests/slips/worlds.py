"""Where a search may go in each exercise, stated apart from the solvers."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from tests.programs.exercises import ALL_EIGHT, SIDES, cells


@dataclass
class World:
    starts: set
    moves: Callable  # from a place, which is a tuple, to the next ones
    goals: set | None = None  # with none, the answer needs every place
    is_timed: bool = True  # whether the answer needs distances
    numbers: int = 2  # of a place

    @cached_property
    def distances(self):
        """As far as the nearest goal, and one step more."""
        found, layer, steps, is_last = {}, self.starts, 0, False
        while layer:
            found |= dict.fromkeys(layer, steps)
            if is_last:
                break
            is_last = bool(self.goals and self.goals & layer)
            layer, steps = {there for here in layer for there in self.moves(here)} - found.keys(), steps + 1
        return found


def _beside(allowed, ways=SIDES):
    return lambda cell: {(cell[0] + down, cell[1] + right) for down, right in ways} & allowed


def _maze(rows, free, ways=SIDES):
    allowed = cells(rows, free)
    return World({(0, 0)} & allowed, _beside(allowed, ways), {(len(rows) - 1, len(rows[0]) - 1)})


def _islands(rows):
    return World(cells(rows, "1"), _beside(cells(rows, "1")), is_timed=False)


def _spread(rows, source, waiting):
    return World(cells(rows, source), _beside(cells(rows, source, waiting)))


def _breaking(rows):
    def moves(place):
        beside = _beside(cells(rows, "0", "1"))(place)
        return {(r, c, walls) for r, c in beside if (walls := place[2] + int(rows[r][c])) < 2}

    return World({(0, 0, 0)}, moves, {(len(rows) - 1, len(rows[0]) - 1, k) for k in (0, 1)}, numbers=3)


def _line(n, k, is_timed=True):
    def moves(place):
        return {(x,) for x in (place[0] - 1, place[0] + 1, place[0] * 2) if 0 <= x <= 200_000}

    return World({(n,)}, moves, {(k,)}, is_timed, 1)


def _graph(start, edges):
    def moves(place):
        return {(b,) for edge in edges for a, b in (edge, edge[::-1]) if (a,) == place}

    return World({(start,)}, moves, is_timed=False, numbers=1)


def world_of(exercise, text):
    """None for the fire and the shark, whose searches are only compared with the right program's."""
    rows = text.splitlines()[1:]

    def numbers():
        return [[*map(int, line.split())] for line in text.splitlines()]

    return {
        "baekjoon-2178": lambda: _maze(rows, "1"),
        "programmers-1844": lambda: _maze(json.loads(text), 1),
        "leetcode-1091": lambda: _maze(json.loads(text), 0, ALL_EIGHT),
        "codewars-path-finder": lambda: _maze(json.loads(text).split("\n"), "."),
        "baekjoon-2206": lambda: _breaking(rows),
        "baekjoon-2667": lambda: _islands(rows),
        "leetcode-200": lambda: _islands(json.loads(text)),
        "baekjoon-7576": lambda: _spread(numbers()[1:], 1, 0),
        "leetcode-994": lambda: _spread(json.loads(text), 2, 1),
        "baekjoon-1697": lambda: _line(*numbers()[0]),
        "baekjoon-12851": lambda: _line(*numbers()[0]),
        "baekjoon-13549": lambda: _line(*numbers()[0], is_timed=False),
        "baekjoon-2606": lambda: _graph(1, numbers()[2:]),
        "baekjoon-1260": lambda: _graph(numbers()[0][2], numbers()[1:]),
    }.get(exercise, lambda: None)()
