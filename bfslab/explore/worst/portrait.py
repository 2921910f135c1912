"""The job that draws a found input, at the step of its run that shows why it is bad."""

from base64 import b64encode
from typing import NamedTuple

from bfslab.exports.drawing import Canvas, Drawing, Viewing
from bfslab.exports.images import png_of
from bfslab.exports.recording import recording_of
from bfslab.model.setup import Setup
from solvers.tracing.frontier import frontier_sizes
from solvers.tracing.limits import Progress

_CANVAS = Canvas(900, 600, 17)


class Portrait(NamedTuple):
    png: str  # as a data address
    step: int


def portrait_of(setup: Setup, at_peak: bool, viewing: Viewing, progress: Progress | None = None) -> Portrait:
    recording = recording_of(setup, progress)
    trace = recording.runs[0].trace
    step = int(frontier_sizes(trace).argmax()) + 1 if at_peak else len(trace)
    png = png_of(Drawing(recording, _CANVAS, viewing).at(step, progress))
    return Portrait(f"data:image/png;base64,{b64encode(png).decode()}", step)
