"""Questions on a fire."""

from collections.abc import Iterator

import numpy as np

from bfslab.problems.fire.results import burning_minutes, running
from bfslab.problems.question import Question, spread_out, yes_or_no
from bfslab.problems.queue_questions import next_out
from bfslab.scene.scene import Scene
from solvers.analysis.routes import current_cells
from solvers.fire.puzzle import Fire, TooLate
from solvers.messages import message
from solvers.steps import Push
from solvers.tracing.trace import Trace


def questions(grid: Fire, scene: Scene) -> Iterator[Question]:
    trace = scene.trace
    yield from next_out(scene, 2)
    entered, burns = np.flatnonzero(trace.mask(Push) & running(trace)), burning_minutes(grid, trace)
    for row in spread_out(entered, 2) + spread_out(trace.where(TooLate), 3):
        yield _in_time(trace, row, int(burns[row]) if burns[row] >= 0 else None)


def _in_time(trace: Trace, row: int, burns: int | None) -> Question:
    """May the runner enter a cell?"""
    enters, name = trace.kind_at(row) is Push, trace.space.name
    minute = int((trace.value if enters else trace.detail)[row])
    verdict, mistake = "never", "unburnt-means-burning"
    if burns == minute:
        verdict, mistake = "tie", "ties-with-fire"
    elif burns is not None:
        verdict, mistake = "later" if burns > minute else "sooner", ""
    facts = {"cell": name(int(trace.cell[row])), "minute": minute}
    why = message(f"predict.fire.{verdict}", burns=burns, **facts)
    ask = message("predict.fire.ask", current=name(int(current_cells(trace)[row])), **facts)
    options = yes_or_no("predict.fire", why, enters, mistake)
    return Question(row, row + 1, ask, options, int(trace.cell[row]))
