"""Random puzzles of each kind."""

from dataclasses import replace
from random import Random
from typing import Any

from solvers.states.jugs import Jugs, empty_jugs
from solvers.states.ladder import Ladder
from solvers.states.lock import Lock, turns
from solvers.states.tiles import Tiles, swapped


def random_ladder(random: Random, length: int, count: int, letters: str = "abcde") -> Ladder:
    """Most words are one change from an earlier one, so that there are ladders to find."""
    words = dict.fromkeys(["".join(random.choices(letters, k=length))])
    while len(words) < min(count + 2, len(letters) ** length):
        word = random.choice([*words][-4:] if random.random() < 0.7 else [*words])
        at = random.randrange(length)
        changed = word[:at] + random.choice(letters) + word[at + 1 :]
        words[changed if random.random() < 0.9 else "".join(random.choices(letters, k=length))] = None
    start, *listed = words
    goal = random.choice(listed[len(listed) // 2 :])
    listed.remove(goal if random.random() < 0.1 else listed[0] if random.random() < 0.1 else listed[-1])
    return Ladder(start, goal, tuple(random.sample(listed, len(listed))))


def random_lock(random: Random, wheels: int, most_turns: int, dead: int) -> Lock:
    """The dead codes lie near the ways to the goal."""
    way = ["0" * wheels]
    for _ in range(random.randint(1, most_turns)):
        way.append(random.choice([code for code in turns(way[-1]) if code not in way] or way))
    near = sorted({code for each in way for code in turns(each)} - {way[-1]})
    return Lock(way[-1], tuple(random.sample(near, min(dead, len(near)))))


def random_jugs(random: Random, count: int, largest: int) -> Jugs:
    sizes = sorted(random.sample(range(2, largest + 1), count))
    return empty_jugs(*sizes, amount=random.randint(1, sizes[-1] - 1))


def random_tiles(random: Random, height: int, width: int, slides: int) -> Tiles:
    """Slid out of order, so that it can be solved."""
    tiles = Tiles((*range(1, height * width), 0), width)
    way: list[Any] = [tiles.start]
    for _ in range(slides):
        way.append(random.choice([board for board in tiles.neighbors(way[-1]) if board not in way[-2:]]))
    return replace(tiles, start=way[-1])


def with_two_swapped(tiles: Tiles) -> Tiles:
    """The twin that can't be solved, if this one can."""
    return replace(tiles, start=swapped(tiles.start, 1, 2))


def another_like(puzzle: Any, random: Random) -> Any:
    """Of the same kind, and small enough to follow."""
    match puzzle:
        case Ladder():
            return random_ladder(random, 3, 12)
        case Lock():
            return random_lock(random, len(puzzle.goal), 6, random.randint(3, 6))
        case Jugs():
            return random_jugs(random, len(puzzle.sizes), 11)
    return random_tiles(random, max(puzzle.height, 2), max(puzzle.width, 2), random.randint(3, 9))
