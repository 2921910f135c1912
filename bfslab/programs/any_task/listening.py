"""Runs a program plainly and then with ears, and keeps the queues that are searches."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bfslab.programs.any_task.cells import CellFormat, best_format
from bfslab.programs.any_task.grids import Grid, grids_in
from bfslab.programs.any_task.run import MOST_SEARCHES, AnyRun, Search
from bfslab.programs.any_task.searches import Queue
from bfslab.programs.execution import Execution, Program
from bfslab.programs.following.endings import crash_line, is_same
from bfslab.programs.following.queues import in_chunks, streams_in
from bfslab.programs.following.reading import events_in, item_of
from bfslab.programs.following.record import Record
from bfslab.programs.heard.events import Event, Window
from bfslab.programs.judge import failure_of
from bfslab.programs.timing.profile import TimedCopy

_HURRY = 3  # seconds, in which most programs have said all that is kept
_TIMED = 1.5  # seconds, of the copy that finds where the time goes
_Drawn = list[tuple[Queue, Callable[[Event], Any]]]  # each with the place of an item


def run_on(program: Program, text: str, time_limit: float) -> AnyRun:
    """The output and the failure are those of a plain run."""
    source = program.source
    assert source
    plain = program.run(text, time_limit)
    heard, record = _heard(program, text, plain, time_limit)
    failure, errors = failure_of(plain) or "", plain.errors
    if failure == "crash" and source.name not in errors:
        errors += heard.errors
    line = _slowest_line(program, text) if failure == "time-out" else crash_line(source, errors)
    run = AnyRun(source, text, plain.output, errors, failure, line if failure else 0)
    if not is_same(plain, heard):
        return replace(run, is_changed=True)
    queues = [queue for queue in _queues(record) if queue.searches and queue.can_spread]
    reading, drawn = _on_a_grid(queues, text) or (None, _in_layers(queues))
    searches = sorted(
        ((moves, queue, place) for queue, place in drawn for moves in queue.searches),
        key=lambda search: search[0][0].at,
    )
    lines = {queue.line for queue in queues if queue.has_spread} - {queue.line for queue, _ in drawn}
    return replace(
        run,
        searches=tuple(
            Search(tuple(move._replace(place=place(move.place), at=0) for move in moves), queue.function)
            for moves, queue, place in searches[:MOST_SEARCHES]
        ),
        reading=reading,
        is_whole=record.is_whole and not heard.stopped_by and len(searches) <= MOST_SEARCHES,
        left_out=tuple(sorted(lines)),
    )


def _heard(program: Program, text: str, plain: Execution, time_limit: float) -> tuple[Execution, Record]:
    def listen(window: Window, seconds: float) -> tuple[Execution, Record]:
        ended = program.run(text, seconds, window)
        return ended, Record(ended.heard, program.sites, window)

    ended, record = listen(Window(), _HURRY)
    # Only a first run shows which arrays and calls stand for a queue, and so must be heard to the end.
    kept = events_in([record])[1]
    if any(len(record.of(site)) >= record.window.each for site in kept):
        ended, record = listen(Window(kept=kept), _HURRY)
    if ended.stopped_by and record.is_whole and not plain.stopped_by and time_limit > _HURRY:
        ended, record = listen(Window(kept=kept), time_limit)
    return ended, record


def _slowest_line(program: Program, text: str) -> int:
    assert program.source
    if not (profile := TimedCopy(program, program.source, _TIMED).profile(text)):
        return 0
    return profile.statements[profile.seconds.index(max(profile.seconds))].line


def _queues(record: Record) -> list[Queue]:
    events = events_in([record])[0][0]
    inside = {site.line for site in record.sites if site.function}  # any other line's caller is ours
    events = [event if event.line in inside else event._replace(caller=0) for event in events]
    streams = streams_in([events], lambda source, target: Queue(target[0], record).is_fed_by(source[0]))
    return [Queue(run, record) for (run,) in streams]


def _on_a_grid(queues: list[Queue], text: str) -> tuple[int, _Drawn] | None:
    """Of the readings of the input's grid, the one that the searches fit best."""
    grids, has_more = grids_in(text)
    fits = [[*filter(None, (_fit(queue, grid) for queue in queues))] for grid in grids if not has_more]
    best = max(fits, key=lambda each: sum(worth for worth, _, _ in each), default=[])
    if not best or (any(each.has_spread for each in queues) and not any(q.has_spread for _, q, _ in best)):
        return None
    return fits.index(best), [(queue, _cell_by(form)) for _, queue, form in best]


def _fit(queue: Queue, grid: Grid) -> tuple[float, Queue, CellFormat] | None:
    """A program may push the row, and then the column, as items of their own."""
    is_single = not queue.function and all(len(event.numbers) <= 1 for event in queue.events)
    chunked = (in_chunks([queue.events], size) for size in ((2, 3, 4) if is_single else ()))
    for each in (queue, *(Queue(stream[0], queue.record) for stream in chunked if stream and stream[0])):
        if each.searches and (found := best_format(each, grid)):
            return found[0], each, found[1]
    return None


def _cell_by(form: CellFormat) -> Callable[[Event], Any]:
    return lambda event: form.cell(event.numbers)


def _in_layers(queues: list[Queue]) -> _Drawn:
    """Beside a real queue, a recursion mostly chooses what to search, as it places three walls."""
    real = [queue for queue in queues if not queue.function]
    return [(queue, item_of) for queue in (real if any(each.has_spread for each in real) else queues)]
