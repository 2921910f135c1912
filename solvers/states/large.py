"""Puzzles at the judges' full size, and their answers with no steps."""

from random import Random
from string import ascii_lowercase
from typing import Any

from solvers.exercise import Large
from solvers.states.generating import random_tiles, with_two_swapped
from solvers.states.ladder import Ladder
from solvers.states.lock import Lock, turns
from solvers.states.puzzle import Puzzle
from solvers.states.tiles import Tiles, swapped

HARDEST = Tiles((8, 6, 7, 2, 5, 4, 3, 0, 1), 3)
_TO_HARDEST = "8741236874153687415368741532865"  # the tiles to slide, on a shortest way from the goal


def _long_ladder(count: int) -> Ladder:
    """Each word changes the letter after the one that the word before it changed."""
    random, words = Random(count), ["a" * 10]
    while len(words) <= count:
        word, at = words[-1], len(words) % 10
        words.append(word[:at] + random.choice(ascii_lowercase.replace(word[at], "")) + word[at + 1 :])
    return Ladder(words[0], words[-1], tuple(random.sample(words[1:], count)))


def _dense_ladder(count: int) -> Ladder:
    """The numbers from 1 in base 4, so that many ladders are equally short."""
    words = ["".join("abcd"[number >> 2 * at & 3] for at in range(7)) for number in range(count + 1)]
    return Ladder(words[0], words[-1], tuple(Random(count).sample(words[1:], count)))


def large_ladders(most: int) -> tuple[Large[Any], ...]:
    return Large("dense", _dense_ladder, most), Large("long", _long_ladder, most)


def _far_lock(count: int) -> Lock:
    codes = [f"{number:04}" for number in Random(0).sample(range(1, 10_000), 501) if number != 5555]
    return Lock("5555", tuple(codes[:count]))


def _shut_lock(count: int) -> Lock:
    return Lock("5555", tuple(dict.fromkeys([*turns("5555"), *_far_lock(count).listed]))[:count])


def out_of_order(moves: int) -> Tiles:
    """An 8-puzzle that takes just so many moves."""
    board = HARDEST.goal
    for tile in map(int, _TO_HARDEST[:moves]):
        board = swapped(board, 0, tile)
    return Tiles(board, 3)


LARGE_LOCKS: tuple[Large[Any], ...] = (Large("far", _far_lock, 500), Large("shut", _shut_lock, 500))
LARGE_TILES: tuple[Large[Any], ...] = (
    Large("shuffled", out_of_order, len(_TO_HARDEST)),
    Large("swapped", lambda _: with_two_swapped(random_tiles(Random(0), 3, 3, 20)), 1),
)


def plain(puzzle: Puzzle) -> int:
    layer, seen, distance = set(puzzle.starts), set(puzzle.starts), 0
    while layer and not any(map(puzzle.is_goal, layer)):
        layer = {other for state in layer for other in puzzle.neighbors(state)} - seen
        seen |= layer
        distance += 1
    return distance if layer else -1
