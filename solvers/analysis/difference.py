"""The first step at which two runs on one puzzle differ, and a sentence on what happens there."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from solvers.analysis.routes import current_cells
from solvers.messages import Message, message
from solvers.mistake import Mistake
from solvers.problem import Problem
from solvers.space import NOWHERE, Discovered
from solvers.steps import OUTSIDE, Answer, Arrive, Crash, Cut, NoRoute, Pop, Push, Reason, Skip, Start, Step
from solvers.tracing.trace import Column, Trace, number_at


@dataclass(frozen=True)
class Difference:
    """Each step is a number of steps taken, so the differing step is the row before it."""

    right_step: int
    wrong_step: int
    cell: int  # a place's number, or NOWHERE
    message: Message


@dataclass(frozen=True)
class _Moment:
    """A row of a trace. With `untried`, what matters is that this Pop's cell never tries that neighbor."""

    trace: Trace
    row: int
    untried: int | None = None
    answering: bool = False  # what matters is the run's answer

    @property
    def kind(self) -> type[Step]:
        return _family(self.trace.kind_at(self.row))

    @property
    def cell(self) -> int:
        return int(self.trace.cell[self.row])


_Fork = tuple[_Moment, _Moment]  # in the right run, then in the wrong one


def first_difference(
    problem: Problem[Any], right: Trace, wrong: Trace, mistake: str = ""
) -> Difference | None:
    """None if the runs do the same, apart from which neighbors they skip.

    If the second run is that of a classic mistake, its name tells where to look and gives the cause.
    """
    right, wrong = _numbered_alike(right, wrong)
    made = problem.mistakes.get(mistake)
    if not (fork := _fork(problem.milestones, made, right, wrong) or _other_answer(right, wrong)):
        return None
    good, bad = fork
    deeds = {"right": _deed(good), "wrong": _deed(bad)}
    cause = {"cause": message(f"mistake.{problem.name}.{mistake}.cause")} if mistake else {}
    sentence = message("difference.sentence" if mistake else "difference.plain", **cause, **deeds)
    return Difference(good.row + 1, bad.row + 1, _marked(good, bad), sentence)


def _numbered_alike(right: Trace, wrong: Trace) -> tuple[Trace, Trace]:
    """Each run numbers the places that it discovers in its own order. The right run's numbers stay."""
    if not (isinstance(right.space, Discovered) and isinstance(wrong.space, Discovered)):
        return right, wrong
    space = Discovered(text=right.space.text)
    numbers = [*map(space.number, (*right.space.places, *wrong.space.places))][len(right.space.places) :]
    table = np.array([*numbers, NOWHERE])
    return replace(right, space=space), replace(
        wrong, space=space, cell=table[wrong.cell], source=table[wrong.source]
    )


def _fork(
    milestones: tuple[type[Step], ...], mistake: Mistake | None, right: Trace, wrong: Trace
) -> _Fork | None:
    symptom, watched = (mistake.symptom, mistake.watch) if mistake else ("answer", ())
    # These two may run on a longer line than the right solver, so their steps can't be paired off.
    if symptom == "crash":
        return _crash(right, wrong)
    if symptom == "flood":
        return _queued_again(right, wrong)
    results = _first_mismatch(right, wrong, milestones, (0, 0))
    starts = _starts_of_part(results, milestones) if results else (0, 0)
    kinds = watched or tuple({*right.kinds, *wrong.kinds} - {Skip, Cut, Answer})
    fork = _first_mismatch(right, wrong, kinds, starts)
    if fork is None or {Arrive, Crash} & {fork[0].kind, fork[1].kind}:
        return fork
    if about_one_cell := _one_sided_push(*fork):
        return about_one_cell
    # A change of order does no harm until a cell gets a wrong distance, or none.
    if fork[0].kind is fork[1].kind and len(right.beginnings) == 1 and fork[0].kind in (Pop, Push):
        return _wrong_distance(right, wrong) or _never_reached(right, wrong) or fork
    return fork if watched else results or fork


def _other_answer(right: Trace, wrong: Trace) -> _Fork | None:
    """Runs that take the same steps may still end differently."""
    if right.answer == wrong.answer or right.cut or wrong.cut:
        return None
    good, bad = (_Moment(run, len(run) - 1, answering=not run.crashed) for run in (right, wrong))
    return good, bad


def _family(kind: type[Step]) -> type[Step]:
    """A kind, whichever end of the frontier it uses. That matters only once it leads to another place."""
    return kind.__mro__[kind.__mro__.index(Step) - 1]


def _starts_of_part(fork: _Fork, milestones: tuple[type[Step], ...]) -> tuple[int, int]:
    """In each run, the row after the milestone before this one."""
    good, bad = (np.flatnonzero(at.trace.mask(*milestones)[: at.row]).max(initial=-1) + 1 for at in fork)
    return int(good), int(bad)


def _first_mismatch(
    right: Trace, wrong: Trace, kinds: tuple[type[Step], ...], starts: tuple[int, int]
) -> _Fork | None:
    """Pair off the steps of these kinds, from a row of each trace on."""
    ours, theirs = right.where(*kinds), wrong.where(*kinds)
    ours, theirs = ours[ours >= starts[0]], theirs[theirs >= starts[1]]
    ours, theirs = ours[: len(theirs)], theirs[: len(ours)]
    families = [_family(kind) for kind in (*right.kinds, *wrong.kinds)]
    family = np.array([families.index(each) for each in families])
    differs = family[right.kind[ours]] != family[len(right.kinds) :][wrong.kind[theirs]]
    for column in ("cell", "source", "value", "detail"):
        differs |= getattr(right, column)[ours] != getattr(wrong, column)[theirs]
    if not differs.any():
        return None
    first = differs.argmax()
    return _Moment(right, int(ours[first])), _Moment(wrong, int(theirs[first]))


