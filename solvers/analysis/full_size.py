"""An exercise's inputs at its judge's full size, and the smaller ones of the same kinds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any

from solvers.analysis.grouping import grouped
from solvers.analysis.judging import legal_inputs
from solvers.cutting import halvings
from solvers.exercise import ONE_CASE, Exercise, Large
from solvers.problem import Problem
from solvers.several import as_one, puzzles_in, with_each

MANY_CASES = "many-cases"  # the kind that a judge of several cases has besides its own
_MOST_CASES = 100


@dataclass(frozen=True)
class Sized:
    """An input of one kind and size. It is made when it is first asked for."""

    problem: Problem[Any]
    exercise: Exercise[Any]
    kind: Large[Any]
    size: int

    @cached_property
    def given(self) -> Any:
        """None if the judge could not give it."""
        problem, exercise = self.problem, self.exercise
        made = with_each(lambda each: problem.with_rules(each, exercise.rules), self.kind.make(self.size))
        is_legal = all(problem.is_legal(exercise, each) for each in puzzles_in(made))
        return grouped(puzzles_in(made), exercise.form.cases) if is_legal else None

    def at(self, size: int) -> "Sized":
        return Sized(self.problem, self.exercise, self.kind, size)

    def ladder(self) -> Iterator["Sized"]:
        """The legal ones of its kind from small to itself, each twice the size of the last."""
        rungs = (*map(self.at, [*halvings(self.size)][:0:-1]), self)
        return (rung for rung in rungs if rung.given is not None)


def full_size(problem: Problem[Any], exercise: Exercise[Any]) -> list[Sized]:
    """The legal ones, such as no strips for a judge of squares."""
    kinds, counts = [*exercise.large], exercise.form.cases
    if counts != ONE_CASE:
        kinds.append(Large(MANY_CASES, _many(problem, exercise), min(counts[-1], _MOST_CASES)))
    largest = (Sized(problem, exercise, kind, kind.most) for kind in kinds)
    return [each for each in largest if each.given is not None]


def _many(problem: Problem[Any], exercise: Exercise[Any]) -> Callable[[int], Any]:
    inputs = legal_inputs(problem, exercise)
    return lambda count: as_one(islice(inputs.random(Random(count)), count))
