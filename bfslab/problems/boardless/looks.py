"""The looks of the steps of a search with no board."""

from dataclasses import replace

import numpy as np

from bfslab.problems.boardless.run import Run
from bfslab.problems.queue_looks import FOCUS, JOIN, opens_layer, queued_again, show_queue
from bfslab.scene.effects import Effect, StepLook, Unit, bump, empty, push, put, take
from bfslab.scene.step_looks import StepLooks
from solvers.analysis.routes import current_cells
from solvers.search import Boardless
from solvers.steps import SEEN, WALL, Meet, Pop, Push, Skip, Start, Step
from solvers.tracing.trace import Column

TRY = push("turn")  # that list holds the current state's step, and then its moves so far
TURN = (FOCUS, empty("turn"), TRY)


def show_states(run: Run, steps: StepLooks) -> None:
    trace = run.trace
    steps.columns["source"] = current_cells(trace)
    steps.columns["move"] = _moves(run, steps)
    show_queue(steps)
    leave = (take("frontier", "front"), *TURN)
    steps.on(Pop, StepLook("pop_front", leave, Unit.CELL))
    steps.on(Pop, StepLook("pop_layer", leave, Unit.LAYER), opens_layer(steps))
    show_move(steps, Push, StepLook("push", JOIN))
    show_move(steps, Push, StepLook("again", JOIN), queued_again(trace))
    show_move(steps, Skip, StepLook("seen", (bump("repeats"),)), trace.value == SEEN)
    show_move(steps, Skip, StepLook("wall"), trace.value == WALL)


def show_move(steps: StepLooks, kind: type[Step], look: StepLook, where: Column | None = None) -> None:
    """A move that has a name is told by the twin sentence whose key ends in `_named`."""
    named, look = steps.columns["move"] > 0, replace(look, effects=(*look.effects, TRY), probe="focus")
    for say, chosen in ((look.say, ~named), (f"{look.say}_named", named)):
        steps.on(kind, replace(look, say=say), chosen if where is None else chosen & where)


def note_on_joining(run: Run, steps: StepLooks, layer: str, values: Column) -> None:
    """Give each entry's place a number in a layer, as it joins."""
    steps.columns[layer] = steps.column_of(run.entries.joined - 1, values)
    noted: Effect = put(layer, layer)
    joining = {*np.unique(steps.look[run.trace.mask(Start, Push)]).tolist()}
    steps.looks = [
        replace(look, effects=(*look.effects, noted)) if index in joining else look
        for index, look in enumerate(steps.looks)
    ]


def _moves(run: Run, steps: StepLooks) -> Column:
    rows = run.trace.where(Push, Skip, Meet)
    if type(run.puzzle).move_name is Boardless.move_name:
        rows = rows[:0]
    place = run.trace.space.place
    ends = (map(place, column[rows].tolist()) for column in (steps.columns["source"], run.trace.cell))
    return steps.column_of(rows, [*map(run.moves.__getitem__, map(run.puzzle.move_name, *ends))])
