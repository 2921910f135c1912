"""What is asked for, and the file that answers it."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace

from bfslab.exports.drawing import Drawing, Viewing
from bfslab.exports.images import STILL, gif_of, png_of
from bfslab.exports.page import html_of, timeline_of
from bfslab.exports.recording import recording_of
from bfslab.exports.tables import csv_of, run_table, work_table
from bfslab.model.practice import NO_PRACTICE, PREDICT, SEARCH
from bfslab.model.setup import Setup
from bfslab.payload.building import payload_of
from bfslab.payload.fetcher import Immediate
from solvers.tracing.limits import STEP_LIMIT

MEDIA_TYPES = {"html": "text/html", "png": "image/png", "gif": "image/gif", "csv": "text/csv"}
_RECORDING_SHARE = 0.3  # of the progress


@dataclass(frozen=True)
class Export:
    setup: Setup
    format: str  # a key of MEDIA_TYPES
    language: str = "en"
    step: int | str = "end"  # of a page or a PNG: a number, "end", "difference" or "restart"
    table: str = "steps"
    theme: str = "light"  # of a PNG or a GIF
    most_rows: int | None = None
    picture: str = ""  # by default, and in a run that has none of this name, the run's first
    arrows: bool = False  # from each place to its parent
    predict: bool = False  # a page asks questions first, and a PNG of a step on the way hides the answer
    by_hand: bool = False  # with `predict`: the page's round is "Do it yourself"

    @property
    def viewing(self) -> Viewing:
        return Viewing(self.theme, self.language, self.picture, self.arrows)


@dataclass(frozen=True)
class File:
    data: bytes
    cut: bool = False  # whether a run in it was stopped at the step limit
    pictures: tuple[str, ...] = ()  # the names of those that its runs have


class _Percent:
    """One rising figure for both stages. A run's length is unknown while it is being recorded."""

    def __init__(self, report: Callable[[int], None] | None) -> None:
        self.report, self.share = report, 0.0

    def recorded(self, steps: int) -> None:
        self._reach(_RECORDING_SHARE * steps / STEP_LIMIT)

    def drawn(self, total: int) -> Callable[[int], None]:
        first = self.share
        return lambda position: self._reach(first + (0.99 - first) * position / max(total, 1))

    def _reach(self, share: float) -> None:
        self.share = max(self.share, share)
        if self.report:
            self.report(int(100 * self.share))


def export(wanted: Export, progress: Callable[[int], None] | None = None) -> File:
    """`progress` is told a percentage. Raises InputError."""
    setup, percent = wanted.setup, _Percent(progress)
    if wanted.format == "html":
        practice = (SEARCH if wanted.by_hand else PREDICT) if wanted.predict else NO_PRACTICE
        payload = payload_of(setup, wanted.language, Immediate(percent.recorded), practice)
        position = 0 if wanted.predict else timeline_of(payload).position(wanted.step)
        page = html_of(payload, position, wanted.picture, wanted.arrows)
        names = tuple(picture["name"] for scene in payload["runs"] for picture in scene["pictures"])
        return File(page, any(scene["cut"] for scene in payload["runs"]), names)
    if (wanted.format, wanted.table) == ("csv", "work"):
        return File(csv_of(work_table(setup, wanted.language, percent.recorded)))
    recording = recording_of(setup, percent.recorded)
    if wanted.format == "gif":
        data = gif_of(recording, wanted.viewing, percent.drawn(recording.timeline.total))
    elif wanted.format == "png":
        position = recording.timeline.position(wanted.step)
        viewing = replace(wanted.viewing, concealed=wanted.predict and position < recording.timeline.total)
        data = png_of(Drawing(recording, STILL, viewing).at(position, percent.drawn(position)))
    else:
        data = csv_of(run_table(recording, wanted.table, wanted.language, wanted.most_rows))
    return File(
        data, recording.cut, tuple(each.name for run in recording.runs for each in run.layout.pictures)
    )


def export_job(wanted: Export, progress: Callable[[int], None] | None = None) -> bytes:
    """The file compressed, since the server keeps it for a while."""
    return zlib.compress(export(wanted, progress).data, 3)