def _one_sided_push(good: _Moment, bad: _Moment) -> _Fork | None:
    """A neighbor that one run queues, and that the other skips or never tries."""
    if bad.kind is Push and (other := _refusal(good.trace, good.row - 1, bad.cell)):
        return other, bad
    if good.kind is Push and (other := _refusal(bad.trace, bad.row - 1, good.cell)):
        return good, other
    return None


def _refusal(trace: Trace, row: int, neighbor: int) -> _Moment | None:
    """How the cell that is current at this row leaves a neighbor out, if it does."""
    pops = trace.where(Pop, Cut)
    turn = int(np.searchsorted(pops, row, side="right"))
    if turn == 0:
        return None
    pop, end = int(pops[turn - 1]), int(pops[turn]) if turn < len(pops) else len(trace)
    # Two moves may lead to one neighbor, and then the try that was last by this row is meant.
    for tried in (*range(row, pop, -1), *range(row + 1, end)):
        if trace.cell[tried] == neighbor and issubclass(trace.kind_at(tried), Push | Skip):
            return _Moment(trace, tried) if trace.kind_at(tried) is Skip else None
    return None if trace.cut and end == len(trace) - 1 else _Moment(trace, pop, untried=neighbor)


def _queueing_rows(trace: Trace, cells: Column) -> Column:
    """For each of these cells, the row that first queues it, or NOWHERE."""
    rows = trace.where(Start, Push)
    queued, first = np.unique(trace.cell[rows], return_index=True)
    places = np.searchsorted(queued, cells).clip(max=len(queued) - 1)
    return np.where(queued[places] == cells, rows[first][places], NOWHERE)


def _wrong_distance(right: Trace, wrong: Trace) -> _Fork | None:
    theirs = wrong.where(Push)
    ours = _queueing_rows(right, wrong.cell[theirs])
    found = np.flatnonzero((ours != NOWHERE) & (right.value[ours] != wrong.value[theirs]))
    if len(found) == 0:
        return None
    return _Moment(right, int(ours[found[0]])), _Moment(wrong, int(theirs[found[0]]))


def _never_reached(right: Trace, wrong: Trace) -> _Fork | None:
    if NoRoute not in wrong.kinds:
        return None
    ours = right.where(Push)
    missed = ours[_queueing_rows(wrong, right.cell[ours]) == NOWHERE]
    if len(missed) == 0:
        return None
    good = _Moment(right, int(missed[0]))
    # The cell before the first missed one was queued, and a run that ends with no route pops all it queues.
    pops = np.flatnonzero(wrong.mask(Pop) & (wrong.cell == current_cells(right)[good.row]))
    bad = _refusal(wrong, int(pops[0]), good.cell) if len(pops) else None
    return (good, bad) if bad else None


def _queued_again(right: Trace, wrong: Trace) -> _Fork | None:
    """The first place to be queued twice that the right run skips as visited, or else queues once."""
    pushes = wrong.where(Push)
    again = pushes[_queueing_rows(wrong, wrong.cell[pushes]) != pushes]
    again = again[_queueing_rows(right, wrong.cell[again]) != NOWHERE]
    if len(again) == 0:
        return None
    bad = _Moment(wrong, int(again[0]))
    there = right.cell == bad.cell
    skips = there & right.mask(Skip)
    return _Moment(right, int(np.argmax(skips if skips.any() else there))), bad


def _crash(right: Trace, wrong: Trace) -> _Fork | None:
    """The crash, beside the furthest step off the board that the right run turns down by then."""
    if not wrong.crashed:
        return None
    bad = _Moment(wrong, len(wrong) - 1)
    off = np.flatnonzero((right.mask(Skip) & (right.value == OUTSIDE))[: len(wrong)])
    return _Moment(right, int(off[right.cell[off].argmax()]) if len(off) else len(right) - 1), bad


def _marked(good: _Moment, bad: _Moment) -> int:
    if bad.kind is Crash:
        return int(current_cells(bad.trace)[bad.row])
    # What the right run does is the point where the mistake gives up, or misses a goal or a start.
    gives_up = bad.untried is not None or (bad.row == len(bad.trace) - 1 and bad.kind is not Arrive)
    misses = good.kind is Arrive or (good.kind is Start and bad.kind is not Start)
    return max(NOWHERE, good.cell if gives_up or misses else bad.cell)


def _deed(at: _Moment) -> Message:
    """What a run does at a moment, as part of a sentence."""
    trace, name, value = at.trace, at.trace.space.name, number_at(at.trace.value, at.row)
    if at.answering:
        return message("difference.deed.Answer", value=trace.answer)
    deed = f"Skip_{Reason(value).name}" if at.kind is Skip else at.kind.__name__
    if at.kind is Crash and at.row == 0:
        deed = "Crash_at_once"
    return message(
        f"difference.deed.{deed if at.untried is None else 'untried'}",
        cell=name(at.cell if at.untried is None else at.untried),
        current=name(current_cells(trace)[at.row]),
        source=name(trace.source[at.row]),
        value=value,
        detail=int(trace.detail[at.row]),
    )
