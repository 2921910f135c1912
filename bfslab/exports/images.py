"""A step as a PNG, and a run as a GIF."""

from functools import cache
from io import BytesIO
from itertools import chain, product

import numpy as np
from PIL import Image, ImageColor

from bfslab.exports.drawing import Canvas, Drawing, Viewing
from bfslab.exports.recording import Recording
from bfslab.scene.coloring import shades, tinted
from bfslab.scene.effects import Unit
from bfslab.scene.palette import Palette
from solvers.tracing.limits import Progress

STILL, MOVING = Canvas(1600, 1140, 22, narrated=True), Canvas(1120, 630, 15)
MOST_FRAMES, _FEWEST_FRAMES = 120, 20
_RUN_TIME, _SLOWEST_FRAME, _LAST_FRAME = 12_000, 500, 3000  # milliseconds
_DISTINCT = 14  # a blend any nearer to a color could be taken in its place


def png_of(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def gif_of(recording: Recording, viewing: Viewing, progress: Progress | None = None) -> bytes:
    """`progress` is told the position that has been drawn."""
    drawing, positions = Drawing(recording, MOVING, viewing), frame_positions(recording)
    frames = (in_few_colors(drawing.at(position, progress), drawing) for position in positions)
    pause = min(_SLOWEST_FRAME, round(_RUN_TIME // len(positions), -1))
    pauses = [pause] * (len(positions) - 1) + [_LAST_FRAME]
    file = BytesIO()
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=pauses, loop=0)
    return file.getvalue()


def frame_positions(recording: Recording) -> list[int]:
    """The stops of the finest unit that fits. If that leaves too few, those of a finer one are thinned."""
    timeline = recording.timeline
    musts = {0, timeline.meeting, timeline.total}
    room = MOST_FRAMES - len(musts)
    stops = recording.stops(Unit.NEIGHBOR)
    for unit in list(Unit)[1:]:
        if len(stops) > room and len(coarser := recording.stops(unit)) >= _FEWEST_FRAMES:
            stops = coarser
    chosen = np.linspace(0, len(stops) - 1, min(room, len(stops))).round().astype(int)
    return sorted(musts | set(stops[chosen].tolist()))


def in_few_colors(image: Image.Image, drawing: Drawing) -> Image.Image:
    scales = frozenset((panel.scale, bool(panel.tint)) for each in drawing.pictures for panel in each.panels)
    table = _color_table(drawing.view.palette, drawing.viewing.theme, scales)
    return image.quantize(palette=table, dither=Image.Dither.NONE)


@cache
def _color_table(palette: Palette, theme: str, scales: frozenset[tuple[str, bool]]) -> Image.Image:
    """One for all frames, so that nothing flickers: our colors, and blends of them for smooth edges."""
    named = {name: np.array(ImageColor.getrgb(color)) for name, color in palette.colors_in(theme).items()}
    tables = (tinted(shades(scale)) if has_tints else shades(scale) for scale, has_tints in sorted(scales))
    shaded = [np.array(ImageColor.getrgb(color)) for color in dict.fromkeys(chain.from_iterable(tables))]
    colors, grounds = [*named.values(), *shaded], [*named.values(), *shaded[::3]]
    for share, ink, ground in product((0.5, 0.25, 0.75), ("digit", "page", "white", "route"), grounds):
        blend = share * named[ink] + (1 - share) * np.array(ground)
        if np.abs(np.array(colors) - blend).max(axis=1).min() > _DISTINCT:
            colors.append(blend)
    table = Image.new("P", (1, 1))
    table.putpalette(np.array(colors[:255], np.uint8).tobytes())  # the last entry is for transparency
    return table
