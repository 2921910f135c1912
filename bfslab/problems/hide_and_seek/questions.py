"""Questions on hide and seek."""

from collections.abc import Iterator

import numpy as np

from bfslab.problems.question import Option, Question, numbers, spread_out
from bfslab.problems.queue_questions import queue_questions
from bfslab.scene.scene import Scene
from solvers.analysis.routes import current_cells
from solvers.hide_and_seek.puzzle import MANY, Chase, Choose, Merge, Offer, Term
from solvers.messages import message
from solvers.steps import Push, PushFront
from solvers.tracing.trace import Trace


def questions(chase: Chase, scene: Scene) -> Iterator[Question]:
    trace = scene.trace
    yield from queue_questions(scene)
    yield from _deque_ends(trace)
    yield from _sums(trace)
    choices = trace.where(Choose)
    firsts = np.flatnonzero(trace.mask(Offer) & ~np.roll(trace.mask(Offer), 1))
    if not len(choices):
        return
    # Where every candidate wins, no answer could be wrong.
    worst = np.maximum.reduceat(trace.value[: choices[-1]], firsts)
    for index in spread_out(np.flatnonzero(worst > trace.value[choices]), 6):
        yield _winning_term(trace, int(firsts[index]), int(choices[index]))


def _deque_ends(trace: Trace) -> Iterator[Question]:
    """At which end of the deque does a position join?"""
    if PushFront not in trace.kinds:
        return
    fronts, currents = trace.mask(PushFront), current_cells(trace)
    backs = np.flatnonzero(trace.mask(Push) & ~fronts)
    for row in (*spread_out(np.flatnonzero(fronts), 2), *spread_out(backs, 1, 0.4)):
        cell, right = int(trace.cell[row]), "front" if fronts[row] else "back"
        why = message(f"predict.deque.why_{right}", cell=cell, seconds=int(trace.value[row]))
        options = tuple(
            Option(message(f"predict.deque.{end}"), why, end == right) for end in ("front", "back")
        )
        ask = message(f"predict.deque.ask_{right}", cell=cell, current=int(currents[row]))
        yield Question(row, row + 1, ask, options, cell)


def _sums(trace: Trace) -> Iterator[Question]:
    """How many routes has a position that is reached again, just as soon?"""
    currents, merges = current_cells(trace), trace.where(Merge)
    for row in spread_out(merges[trace.value[merges] < MANY], 3):
        cell, total, added = int(trace.cell[row]), int(trace.value[row]), int(trace.detail[row])
        before = total - added
        facts = {"cell": cell, "current": int(currents[row]), "before": before, "added": added}
        guesses = sorted({before, before + 1, added, total, total + 1})
        why = message("predict.sum.why", total=total, **facts)
        options = numbers(guesses, total, why, {before: "first-arrival-only"})
        yield Question(row, row + 1, message("predict.sum.ask", **facts), options, cell)


def _winning_term(trace: Trace, first: int, choice: int) -> Question:
    entry, best = int(trace.cell[choice]), int(trace.value[choice])

    def option(row: int) -> Option:
        term, seconds, source = Term(trace.detail[row]), int(trace.value[row]), int(trace.source[row])
        verdict = "right" if seconds == best else "third" if term == Term.JUMP_BACK_TWICE else "slower"
        why = message(f"predict.term.{verdict}", seconds=seconds, best=best)
        return Option(
            message(f"predict.term.{term.name.lower()}", source=source), why, seconds == best, source
        )

    options = tuple(map(option, range(first, choice)))
    # One step sooner, the list and the arrows would still be those of the entry before.
    return Question(first + 1, choice + 1, message("predict.term.ask", entry=entry), options, entry)
