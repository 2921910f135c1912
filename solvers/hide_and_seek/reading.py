"""N and K from and to text."""

from collections.abc import Mapping

from solvers.hide_and_seek.puzzle import Chase
from solvers.problem import Reading

OPTIONS: dict[str, str] = {}


def parse(text: str, options: Mapping[str, str]) -> Reading[Chase]:
    n, k = map(int, text.split())
    return Reading(Chase(n, k))


def write(chase: Chase) -> str:
    return f"{chase.n} {chase.k}\n"
