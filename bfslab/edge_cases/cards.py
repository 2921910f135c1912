"""The job that runs one of the gallery's cases and draws it."""

from dataclasses import dataclass

from bfslab.edge_cases.cases import Case
from bfslab.edge_cases.endings import worded
from bfslab.exports.drawing import Canvas, Drawing, Viewing
from bfslab.exports.images import in_few_colors, png_of
from bfslab.exports.recording import Recording, recording_of
from solvers.analysis.judging import Output, printed_by, wanted_for
from solvers.messages import Message, message
from solvers.tracing.limits import Progress
from solvers.tracing.trace import Trace

_THUMBNAIL = Canvas(560, 260, 13, labeled=False)  # twice its size on the page, for sharp screens


@dataclass(frozen=True)
class Card:
    thumbnail: bytes  # a PNG
    step: int | str  # where its link opens
    right: Message
    wrong: Message | None = None


def card_of(case: Case, theme: str, progress: Progress | None = None) -> Card:
    recording = recording_of(case.setup, progress)
    step = _step_of(case, recording)
    # A run of one search ends on its route, which says most. A run of many ends on an empty board.
    pictured = recording.timeline.position(step if case.setup.problem.milestones else "end")
    drawing = Drawing(recording, _THUMBNAIL, Viewing(theme, picture=case.choices.get("picture", "")))
    thumbnail = png_of(in_few_colors(drawing.at(pictured), drawing))
    if case.kind == "mistake":
        return Card(thumbnail, step, *_results(case, *(run.trace for run in recording.runs)))
    return Card(thumbnail, step, message("edge.result.answer", answer=_output(case, case.setup.solver)))


def _step_of(case: Case, recording: Recording) -> int | str:
    moment = case.choices
    if case.kind == "mistake" or "kind" not in moment:
        return case.usual_step
    trace = recording.runs[0].trace
    rows = trace.where(*(kind for kind in trace.kinds if kind.__name__ == moment["kind"]))
    if "value" in moment:
        rows = rows[trace.value[rows] == moment["value"]]
    return int(rows[0]) + 1


def _output(case: Case, solver: str) -> Output | Message:
    setup = case.setup
    output = printed_by(setup.problem, setup.exercise, setup.puzzle, solver).output
    assert output is not None
    return worded(setup.exercise, output)


def _results(case: Case, right: Trace, wrong: Trace) -> tuple[Message, Message]:
    answer = message("edge.result.right", answer=_output(case, case.setup.solver))
    if wrong.crashed:
        return answer, message("edge.result.crash", error=wrong.error.partition(":")[0])
    if wrong.cut and case.setup.problem.mistakes[case.name].symptom == "flood":
        return answer, message("edge.result.flood")
    if wrong.cut:
        return answer, message("edge.result.endless")
    setup = case.setup
    printed = printed_by(setup.problem, setup.exercise, setup.puzzle, case.name).output
    if not wanted_for(setup.problem, setup.exercise, setup.puzzle).accepts(printed):
        return answer, message("edge.result.wrong", answer=_output(case, case.name))
    needed, spent = (trace.work(["pushes"])["pushes"] for trace in (right, wrong))
    return message("edge.result.needed", count=needed), message("edge.result.wasted", count=spent)
