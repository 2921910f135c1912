"""The words around a picture's boards: answers and names above, steps and the legend below."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from bfslab.exports.areas import Area, number_label
from bfslab.exports.pen import Pen, font
from bfslab.exports.scenery import shades
from bfslab.exports.sentences import player_key, status_of
from bfslab.model.words import say
from bfslab.scene.layout import Panel, Picture
from bfslab.scene.palette import Palette
from bfslab.scene.replay import Replay

LINE = 1.5  # the height of a line of text, in letter heights
_SWATCH, _GAP = 1.4, 1.1  # the room before a legend's words, and after them


@dataclass(frozen=True)
class Captions:
    """The player's own words, so that a picture says what the screen said."""

    problem_name: str
    language: str
    concealed: bool = False  # whether the answer is still to be guessed

    def say(self, name: str, /, **values: object) -> str:
        return say(self.language, player_key(self.problem_name, name, self.language), **values)

    def answer(self, replay: Replay) -> str:
        headline = replay.run.headline
        return self.say(f"headline.{'concealed' if self.concealed else headline.key}", **headline.values)

    def status(self, replay: Replay) -> str:
        position = self.say("transport.position", step=replay.step, steps=len(replay.run.trace))
        status = status_of(self.problem_name, replay, self.language)
        return f"{position} · {status}" if status else position

    def legend(
        self, palette: Palette, pictures: Sequence[Picture], darkest: Mapping[str, int]
    ) -> dict[str, str]:
        """Each entry's words. Boards side by side share one legend."""
        entries: dict[str, str] = {}
        for picture in pictures:
            panel = picture.panels[0]
            last = max(panel.low, darkest.get(panel.layer, panel.high))
            span = f" {panel.low}–{number_label(last)}{'+' if panel.high > last else ''}"
            for name in picture.legend:
                ranged = "scale" in palette.legend[name] and not self.concealed
                entries[name] = self.say(f"legend.{name}") + (span if ranged else "")
        return entries


def write_line(image: Image.Image, text: str, box: tuple[int, int, int], size: float, color: str) -> None:
    """In the middle of a (left, top, width), and smaller if it would not fit."""
    left, top, width = box
    fitted = min(size, 0.96 * size * width / max(font(round(size)).getlength(text), 1))
    center = left + width / 2, top + LINE * size / 2
    ImageDraw.Draw(image).text(center, text, color, font(max(1, int(fitted))), anchor="mm")


def legend_image(
    entries: Mapping[str, str], palette: Palette, colors: Mapping[str, str], width: int, em: int
) -> Image.Image:
    widths = {name: font(em).getlength(text) + (_SWATCH + _GAP) * em for name, text in entries.items()}
    lines = list(_wrapped(widths, width))
    image = Image.new("RGB", (width, round((len(lines) * LINE + 0.5) * em)), colors["page"])
    for number, names in enumerate(lines):
        x, y = (width - sum(map(widths.__getitem__, names)) + _GAP * em) / 2, (number + 0.5) * LINE * em
        for name in names:
            cell = Area(Panel(1, 1, 0), round(x), round(y - em / 2), em, em)
            _swatch(Pen(image, cell, colors, em), palette.legend[name])
            ImageDraw.Draw(image).text((x + _SWATCH * em, y), entries[name], colors["ink"], font(em), "lm")
            x += widths[name]
    return image


def _wrapped(widths: Mapping[str, float], room: int) -> Iterator[list[str]]:
    line: list[str] = []
    for name in widths:
        if line and sum(widths[each] for each in (*line, name)) > room:
            yield line
            line = []
        line.append(name)
    yield line


def _swatch(pen: Pen, key: Mapping[str, str]) -> None:
    area, origin = pen.area, np.zeros(1, int)
    if "scale" in key:
        strip = Image.fromarray(shades(key["scale"]).astype(np.uint8)[None])
        pen.image.paste(strip.resize((area.width, area.height)), (area.x, area.y))
    if "fill" in key:
        pen.fill(origin, origin, key["fill"])
    if "disc" in key or "ring" in key:
        pen.disc(area.center((0, 0)), pen.em / 2, key.get("disc", ""), key.get("ring", ""))
    if "outline" in key:
        pen.outline((0, 0), "current", dashed=key["outline"] == "dashed")
    if "line" in key:
        y = area.y + area.height / 2
        pen.draw.line((area.x, y, area.x + area.width, y), pen.colors[key["line"]], round(pen.em * 0.3))
