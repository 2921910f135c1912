"""Seas from and to text."""

from collections.abc import Mapping

from solvers.problem import Reading
from solvers.shark.puzzle import Sea

OPTIONS: dict[str, str] = {}


def parse(text: str, options: Mapping[str, str]) -> Reading[Sea]:
    return Reading(Sea(tuple(tuple(map(int, line.split())) for line in text.strip().splitlines()[1:])))


def write(sea: Sea) -> str:
    return f"{len(sea.rows)}\n" + "".join(" ".join(map(str, row)) + "\n" for row in sea.rows)
