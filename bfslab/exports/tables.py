"""The steps and the tables of a run, as CSV that a spreadsheet opens rightly."""

from dataclasses import fields
from functools import cache
from io import BytesIO
from typing import Any

import numpy as np
import pandas as pd

from bfslab.exports.recording import Recording
from bfslab.exports.sentences import player_key, sentences_of, status_of
from bfslab.model.examples import first_example
from bfslab.model.setup import Setup
from bfslab.model.titles import solver_title
from bfslab.model.words import catalogue, say
from bfslab.payload.comparing import work_of
from bfslab.problems import scene_of
from bfslab.scene.effects import clear
from bfslab.scene.replay import Replay
from bfslab.scene.scene import Scene
from solvers.analysis.running import puzzle_for
from solvers.messages import InputError
from solvers.registry import problem_named
from solvers.space import NOWHERE
from solvers.tracing.frontier import frontier_sizes
from solvers.tracing.limits import Progress
from solvers.tracing.trace import Trace

SHEET_ROWS = 1_048_575  # what Excel holds under a heading
MOST_SENTENCES = 100_000
_FORMULA = r"^(\s*[=+\-@＝＋－＠]|[\t\r\n])"


@cache
def table_names(problem_name: str) -> tuple[str, ...]:
    """The tables that every run has, and the view's own if it has one."""
    example = first_example(problem_name)
    own = scene_of(
        problem_name, example.puzzle, problem_named(problem_name).default_for(example.puzzle)
    ).layout.table
    return "steps", "layers", "work", *([own.title] if own else [])


def table_title(problem_name: str, table: str, language: str) -> str:
    general = f"export.table.{table}"
    return say(language, general if general in catalogue(language) else f"view.{problem_name}.tab.{table}")


def run_table(recording: Recording, table: str, language: str, most_rows: int | None = None) -> pd.DataFrame:
    """Any table but `work`. In a comparison, the second run's rows follow the first's."""
    setup, frames, steps = recording.setup, [], sum(recording.timeline.lengths)
    if table == "steps":
        _check_length(steps, most_rows)  # millions of rows would take gigabytes to build
    told = steps <= MOST_SENTENCES
    for name, run in zip(setup.solvers, recording.runs, strict=True):
        frame = {"steps": _steps, "layers": _layers}.get(table, _own)(run)
        if table == "steps" and told:
            frame["sentence"] = list(sentences_of(setup.problem_name, run, language))
        if table == "steps" and setup.problem.solver(name).has_frontier:
            frame["frontier"] = pd.array(frontier_sizes(run.trace), "Int32")
        if setup.compare:
            frame.insert(0, "solver", solver_title(setup.problem, name, language))
        frames.append(frame)
    _check_length(sum(map(len, frames)), most_rows)
    return _headed(pd.concat(frames), setup.problem_name, language)


def _check_length(rows: int, most_rows: int | None) -> None:
    if most_rows and rows > most_rows:
        raise InputError("export.error.too_many_rows", rows=rows, limit=most_rows)


def work_table(setup: Setup, language: str, progress: Progress | None = None) -> pd.DataFrame:
    """All the solvers that fit this input, and the mistakes on show."""
    rows = []
    for name in dict.fromkeys([*setup.problem.fitting(setup.puzzle), *setup.solvers]):
        run = work_of(setup.problem_name, setup.puzzle, name, progress)
        stopped = say(language, "export.stopped") if run["cut"] else ""
        lacking = say(language, "export.no_frontier") if run["peak"] is None else ""
        note = "; ".join(filter(None, [_other_setting(setup, name, language, progress), lacking, stopped]))
        title = solver_title(setup.problem, name, language)
        figures = {"answer": run["answer"], **run["work"], **run["measures"], "peak": run["peak"]}
        rows.append({"solver": title, **figures, "note": note})
    frame = pd.DataFrame(rows).convert_dtypes()
    for last in ("peak", "note"):  # after the counters that only later solvers have
        frame[last] = frame.pop(last)
    return _headed(frame, setup.problem_name, language)


