"""Test inputs for a judge that gives several cases at once, from those of one case."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random
from typing import Any

from solvers.cutting import chunks
from solvers.exercise import ONE_CASE, Inputs
from solvers.several import as_one, puzzles_in

_MOST_AT_RANDOM = 4


def grouped(puzzles: Sequence[Any], counts: range) -> Any:
    """As one input, repeated or cut off to a count that the judge gives."""
    return as_one(islice(cycle(puzzles), min(max(len(puzzles), counts[0]), counts[-1])))


def in_groups(inputs: Inputs[Any], counts: range) -> Inputs[Any]:
    if counts == ONE_CASE:
        return inputs

    def random(source: Random) -> Iterator[Any]:
        puzzles = inputs.random(source)
        while True:
            yield as_one(islice(puzzles, source.choice(counts[:_MOST_AT_RANDOM])))

    def smaller(given: Any) -> Iterator[Any]:
        puzzles = puzzles_in(given)
        for dropped in chunks(range(len(puzzles))):
            if len(puzzles) - len(dropped) in counts:
                yield as_one(puzzle for at, puzzle in enumerate(puzzles) if at not in dropped)
        if len(puzzles) > 1 and len(set(puzzles)) == 1:  # a fault may need the cases to stay alike
            yield from (as_one([cut] * len(puzzles)) for cut in inputs.smaller(puzzles[0]))
        for at, puzzle in enumerate(puzzles):
            yield from (as_one((*puzzles[:at], cut, *puzzles[at + 1 :])) for cut in inputs.smaller(puzzle))

    def complexity(given: Any) -> tuple[int, ...]:
        each = [*map(inputs.complexity, puzzles_in(given))]
        return *map(sum, zip(*each, strict=True)), len(each)

    # What a program keeps from one case shows in the next, above all if that is the same one.
    edges = sorted(inputs.boundaries.values(), key=inputs.complexity)
    groups = [*([each] for each in inputs.extremes), *([each, each] for each in edges), edges, edges[::-1]]
    boundaries = {name: grouped([each], counts) for name, each in inputs.boundaries.items()}
    extremes = tuple(grouped(group, counts) for group in groups if group)
    return Inputs(boundaries, extremes, random, smaller, complexity)
