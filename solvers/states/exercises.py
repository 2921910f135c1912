"""The judges' word ladders, lock and 8-puzzle."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from solvers.exercise import Exercise, Form
from solvers.sites import LEETCODE
from solvers.states.generating import random_ladder, random_lock
from solvers.states.inputs import inputs_from, nine_tiles, some_words
from solvers.states.ladder import Ladder
from solvers.states.large import LARGE_LOCKS, LARGE_TILES, large_ladders
from solvers.states.lock import Lock
from solvers.states.tiles import Tiles
from solvers.text.strict import Lines, in_lines, json_arguments


def _ladders(*names: str) -> Form[Any]:
    form = json_arguments(**dict(zip(names, (str, str, [str]), strict=True))).of(
        lambda given: Ladder(given[0], given[1], tuple(given[2])),
        lambda ladder: [ladder.start, ladder.goal, [*ladder.listed]],
    )
    return replace(form, holds=lambda puzzle: isinstance(puzzle, Ladder))


def _ladder_limits(letters: range, words: range) -> Callable[[Any], bool]:
    return lambda ladder: (
        len(ladder.start) in letters
        and len(ladder.listed) == len(ladder.words) in words
        and ladder.start != ladder.goal
        and bool(re.fullmatch("[a-z]+", "".join((ladder.start, ladder.goal, *ladder.listed))))
    )


def _take_tiles(lines: Lines) -> Tiles:
    rows = [lines.numbers(**dict.fromkeys("ABC", range(9))) for _ in range(3)]
    return Tiles(tuple(tile for row in rows for tile in row), 3)


_LOCKS: Form[Any] = json_arguments(deadends=[str], target=str).of(
    lambda given: Lock(given[1], tuple(given[0])),
    lambda lock: [[*lock.listed], lock.goal],
    lambda puzzle: isinstance(puzzle, Lock),
)

EXERCISES: tuple[Exercise[Any], ...] = (
    Exercise(
        "programmers-43163",
        _ladders("begin", "target", "words"),
        _ladder_limits(range(3, 11), range(3, 51)),
        sample='["cat", "dog", ["cot", "bat", "cog", "bag", "dot", "bog", "dog"]]',
        level="line",
        rank=11,
        output=lambda solved: max(solved.answer, 0),
        inputs=inputs_from(some_words),
        large=large_ladders(50),
        function="solution",
        url="https://school.programmers.co.kr/learn/courses/30/lessons/43163",
    ),
    Exercise(
        "leetcode-127",
        _ladders("beginWord", "endWord", "wordList"),
        _ladder_limits(range(1, 11), range(1, 5001)),
        sample='["cold", "warm", ["cord", "bold", "card", "word", "ward", "worm", "wore", "warm"]]',
        level="line",
        rank=12,
        output=lambda solved: solved.answer + 1,
        inputs=inputs_from(some_words, lambda random: random_ladder(random, random.randint(1, 2), 4)),
        large=large_ladders(5000),
        function="ladderLength",
        site=LEETCODE,
        url="https://leetcode.com/problems/word-ladder/",
    ),
    Exercise(
        "leetcode-752",
        _LOCKS,
        lambda lock: len(lock.goal) == 4 and 1 <= len(lock.listed) <= 500 and lock.goal not in lock.dead,
        sample='[["0100", "0010", "1100"], "0110"]',
        level="line",
        rank=13,
        inputs=inputs_from(lambda random: random_lock(random, 4, 5, random.randint(1, 12))),
        large=LARGE_LOCKS,
        function="openLock",
        site=LEETCODE,
        url="https://leetcode.com/problems/open-the-lock/",
    ),
    Exercise(
        "baekjoon-1525",
        in_lines(
            _take_tiles,
            lambda tiles: tiles.written() + "\n",
            lambda puzzle: isinstance(puzzle, Tiles) and len(puzzle.start) == 9,
        ),
        lambda tiles: True,
        sample="4 1 3\n7 2 5\n0 8 6",
        level="state",
        rank=4,
        inputs=inputs_from(nine_tiles),
        large=LARGE_TILES,
    ),
)
