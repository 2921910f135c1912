"""The gallery's cases, and the job that runs one and draws it."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from bfslab.exports.drawing import Canvas, Drawing, Viewing
from bfslab.exports.images import in_few_colors, png_of
from bfslab.exports.recording import Recording, recording_of
from bfslab.model.setup import Setup
from bfslab.paths import ASSETS
from solvers.analysis.counterexamples import example_of
from solvers.analysis.running import outcome_of
from solvers.messages import Message, message
from solvers.registry import problem_named
from solvers.tracing.limits import Progress
from solvers.tracing.trace import Trace

_THUMBNAIL = Canvas(560, 260, 13, labeled=False)  # twice its size on the page, for sharp screens


@dataclass(frozen=True)
class Case:
    kind: str  # "mistake" or "boundary"
    name: str
    setup: Setup

    @property
    def words(self) -> str:
        return f"{self.kind}.{self.setup.problem_name}.{self.name}"

    @property
    def usual_step(self) -> str:
        return "difference" if self.kind == "mistake" else "end"


@dataclass(frozen=True)
class Card:
    thumbnail: bytes  # a PNG
    step: int | str  # where its link opens
    right: Message
    wrong: Message | None = None


@cache
def cases_of(problem_name: str) -> tuple[Case, ...]:
    problem = problem_named(problem_name)
    mistakes = [
        Case("mistake", name, Setup(problem_name, example_of(problem, name), mistake.solver, name))
        for name, mistake in problem.mistakes.items()
    ]
    boundaries = [
        Case("boundary", name, Setup(problem_name, puzzle, problem.default_for(puzzle)))
        for name, puzzle in problem.inputs.boundaries.items()
    ]
    return *mistakes, *boundaries


def card_of(case: Case, theme: str, progress: Progress | None = None) -> Card:
    recording = recording_of(case.setup, progress)
    step = _step_of(case, recording)
    # A run of one search ends on its route, which says most. A run of many ends on an empty board.
    pictured = recording.timeline.position(step if case.setup.problem.milestones else "end")
    drawing = Drawing(recording, _THUMBNAIL, Viewing(theme, picture=_choices(case).get("picture", "")))
    thumbnail = png_of(in_few_colors(drawing.at(pictured), drawing))
    traces = [run.trace for run in recording.runs]
    if case.kind == "mistake":
        return Card(thumbnail, step, *_results(case, *traces))
    return Card(thumbnail, step, message("edge.result.answer", answer=traces[0].answer))


def _choices(case: Case) -> dict[str, Any]:
    choices = tomllib.loads((ASSETS / "edge_cases.toml").read_text("utf-8"))
    return dict(choices.get(case.setup.problem_name, {}).get(case.name, {}))


def _step_of(case: Case, recording: Recording) -> int | str:
    moment = _choices(case)
    if case.kind == "mistake" or "kind" not in moment:
        return case.usual_step
    trace = recording.runs[0].trace
    rows = trace.where(*(kind for kind in trace.kinds if kind.__name__ == moment["kind"]))
    if "value" in moment:
        rows = rows[trace.value[rows] == moment["value"]]
    return int(rows[0]) + 1


def _results(case: Case, right: Trace, wrong: Trace) -> tuple[Message, Message]:
    problem = case.setup.problem
    answer = message("edge.result.right", answer=right.answer)
    if wrong.crashed:
        return answer, message("edge.result.crash", error=wrong.error.partition(":")[0])
    if wrong.cut and problem.mistakes[case.name].symptom == "flood":
        return answer, message("edge.result.flood")
    if wrong.cut:
        return answer, message("edge.result.endless")
    if wrong.answer != right.answer:
        return answer, message("edge.result.wrong", answer=wrong.answer)
    good, bad = (outcome_of(problem, case.setup.puzzle, name).answers for name in case.setup.solvers)
    if good != bad:  # on a later line
        right_lines = message("edge.result.right", answer=[*good])
        return right_lines, message("edge.result.wrong", answer=[*bad])
    needed, spent = (trace.work(["pushes"])["pushes"] for trace in (right, wrong))
    return message("edge.result.needed", count=needed), message("edge.result.wasted", count=spent)
