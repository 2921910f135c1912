"""A recording as images: the boards side by side, each under its answer and name, and their legend."""

from dataclasses import dataclass, replace

from PIL import Image

from bfslab.exports.areas import TITLE, Area, arranged, is_one_row
from bfslab.exports.breaks import paint_crossings
from bfslab.exports.captions import LINE, Captions, legend_image, write_line
from bfslab.exports.diagram import paint_diagram
from bfslab.exports.entries import paint_entries
from bfslab.exports.overlay import Overlay
from bfslab.exports.pen import PIXEL, Pen
from bfslab.exports.recording import Recording
from bfslab.exports.scenery import paint_labels
from bfslab.exports.vertices import Vertices
from bfslab.exports.wave import paint_wave_axis
from bfslab.model.titles import solver_title
from bfslab.problems import view_of
from bfslab.scene.effects import NONE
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


@dataclass(frozen=True)
class Viewing:
    """What the viewer has chosen, and all boards follow."""

    theme: str = "light"
    language: str = "en"
    picture: str = ""  # a run that has none of this name shows its first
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
        self.pictures = [run.layout.picture_named(viewing.picture) for run in recording.runs]
        self._position = 0
        count = len(self.replays)
        widest = canvas.width * PIXEL // count
        narrowest = min(widest, _NARROWEST * self.em) if canvas.labeled else 1
        self.top, foot = (round(size * LINE * self.em) * canvas.labeled for size in (_HEADING, 1))
        # The legend wraps to the boards' width, and is at its tallest under the narrowest.
        room = widest, canvas.height * PIXEL - self.top - foot - self._legend(narrowest * count).height
        self.layouts = [arranged(each.panels, room, self.em, canvas.labeled) for each in self.pictures]
        width, height = (max(size[side] for _, size in self.layouts) for side in (0, 1))
        self.pane = max(width, narrowest), self.top + height + foot
        self.legend = self._legend(self.pane[0] * count)

    def at(self, position: int, progress: Progress | None = None) -> Image.Image:
        """`progress` is told the position that the replay has got to."""
        for passed in (*range(self._position + _STRIDE, position, _STRIDE), position):
            for index, replay in enumerate(self.replays):
                replay.seek(self.recording.timeline.step_of(index, passed))
            if progress:
                progress(passed)
        self._position = position
        width, height = self.pane
        image = Image.new("RGB", (self.legend.width, height + self.legend.height), self.colors["page"])
        image.paste(self.legend, (0, height))
        for index, (_, size) in enumerate(self.layouts):
            image.paste(self._board(index), (index * width + (width - size[0]) // 2, self.top))
            if self.labeled:
                self._caption(image, index)
        return image.reduce(PIXEL)

    def _board(self, index: int) -> Image.Image:
        areas, size = self.layouts[index]
        image = Image.new("RGB", size, self.colors["page"])
        met = self._position == self.recording.timeline.meeting
        alarm = self.recording.differing_cell if met else NONE
        boards, cells = self.replays[index].boards, len(self.replays[index].run.board.cells)
        if boards > 1:
            areas = [replace(area, first=number * cells) for number, area in enumerate(areas)]
        for number, area in enumerate(areas):
            pen = Pen(image, _as_searched(area, self.replays[index]), self.colors, self.em)
            darkest = self.recording.runs[0].layout.darkest.get(area.panel.layer, area.panel.high)
            if self.replays[index].run.board.network:
                vertices = Vertices(pen, self.replays[index], self.view, alarm, darkest)
                (paint_diagram if area.panel.diagram else paint_entries)(vertices, self.captions)
                continue
            if self.labeled:
                self._title(image, area, alone=all(other.x == area.x for other in areas))
                # Layers under a line of one row share its numbers.
                paint_labels(pen, with_columns=number == 0 or not is_one_row(areas[number - 1].panel))
                if area.panel.wave:
                    paint_wave_axis(pen, area.panel.wave)
            Overlay(pen, self.replays[index], self.view, self.viewing.arrows).paint(
                alarm, darkest, self.labeled
            )
        if boards > 1:
            paint_crossings(pen, areas, self.replays[index])
        return image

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
        heading, left = f"{title} · {self.captions.answer(replay)}", index * width
        write_line(image, heading, (left, self.em // 4, width), _HEADING * self.em, self.colors["ink"])
        below = left, height - round((LINE + 0.2) * self.em), width
        write_line(image, self.captions.status(replay), below, self.em, self.colors["muted"])

    def _legend(self, width: int) -> Image.Image:
        if not self.labeled:
            return Image.new("RGB", (width, 0))
        palette = self.view.palette
        entries = self.captions.legend(palette, self.pictures, self.recording.runs[0].layout.darkest)
        return legend_image(entries, palette, self.colors, width, self.em)


def _as_searched(area: Area, replay: Replay) -> Area:
    """The area with `search` as it is at this step."""
    if not area.panel.search_while:
        return area
    register, value = area.panel.search_while
    return replace(area, panel=replace(area.panel, search=replay.register(register) == value))