def _other_setting(setup: Setup, solver: str, language: str, progress: Progress | None) -> str:
    """A mistake that searches a longer line does more work for that reason alone."""
    if puzzle_for(setup.problem, setup.puzzle, solver) == setup.puzzle:
        return ""
    run = scene_of(setup.problem_name, setup.puzzle, solver, progress)
    return status_of(setup.problem_name, Replay(run), language)


def csv_of(frame: pd.DataFrame) -> bytes:
    """Excel needs the byte order mark to read Korean. An apostrophe keeps text from being a formula."""
    safe = frame.set_axis(frame.columns.str.replace(_FORMULA, r"'\1", regex=True), axis="columns")
    for name in safe.select_dtypes(exclude=["number", "category"]):
        safe[name] = safe[name].str.replace(_FORMULA, r"'\1", regex=True)
    file = BytesIO()
    safe.to_csv(file, index=False, encoding="utf-8-sig", float_format="%.15g", lineterminator="\r\n")
    return file.getvalue()


def _steps(run: Scene) -> pd.DataFrame:
    trace = run.trace
    events = pd.Categorical([look.say for look in run.steps.looks])
    valued = trace.mask(*filter(_has_value, trace.kinds))
    return pd.DataFrame(
        {
            "step": np.arange(1, len(trace) + 1),
            "event": events[run.steps.look],
            **_places(trace),
            "value": pd.Series(trace.value).convert_dtypes().where(valued),
        }
    )


def _places(trace: Trace) -> dict[str, pd.Series]:
    """Each step's place, with a column for each of its parts."""
    numbers = np.setdiff1d(trace.cell, [NOWHERE]).tolist()
    named: list[Any] = list(map(trace.space.name, numbers))
    places = pd.DataFrame(named, pd.Index(numbers), list(trace.space.axes))
    by_step = places.convert_dtypes().reindex(trace.cell).reset_index(drop=True)
    return {axis: by_step[axis] for axis in trace.space.axes}


def _has_value(kind: Any) -> bool:
    """Whether a step's first number means anything to a reader, as the code of a reason does not."""
    return next((field.type for field in fields(kind) if field.name not in ("cell", "source")), None) is int


def _layers(run: Scene) -> pd.DataFrame:
    """The cells at each distance, or cost or depth, when the search ends. A run may hold many searches."""
    replay, measure = Replay(run), run.layout.pictures[0].panels[0].layer
    clears = np.array([clear("distance") in look.effects for look in run.steps.looks])
    many_searches, rows_that_clear = clears.any(), [*np.flatnonzero(clears[run.steps.look]), len(run.trace)]
    beginnings = run.trace.beginnings if many_searches else [0]
    ends = [int(rows_that_clear[after]) for after in np.searchsorted(rows_that_clear, beginnings, "right")]
    rows = []
    for search, end in enumerate(ends, 1):
        replay.seek(end)
        distances = replay.layers[measure]
        found, counts = np.unique(distances[distances >= 0], return_counts=True)
        rows += [(search, distance, count) for distance, count in zip(found, counts, strict=True)]
    frame = pd.DataFrame(rows, columns=["search", measure, "cells"])
    return frame if many_searches else frame.drop(columns="search")


def _own(run: Scene) -> pd.DataFrame:
    table = run.layout.table
    return pd.DataFrame(list(table.rows), columns=table.columns) if table else pd.DataFrame()


def _headed(frame: pd.DataFrame, problem_name: str, language: str) -> pd.DataFrame:
    words = catalogue(language)

    def heading(name: str) -> str:
        keys = [player_key(problem_name, f"{group}.{name}", language) for group in ("column", "work")]
        return next(words[key] for key in (*keys, f"export.column.{name}") if key in words)

    return frame.rename(columns=heading)
