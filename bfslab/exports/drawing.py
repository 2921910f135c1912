"""A recording as images: the boards side by side, each under its answer and name, and their legend."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product

from PIL import Image

from bfslab.exports import narration
from bfslab.exports.areas import TITLE, Area, arranged
from bfslab.exports.breaks import paint_crossings
from bfslab.exports.captions import LINE, Captions, legend_image, write_line
from bfslab.exports.diagram import DiagramPainter, Strokes
from bfslab.exports.entries import paint_entries
from bfslab.exports.overlay import Overlay
from bfslab.exports.pen import PIXEL, Pen
from bfslab.exports.recording import Recording
from bfslab.exports.scenery import paint_labels
from bfslab.exports.sketch import paint_sketch
from bfslab.exports.vertices import Vertices
from bfslab.exports.wave import paint_wave_axis
from bfslab.model.titles import solver_title
from bfslab.problems import view_of
from bfslab.scene.coloring import Coloring, coloring_of, darkest_of
from bfslab.scene.effects import NONE
from bfslab.scene.layout import Panel, Picture
from bfslab.scene.replay import Replay
from solvers.tracing.limits import Progress

_STRIDE = 100_000  # steps replayed between two reports of progress
_HEADING, _NARROWEST = 1.3, 28  # in letter heights: the answer's letters, and a pane that its captions fit


@dataclass(frozen=True)
class Canvas:
    """The most room that a picture may take, and the height of its letters, in pixels."""

    width: int
    height: int
    em: int
    labeled: bool = True
    narrated: bool = False  # the frames of an animation pass too fast to be read


@dataclass(frozen=True)
class Viewing:
    """What the viewer has chosen, and all boards follow."""

    theme: str = "light"
    language: str = "en"
    picture: str = ""  # a run that has none of this name shows its first; with none, it ends on its finale
    arrows: bool = False  # from each place to its parent
    concealed: bool = False  # whether the answer is still to be guessed


class Drawing:
    """Draws positions in rising order, on images of one size."""

    def __init__(self, recording: Recording, canvas: Canvas, viewing: Viewing) -> None:
        self.recording, self.labeled, self.viewing = recording, canvas.labeled, viewing
        self.view = view_of(recording.setup.problem_name)
        self.colors, self.em = self.view.palette.colors_in(viewing.theme), canvas.em * PIXEL
        self.captions = Captions(recording.setup.problem_name, viewing.language, viewing.concealed)
        self.replays = [Replay(run) for run in recording.runs]
        self._darkest = darkest_of(
            (each.layer, each.high) for run in recording.runs for each in run.layout.panels
        )
        self._position, self._narrated = 0, canvas.narrated
        self._strokes: dict[int, Strokes] = defaultdict(dict)  # by layout
        count = len(self.replays)
        widest = canvas.width * PIXEL // count
        narrowest = min(widest, _NARROWEST * self.em) if canvas.labeled else 1
        self.top, foot = (round(size * LINE * self.em) * canvas.labeled for size in (_HEADING, 1))
        foot += round(narration.HEIGHT * self.em) * canvas.narrated
        # What each run may show: its picture, and its finale.
        self.pictures = [
            run.layout.picture_named(viewing.picture, has_ended)
            for has_ended in (False, True)
            for run in recording.runs
        ]
        mixes = [*product(*(self.pictures[index::count] for index in range(count)))]
        # The legend wraps to the boards' width, and is at its tallest under the narrowest.
        tallest = max(self._legend(mix, narrowest * count).height for mix in mixes)
        room = widest, canvas.height * PIXEL - self.top - foot - tallest
        self.layouts = [arranged(each.panels, room, self.em, canvas.labeled) for each in self.pictures]
        width, height = (max(size[side] for _, size in self.layouts) for side in (0, 1))
        self.pane = max(width, narrowest), self.top + height + foot
        self._legends = {_names(mix): self._legend(mix, self.pane[0] * count) for mix in mixes}

    def at(self, position: int, progress: Progress | None = None) -> Image.Image:
        """`progress` is told the position that the replay has got to."""
        for passed in (*range(self._position + _STRIDE, position, _STRIDE), position):
            for index, replay in enumerate(self.replays):
                replay.seek(self.recording.timeline.step_of(index, passed))
            if progress:
                progress(passed)
        self._position = position
        width, height = self.pane
        count = len(self.replays)
        shown = [
            index + count * (each.step == len(each.run.trace)) for index, each in enumerate(self.replays)
        ]
        foot = max(legend.height for legend in self._legends.values())
        image = Image.new("RGB", (width * count, height + foot), self.colors["page"])
        image.paste(self._legends[_names(self.pictures[choice] for choice in shown)], (0, height))
        for index, choice in enumerate(shown):
            board = self._board(index, choice)
            image.paste(board, (index * width + (width - board.width) // 2, self.top))
            if self.labeled:
                self._caption(image, index)
        return image.reduce(PIXEL)

    def _board(self, index: int, choice: int) -> Image.Image:
        areas, size = self.layouts[choice]
        image = Image.new("RGB", size, self.colors["page"])
        met = self._position == self.recording.timeline.meeting
        alarm = self.recording.differing_cell if met else NONE
        boards, cells = self.replays[index].boards, len(self.replays[index].run.board.cells)
        if boards > 1:
            areas = [replace(area, first=number * cells) for number, area in enumerate(areas)]
        for area in areas:
            pen = Pen(image, _as_searched(area, self.replays[index]), self.colors, self.em)
            coloring = self._coloring(area.panel)
            if area.panel.sheets:
                paint_sketch(pen, self.replays[index], self.captions, coloring, alarm)
                continue
            if self.replays[index].run.board.network:
                vertices = Vertices(pen, self.replays[index], self.view, alarm, coloring)
                if area.panel.diagram:
                    DiagramPainter(vertices, self.captions, self._strokes[choice]).paint()
                else:
                    paint_entries(vertices)
                continue
            if self.labeled:
                self._title(image, area, alone=all(other.x == area.x for other in areas))
                paint_labels(pen, with_columns=not area.panel.wave)
                if area.panel.wave:
                    paint_wave_axis(pen, area.panel.wave)
            suffix = area.panel.suffix and self.captions.say(f"suffix.{area.panel.suffix}")
            shapes = self.pictures[choice].shapes
            overlay = Overlay(pen, self.replays[index], self.view, self.viewing.arrows, shapes, suffix)
            overlay.paint(alarm, coloring, self.labeled)
        if boards > 1:
            paint_crossings(pen, areas, self.replays[index])
        return image

    def _coloring(self, panel: Panel) -> Coloring:
        return coloring_of(panel, self._darkest[panel.layer])

    def _title(self, image: Image.Image, area: Area, alone: bool) -> None:
        if title := area.panel.title:
            room = image.width if alone else area.width + round(1.5 * self.em)
            left = 0 if alone else area.x + (area.width - room) // 2
            box = left, area.y - round((1.5 + TITLE) * self.em), room
            text = self.captions.say(f"panel.{title.key}", **title.values)
            write_line(image, text, box, self.em, self.colors["ink"])

    def _caption(self, image: Image.Image, index: int) -> None:
        setup, replay, (width, height) = self.recording.setup, self.replays[index], self.pane
        title = solver_title(setup.problem, setup.solvers[index], self.viewing.language)
        heading, left = f"{title} · {self.captions.headline(replay)}", index * width
        write_line(image, heading, (left, self.em // 4, width), _HEADING * self.em, self.colors["ink"])
        below = left, height - round((LINE + 0.2) * self.em), width
        write_line(image, self.captions.status(replay), below, self.em, self.colors["muted"])
        if self._narrated:
            told = narration.narration_image(replay, self.captions, self.colors, width, self.em)
            image.paste(told, (left, below[1] - told.height))

    def _legend(self, pictures: Sequence[Picture], width: int) -> Image.Image:
        if not self.labeled:
            return Image.new("RGB", (width, 0))
        palette = self.view.palette
        entries = self.captions.legend(palette, pictures, self._coloring)
        return legend_image(entries, self.colors, width, self.em)


def _names(pictures: Iterable[Picture]) -> tuple[str, ...]:
    return tuple(picture.name for picture in pictures)


def _as_searched(area: Area, replay: Replay) -> Area:
    """The area with `search` as it is at this step."""
    if not area.panel.search_while:
        return area
    register, value = area.panel.search_while
    return replace(area, panel=replace(area.panel, search=replay.register(register) == value))
