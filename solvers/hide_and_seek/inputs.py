"""Chases to test with, all within the judge's range."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from random import Random

from solvers.cutting import halvings
from solvers.exercise import Inputs
from solvers.hide_and_seek.puzzle import JUDGE_MAX, Chase

_TRY_ALL_UP_TO = 12  # the sum of N and K

BOUNDARIES = {
    "same-place": Chase(5, 5),
    "n-past-k": Chase(12, 5),
    "from-zero": Chase(0, 6),
    "overshoot": Chase(4, 15),
    "whole-line": Chase(0, JUDGE_MAX),
}
EXTREMES = (
    Chase(0, 1),
    Chase(1, 0),
    Chase(4, 6),  # with a free jump, trying +1 before -1 marks 6 too dearly
    Chase(25, 0),  # too long a chase for any search that keeps no visited set
    Chase(JUDGE_MAX, 0),
    Chase(JUDGE_MAX, JUDGE_MAX),
    Chase(JUDGE_MAX // 2, JUDGE_MAX - 1),
    Chase(JUDGE_MAX // 2 + 1, JUDGE_MAX),
    Chase(JUDGE_MAX - 1, JUDGE_MAX),
    Chase(1, 2**16 - 1),
)


def _random(random: Random) -> Iterator[Chase]:
    for most in cycle((20, 100, 1000, 40, 10_000, JUDGE_MAX)):
        n, k = random.randint(0, most), random.randint(0, most)
        near = random.randint(-3, 3)
        shapes = [(n, k), (n, k), (min(n, k), max(n, k)), (n % 10, k), (k // 2 + near, k), (k + near, k)]
        n, k = random.choice([*shapes, (most, k), (n, most), (n, 0)])
        yield Chase(min(max(n, 0), JUDGE_MAX), k)


def _smaller(chase: Chase) -> Iterator[Chase]:
    n, k = chase.n, chase.k
    pairs = [(n >> shift, k >> shift) for shift in (8, 4, 2, 1)]
    pairs += [(n, k // 2), (n, (k + 1) // 2), ((n + 1) // 2, (k + 1) // 2)]
    for cut in sorted({*halvings(n), *halvings(k)}, reverse=True):
        pairs += [(n - cut, k - cut), (n - cut, k - 2 * cut), (n - cut, k), (n, k - cut)]
    pairs += [(part, total - part) for total in range(_TRY_ALL_UP_TO + 1) for part in range(total + 1)]
    chases = (replace(chase, n=n, k=k) for n, k in dict.fromkeys(pairs) if min(n, k) >= 0)
    return (other for other in chases if _complexity(other) < _complexity(chase))


def _complexity(chase: Chase) -> tuple[int, ...]:
    return chase.n + chase.k, chase.n


INPUTS = Inputs(BOUNDARIES, EXTREMES, _random, _smaller, _complexity)
