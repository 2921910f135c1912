"""The inputs that are known to break a mistake, and shrinking inputs that break anything."""

from collections.abc import Callable, Iterator
from itertools import islice

from solvers.exercise import Inputs
from solvers.problem import P, Problem


def shrinking(
    inputs: Inputs[P], puzzle: P, fails: Callable[[P], bool], spent: Callable[[], bool]
) -> Iterator[P]:
    """Ever simpler legal puzzles that fail as this one does, until no cut is left or the budget is spent."""
    tried: set[P] = set()
    skipped = 0
    while True:
        for index, candidate in islice(enumerate(inputs.smaller(puzzle)), skipped, None):
            if spent():
                return
            if candidate not in tried and fails(candidate):
                # Bold cuts that have just failed on a board of this size are left for the next round.
                skipped = index if inputs.complexity(candidate)[0] == inputs.complexity(puzzle)[0] else 0
                puzzle = candidate
                yield puzzle
                break
            tried.add(candidate)
        else:
            if not skipped:
                return
            skipped = 0


def example_of(problem: Problem[P], mistake: str) -> P:
    """The smallest puzzle known to break the mistake."""
    made = problem.mistakes[mistake]
    return problem.with_rules(problem.parse(made.example, made.rules).puzzle, made.rules)
