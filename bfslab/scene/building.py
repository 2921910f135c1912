"""From a puzzle and a solver's name to a scene: plain data, the same in every language and theme."""

from dataclasses import dataclass, is_dataclass
from hashlib import blake2b
from itertools import accumulate, chain
from typing import Any

import numpy as np

from bfslab.scene.code import listing_of
from bfslab.scene.packing import packed_bytes, packed_column
from bfslab.scene.script import Script
from bfslab.scene.staging import Staging
from bfslab.views import view_of
from bfslab.views.view import Board
from solvers.messages import Message, message
from solvers.recorder import Progress
from solvers.registry import problem_named
from solvers.running import puzzle_for, trace_of
from solvers.trace import Trace

Scene = dict[str, Any]


@dataclass(frozen=True)
class Staged:
    """A run with all that is needed to draw it."""

    board: Board
    script: Script
    staging: Staging

    @property
    def facts(self) -> dict[str, Any]:
        trace = self.script.trace
        return {**self.staging.facts, "error": trace.error, "steps": len(trace) - 1}


def staged(problem_name: str, puzzle: Any, solver: str, progress: Progress | None = None) -> Staged:
    problem, view = problem_named(problem_name), view_of(problem_name)
    script = Script(trace_of(problem, puzzle, solver, progress=progress), solver in problem.mistakes)
    board, staging = view.stage(puzzle_for(problem, puzzle, solver), script)
    script.check()
    return Staged(board, script, staging)


def scene_of(problem_name: str, puzzle: Any, solver: str, progress: Progress | None = None) -> Scene:
    run = staged(problem_name, puzzle, solver, progress)
    script, trace = run.script, run.script.trace
    return {
        **plain(run.staging),
        "id": blake2b(repr((puzzle, solver)).encode(), digest_size=8).hexdigest(),
        "solver": solver,
        "darkest": run.staging.darkest,
        "steps": len(trace),
        "answer": trace.answer,
        "cut": trace.cut,
        "headline": plain(_headline(trace, run.staging)),
        "facts": run.facts,
        "work": trace.work(problem_named(problem_name).solver(solver).counters),
        "board": {**vars(run.board), "cells": packed_bytes(run.board.cells)},
        "code": listing_of(trace),
        "cues": plain(script.cues),
        "cue": packed_bytes(script.cue.tobytes()),
        "line": packed_bytes(trace.line.tobytes()),
        "columns": {name: packed_column(column) for name, column in script.columns.items()},
        "paths": {
            "rows": list(script.paths),
            "ends": list(accumulate(map(len, script.paths.values()))),
            "cells": packed_column(np.fromiter(chain.from_iterable(script.paths.values()), np.int32)),
        },
    }


def _headline(trace: Trace, staging: Staging) -> Message:
    if trace.answer is not None:
        return staging.headline
    return message("crashed" if trace.crashed else "cut")


def plain(value: Any) -> Any:
    """Dataclasses as dictionaries. Unlike `asdict` it copies no numbers, which matters on every edit."""
    if isinstance(value, tuple | list):
        return [plain(item) for item in value] if value and is_dataclass(value[0]) else value
    if is_dataclass(value):
        return {name: plain(item) for name, item in vars(value).items()}
    return value
