"""Puzzles to look at and to test with."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import cycle, permutations
from random import Random
from typing import Any

from solvers.cutting import chunks
from solvers.exercise import Inputs
from solvers.states.generating import random_jugs, random_ladder, random_lock, random_tiles, with_two_swapped
from solvers.states.jugs import Jugs, empty_jugs
from solvers.states.ladder import Ladder
from solvers.states.lock import Lock, turns
from solvers.states.tiles import Tiles, estimate

Maker = Callable[[Random], Any]

BOUNDARIES = {
    "goal-not-listed": Ladder("cat", "dog", ("cot", "cog", "dot")),
    "start-listed": Ladder("cat", "dog", ("cat", "cot", "cog", "dog")),
    "open-already": Lock("0000", ("8888",)),
    "walled-in": Lock("0002", tuple(turns("0000"))),
    "even-jugs": empty_jugs(2, 6, amount=5),
    "in-order-already": Tiles((1, 2, 3, 4, 5, 6, 7, 8, 0), 3),
    "two-swapped": Tiles((2, 1, 3, 0), 2),
}
EXTREMES = (
    Ladder("a", "c", ("a", "b", "c")),
    Ladder("hot", "dog", ("hot", "dog", "cat")),
    Lock("0001", ("0000",)),
    Lock("0009", ("0001",)),
    Lock("5555", ("5554",)),
    Lock("8888", tuple(turns("8888"))),
    Tiles((1, 2, 3, 4, 5, 0, 6, 7, 8), 3),
    Tiles((1, 2, 3, 4, 5, 6, 7, 0, 8), 3),
)


def _few_tiles(random: Random) -> Tiles:
    tiles = random_tiles(random, *random.choice(((2, 2), (2, 3), (3, 2))), random.randint(1, 9))
    return with_two_swapped(tiles) if random.random() < 0.2 else tiles


def _complexity(puzzle: Any) -> tuple[int, ...]:
    match puzzle:
        case Ladder():
            return len(puzzle.start), len(puzzle.listed), 0
        case Lock():
            return len(puzzle.goal), len(puzzle.listed), puzzle.least_turns
        case Jugs():
            return len(puzzle.sizes), 0, sum(puzzle.sizes) + puzzle.amount + sum(puzzle.start)
    return len(puzzle.start), 0, estimate(puzzle, puzzle.start)


def _cuts(puzzle: Any) -> Iterator[Any]:
    if isinstance(puzzle, Ladder | Lock):
        yield from _with_shorter_words(puzzle)
        for cut in chunks(range(len(puzzle.listed))):
            yield replace(puzzle, listed=puzzle.listed[: cut[0]] + puzzle.listed[cut[-1] + 1 :])
    if isinstance(puzzle, Ladder):
        for word in puzzle.neighbors(puzzle.start):
            yield Ladder(word, puzzle.goal, tuple(each for each in puzzle.listed if each != word))
    elif isinstance(puzzle, Lock):
        yield from (replace(puzzle, goal=code) for code in turns(puzzle.goal))
    elif isinstance(puzzle, Jugs):
        for sizes in (puzzle.sizes[:2], puzzle.sizes[-2:], [max(1, size - 1) for size in puzzle.sizes]):
            yield empty_jugs(*sizes, amount=puzzle.amount)
        yield replace(puzzle, amount=puzzle.amount // 2)
    elif isinstance(puzzle, Tiles):
        yield from (Tiles(board, 2) for board in permutations(range(4)))
        in_order = replace(puzzle, start=puzzle.goal)
        yield from _within(in_order, 3)
        if puzzle.obstacle():
            yield with_two_swapped(in_order)
        yield from _within(puzzle, 3)


def _within(tiles: Tiles, slides: int) -> list[Tiles]:
    boards = dict.fromkeys([tiles.start])
    for _ in range(slides):
        boards |= dict.fromkeys(other for board in boards for other in tiles.neighbors(board))
    return [replace(tiles, start=board) for board in boards]


def _with_shorter_words(puzzle: Ladder | Lock) -> Iterator[Ladder | Lock]:
    for at in range(len(puzzle.goal)) if len(puzzle.goal) > 1 else ():
        start, goal, *rest = (
            word[:at] + word[at + 1 :] for word in (puzzle.start, puzzle.goal, *puzzle.listed)
        )
        listed = tuple(dict.fromkeys(rest))
        yield Ladder(start, goal, listed) if isinstance(puzzle, Ladder) else Lock(goal, listed)


def _smaller(puzzle: Any) -> Iterator[Any]:
    return (cut for cut in _cuts(puzzle) if _complexity(cut) < _complexity(puzzle))


def inputs_from(*makers: Maker) -> Inputs[Any]:
    return Inputs(
        BOUNDARIES, EXTREMES, lambda random: (make(random) for make in cycle(makers)), _smaller, _complexity
    )


def some_words(random: Random) -> Ladder:
    return random_ladder(random, random.randint(3, 5), random.randint(3, 20))


def nine_tiles(random: Random) -> Tiles:
    return random_tiles(random, 3, 3, random.randint(1, 11))


INPUTS = inputs_from(
    some_words,
    lambda random: random_lock(random, random.randint(1, 2), 6, random.randint(0, 4)),
    lambda random: random_jugs(random, random.choice((2, 2, 3)), 9),
    _few_tiles,
    nine_tiles,
)
