"""A small set of tests for an exercise, as its judge could hold them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import count, islice
from math import prod
from random import Random
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from bfslab.edge_cases.rows import mistakes_of, our_rows
from bfslab.programs.tasks import Task, task_for
from solvers.analysis.catching import Catcher
from solvers.analysis.grouping import grouped
from solvers.messages import Message, message
from solvers.several import puzzles_in
from solvers.tracing.limits import Progress

MOST_TESTS = 15  # with their outputs, 30 files
_RANDOM_TRIED, _RANDOM_KEPT = 40, 2
_RANDOM = message("tests.about.random")
_MOST_PLACES = 150  # of a random input, so that a person can follow it

Fault = tuple[str, str]  # a mistake, and the order of neighbors that it is made with


@dataclass(frozen=True)
class JudgedInput:
    about: Message
    text: str
    output: str
    catches: list[str]  # the mistakes that it was seen to fail; none are tried at full size


@dataclass(eq=False)
class _Candidate:
    about: Message
    catcher: Catcher

    def catches(self, fault: Fault) -> bool:
        return self.catcher.verdict(*fault).is_caught


def judges_set(name: str, seed: int, progress: Progress | None = None) -> list[JudgedInput]:
    """The small inputs, and then those of full size. `progress` hears how many runs have been made."""
    task, runs = task_for(name), count(1)
    mistakes, room = mistakes_of(task.exercise.name), MOST_TESTS - len(task.full_size)

    def report(_: float) -> None:
        if progress:
            progress(next(runs))

    def candidates(inputs: Iterable[tuple[Message, Any]]) -> list[_Candidate]:
        unique = {given: about for about, given in inputs}.items()
        return [
            _Candidate(about, Catcher(task.problem, task.exercise, given, report)) for given, about in unique
        ]

    chosen, others = candidates(_boundaries(task)), candidates(_others(task, seed))
    others = [each for each in others if all(each.catcher.given != one.catcher.given for one in chosen)]
    faults = [(mistake, "") for mistake in mistakes]
    chosen += _catching(faults, chosen, [each for each in others if each.about != _RANDOM])
    chosen = _cut_to(room, chosen, faults)
    chosen += islice(_catching([*_in_other_orders(task, mistakes)], chosen, others), room - len(chosen))
    unused = [each for each in others if each.about == _RANDOM and each not in chosen]
    chosen += unused[: min(_RANDOM_KEPT, room - len(chosen))]
    tests = [
        _judged(task, each.about, each.catcher.given, [fault[0] for fault in faults if each.catches(fault)])
        for each in chosen
    ]
    tests.sort(key=lambda test: len(test.text))
    for sized in task.full_size:
        report(0)
        tests.append(_judged(task, message("tests.about.full_size"), sized.given, []))
    return tests


def _catching(
    faults: list[Fault], chosen: list[_Candidate], others: list[_Candidate]
) -> Iterator[_Candidate]:
    """For the faults that get past the chosen ones, each time the input that catches most of the rest."""
    quickest = sorted(chosen, key=lambda each: prod(each.catcher.wanted.puzzles[0].shape))
    left = {fault for fault in faults if not any(each.catches(fault) for each in quickest)}
    caught = {each: {*filter(each.catches, left)} for each in others}
    while caught and left & caught[best := max(caught, key=lambda each: len(left & caught[each]))]:
        left -= caught[best]
        yield best


def _cut_to(room: int, chosen: list[_Candidate], faults: list[Fault]) -> list[_Candidate]:
    """A mistake matters more than a boundary."""

    def caught(some: list[_Candidate]) -> list[Fault]:
        return [fault for fault in faults if any(each.catches(fault) for each in some)]

    while len(chosen) > room:
        without = ([other for other in chosen if other is not each] for each in reversed(chosen))
        chosen = next(rest for rest in without if caught(rest) == caught(chosen))
    return chosen


def _in_other_orders(task: Task, mistakes: tuple[str, ...]) -> Iterator[Fault]:
    """Students try neighbors in any order, and whether a wrong answer shows may depend on it."""
    for name in mistakes:
        mistake = task.problem.mistakes.get(name)
        if mistake and mistake.symptom == "answer" and "order" not in mistake.rules:
            yield from ((name, order) for order in task.problem.orders[1:])


def _boundaries(task: Task) -> Iterator[tuple[Message, Any]]:
    rows = [row for row in our_rows(task.exercise.name) if row.case and row.group == "boundary"]
    counts = task.exercise.form.cases
    if len(rows) in counts and len(rows) > 1:
        yield message("tests.about.boundaries"), grouped([row.given for row in rows], counts)
        return
    for row in rows:
        assert row.case
        yield message(row.case.key("name")), grouped([row.given], counts)


def _others(task: Task, seed: int) -> Iterator[tuple[Message, Any]]:
    for row in (row for row in our_rows(task.exercise.name) if row.group != "boundary"):
        yield message(f"tests.about.{row.group}"), grouped(puzzles_in(row.given), task.exercise.form.cases)
    drawn = islice(task.inputs.random(Random(seed)), 20 * _RANDOM_TRIED)
    small = (given for given in drawn if all(prod(each.shape) <= _MOST_PLACES for each in puzzles_in(given)))
    yield from ((_RANDOM, given) for given in islice(small, _RANDOM_TRIED))


def _judged(task: Task, about: Message, given: Any, catches: list[str]) -> JudgedInput:
    text = task.input_of(given).rstrip("\n")
    return JudgedInput(about, f"{text}\n", f"{task.wanted(given).output}\n", catches)


def files_of(tests: list[JudgedInput]) -> dict[str, bytes]:
    return {
        f"{number:02}.{suffix}": text.encode()
        for number, test in enumerate(tests, 1)
        for suffix, text in (("in", test.text), ("out", test.output))
    }


def zipped_set(name: str, seed: int, progress: Progress | None = None) -> bytes:
    with ZipFile(data := BytesIO(), "w") as archive:
        for file, content in files_of(judges_set(name, seed, progress)).items():
            archive.writestr(ZipInfo(file), content, ZIP_DEFLATED)  # with no date, so the same each time
    return data.getvalue()
