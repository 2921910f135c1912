"""What is asked for, and the file that answers it."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

from bfslab.exports.drawing import Drawing
from bfslab.exports.images import STILL, gif_of, png_of
from bfslab.exports.page import html_of, timeline_of
from bfslab.exports.tables import csv_of, run_table, work_table
from bfslab.exports.timeline import recording_of
from bfslab.show import Immediate, Setup, show_of
from solvers.messages import InputError
from solvers.recorder import STEP_LIMIT

MEDIA_TYPES = {"html": "text/html", "png": "image/png", "gif": "image/gif", "csv": "text/csv"}
_RECORDING_SHARE = 0.3  # of the progress


@dataclass(frozen=True)
class Order:
    setup: Setup
    format: str  # a key of MEDIA_TYPES
    language: str = "en"
    step: int | str = "end"  # of a page or a PNG: a number, "end", "difference" or "restart"
    table: str = "steps"
    theme: str = "light"  # of a PNG or a GIF
    most_rows: int | None = None


@dataclass(frozen=True)
class File:
    data: bytes
    cut: bool = False  # whether a run in it was stopped at the step limit


class _Percent:
    """One rising figure for both stages. A run's length is unknown while it is being recorded."""

    def __init__(self, tell: Callable[[int], None] | None) -> None:
        self.tell, self.share = tell, 0.0

    def recorded(self, steps: int) -> None:
        self._reach(_RECORDING_SHARE * steps / STEP_LIMIT)

    def drawn(self, total: int) -> Callable[[int], None]:
        first = self.share
        return lambda position: self._reach(first + (0.99 - first) * position / max(total, 1))

    def _reach(self, share: float) -> None:
        self.share = max(self.share, share)
        if self.tell:
            self.tell(int(100 * self.share))


def export(order: Order, progress: Callable[[int], None] | None = None) -> File:
    """`progress` is told a percentage. Raises InputError."""
    setup, percent = order.setup, _Percent(progress)
    if order.format == "html":
        show = show_of(setup, order.language, Immediate(percent.recorded))
        page = html_of(show, timeline_of(show).position(order.step))
        return File(page, any(scene["cut"] for scene in show["runs"]))
    if (order.format, order.table) == ("csv", "work"):
        return File(csv_of(work_table(setup, order.language, percent.recorded)))
    recording = recording_of(setup, percent.recorded)
    if order.format == "gif":
        data = gif_of(recording, order.theme, percent.drawn(recording.timeline.total))
    elif order.format == "png":
        position = recording.timeline.position(order.step)
        data = png_of(Drawing(recording, STILL, order.theme).at(position, percent.drawn(position)))
    else:
        frame = run_table(recording, order.table, order.language)
        if order.most_rows and len(frame) > order.most_rows:
            raise InputError("export.error.too_many_rows", rows=len(frame), limit=order.most_rows)
        data = csv_of(frame)
    return File(data, recording.cut)


def export_job(order: Order, progress: Callable[[int], None] | None = None) -> bytes | InputError:
    """The file compressed, since the server keeps it for a while. A job can only return its error."""
    try:
        return zlib.compress(export(order, progress).data, 3)
    except InputError as error:
        return error
