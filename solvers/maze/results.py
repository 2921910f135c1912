"""What a maze trace holds besides its answer."""

from typing import Any

import numpy as np

from solvers.maze.puzzle import Bounce, Maze, Origin, Relax, Return, Write
from solvers.messages import Message, message
from solvers.problem import Reading
from solvers.routes import current_cells, route_to_goal
from solvers.trace import NOWHERE, Column, Trace


def sources(trace: Trace) -> Column:
    """For each step, the cell that it was taken from."""
    if Write in trace.kinds:
        return _callers(trace)
    return trace.source if Origin in trace.kinds else current_cells(trace)


def _callers(trace: Trace) -> Column:
    """A call's caller is the last write before it with one step fewer."""
    writes, calls = trace.where(Write), trace.where(Write, Bounce, Return)
    calls = calls[trace.value[calls] > 0]
    by_depth = np.sort(trace.value[writes].astype(np.int64) * len(trace) + writes)
    wanted = (trace.value[calls].astype(np.int64) - 1) * len(trace) + calls
    callers = np.full(len(trace), NOWHERE, np.int32)
    callers[calls] = trace.cell[by_depth[np.searchsorted(by_depth, wanted) - 1] % len(trace)]
    return callers


def route(trace: Trace) -> list[int]:
    return route_to_goal(trace, sources(trace), Origin, Relax, Write)


def answer_note(reading: Reading[Maze], moves: int) -> Message | None:
    """Mazes of 0 and 1 come from judges that count cells."""
    if moves >= 0 and any(choice.option == "wall" for choice in reading.choices):
        return message("cli.solve.cells", moves=moves, cells=moves + 1)
    return None


def details(maze: Maze, trace: Trace) -> dict[str, Any]:
    cells = [divmod(cell, maze.shape[1]) for cell in route(trace)]
    return {"route": cells, "cells": len(cells)} if cells else {"route": cells}
