"""The largest inputs of the judges, through the whole `solve` command."""

import subprocess
from collections.abc import Iterator
from functools import partial

from benchmarks.figures import Figure, in_turns, milliseconds, require
from benchmarks.servers import BFS_LAB
from benchmarks.setting import Setting


def _tomatoes(side: int) -> tuple[str, int]:
    """One is ripe, in a corner, so every cell is reached."""
    row = " ".join("0" * side)
    return "\n".join([f"{side} {side}", "1" + row[1:], *[row] * (side - 1)]), 2 * (side - 1)


def _walls(side: int) -> tuple[str, int]:
    """One wall opens the second board at once, and one more stands across the last row but one."""
    row = "0" * side
    rows = ["01" + row[2:], *[row] * (side - 3), "1" * side, row]
    return "\n".join([f"{side} {side}", *rows]), 2 * side - 1


def largest(setting: Setting) -> Iterator[Figure]:
    """`solve` on a 1000 × 1000 input of Baekjoon 7576 and of 2206."""
    sides = setting.amount((316, 1000), (10, 32))
    for name, make in (("baekjoon-7576", _tomatoes), ("baekjoon-2206", _walls)):
        runs = (partial(milliseconds, _solve, name, *make(side)) for side in sides)
        smaller, larger = in_turns(setting.amount(1, 1, 3), *runs)
        yield Figure(f"`solve {name}`, {sides[1]}²", larger, "ms", smaller, f"{sides[0]}²", at_most=13)


def _solve(name: str, text: str, answer: int) -> None:
    command = [*BFS_LAB, "solve", name]
    printed = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    require(printed == f"{answer}\n", f"solve {name} printed {printed}")
