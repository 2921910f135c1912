"""The words around a picture's boards: answers and names above, steps and the legend below."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from bfslab.exports.areas import Area, number_label
from bfslab.exports.pen import Pen, font
from bfslab.exports.sentences import player_key, status_of, told
from bfslab.model.words import say
from bfslab.scene.coloring import Coloring
from bfslab.scene.layout import Panel, Picture
from bfslab.scene.palette import Palette
from bfslab.scene.replay import Replay

LINE = 1.5  # the height of a line of text, in letter heights
_SPACE, _GAP = 0.4, 1.1  # the room before a legend's words, and after them


@dataclass(frozen=True)
class Entry:
    """Of a legend."""

    text: str
    key: Mapping[str, str]
    sample: tuple[str, ...]  # of a scale's colors

    @property
    def swatch(self) -> float:
        return 2.4 if self.sample else 1

    def width(self, em: int) -> float:
        return font(em).getlength(self.text) + (self.swatch + _SPACE + _GAP) * em


@dataclass(frozen=True)
class Captions:
    """The player's own words, so that a picture says what the screen said."""

    problem_name: str
    language: str
    concealed: bool = False  # whether the answer is still to be guessed

    def say(self, name: str, /, **values: object) -> str:
        return say(self.language, player_key(self.problem_name, name, self.language), **values)

    def headline(self, replay: Replay) -> str:
        """Where the search is, until it has ended."""
        if replay.step == len(replay.run.trace):
            return self._answer(replay)
        look = replay.step_look
        now = f"now.{look.now or replay.run.layout.now if look else 'ready'}"
        return told(self.problem_name, now, replay, self.language)

    def _answer(self, replay: Replay) -> str:
        headline = replay.run.headline
        return self.say(f"headline.{'concealed' if self.concealed else headline.key}", **headline.values)

    def status(self, replay: Replay) -> str:
        position = self.say("transport.position", step=replay.step, steps=len(replay.run.trace))
        is_ahead = replay.step < len(replay.run.trace)
        ahead = f"{self.say('now.to_come')} {self._answer(replay)}" if is_ahead and not self.concealed else ""
        return " · ".join(
            filter(None, (position, status_of(self.problem_name, replay, self.language), ahead))
        )

    def legend(
        self, palette: Palette, pictures: Sequence[Picture], coloring_of: Callable[[Panel], Coloring]
    ) -> list[Entry]:
        """Boards side by side share one legend."""
        entries = []
        for name in dict.fromkeys(name for picture in pictures for name in picture.legend):
            key, text = palette.legend[name], self.say(f"legend.{name}")
            shown = (panel for picture in pictures if name in picture.legend for panel in picture.panels)
            panels = [panel for panel in shown if panel.scale == key.get("scale")]
            if panels and not self.concealed:
                text += self._range(panels, [*map(coloring_of, panels)])
            entries.append(Entry(text, key, coloring_of(panels[0]).sample if panels else ()))
        return entries

    def _range(self, panels: Sequence[Panel], colorings: Sequence[Coloring]) -> str:
        low, high = panels[0].low, max(max(panel.low, panel.high) for panel in panels)
        widths = " / ".join(dict.fromkeys(str(each.every) for each in colorings if each.ringed))
        shade = "" if widths in ("", "1") else f", {self.say('legend.every', every=widths)}"
        return f" {low}–{number_label(high)}{shade}"


def write_line(image: Image.Image, text: str, box: tuple[int, int, int], size: float, color: str) -> None:
    """In the middle of a (left, top, width), and smaller if it would not fit."""
    left, top, width = box
    fitted = min(size, 0.96 * size * width / max(font(round(size)).getlength(text), 1))
    center = left + width / 2, top + LINE * size / 2
    ImageDraw.Draw(image).text(center, text, color, font(max(1, int(fitted))), anchor="mm")


def legend_image(entries: Sequence[Entry], colors: Mapping[str, str], width: int, em: int) -> Image.Image:
    lines = list(_wrapped(entries, width, em))
    image = Image.new("RGB", (width, round((len(lines) * LINE + 0.5) * em)), colors["page"])
    for number, line in enumerate(lines):
        x, y = (width - sum(entry.width(em) for entry in line) + _GAP * em) / 2, (number + 0.5) * LINE * em
        for entry in line:
            cell = Area(Panel(1, 1, 0), round(x), round(y - em / 2), round(entry.swatch * em), em)
            _swatch(Pen(image, cell, colors, em), entry)
            at = x + (entry.swatch + _SPACE) * em, y
            ImageDraw.Draw(image).text(at, entry.text, colors["ink"], font(em), "lm")
            x += entry.width(em)
    return image


def _wrapped(entries: Sequence[Entry], room: int, em: int) -> Iterator[list[Entry]]:
    line: list[Entry] = []
    for entry in entries:
        if line and sum(each.width(em) for each in (*line, entry)) > room:
            yield line
            line = []
        line.append(entry)
    yield line


def _swatch(pen: Pen, entry: Entry) -> None:
    area, origin, key = pen.area, np.zeros(1, int), entry.key
    for index, color in enumerate(entry.sample):
        left = area.x + index * area.width / len(entry.sample)
        pen.draw.rectangle((left, area.y, area.x + area.width, area.y + area.height), color)
    if "fill" in key:
        pen.fill(origin, origin, key["fill"])
    if "disc" in key or "ring" in key:
        pen.disc(area.center((0, 0)), pen.em / 2, key.get("disc", ""), key.get("ring", ""))
    if "cross" in key:
        pen.write("×", area.center((0, 0)), 1.3 * pen.em, key["cross"])
    if "outline" in key:
        pen.outline((0, 0), "current", dashed=key["outline"] == "dashed")
    if "line" in key:
        y = area.y + area.height / 2
        pen.draw.line((area.x, y, area.x + area.width, y), pen.colors[key["line"]], round(pen.em * 0.3))
