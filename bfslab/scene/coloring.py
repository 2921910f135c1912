"""Which color a heatmap gives to each value. The player and exported pictures only look it up."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from math import ceil, floor, log10

import numpy as np

from bfslab.scene.layout import Panel
from bfslab.scene.palette import RINGS, SCALES, TINT_SHARE, TINTS

# Two shades by turns would make a checkerboard, since a grid's neighbors always differ by one layer.
_RING = 4  # shades from pale to deep
_HUES = 10  # of rings, from near to far
_SHADES = 41  # of a smooth scale; a GIF has room for two scales and their blends
_SMALL_SIDE = 40
_MOST_BANDS = {"small": 160, "large": 40}


@dataclass(frozen=True)
class Coloring:
    """From a panel's `low` on, each color serves `every` values."""

    every: int
    colors: tuple[str, ...]
    sample: tuple[str, ...]  # for the legend
    ringed: bool


def coloring_of(panel: Panel, darkest: int = 0) -> Coloring:
    """Runs side by side are given one `darkest`, so that a hue is one distance on both boards."""
    span, longest = max(panel.high - panel.low, 0), max(max(panel.high, darkest) - panel.low, 1)
    is_small = panel.kind != "grid" or max(panel.rows, panel.columns) <= _SMALL_SIDE
    return _coloring(panel.scale, span, longest, _MOST_BANDS["small" if is_small else "large"])


def darkest_of(highs: Iterable[tuple[str, int]]) -> dict[str, int]:
    """The greatest of each layer's values."""
    return dict(sorted(highs))


@lru_cache(maxsize=256)
def _coloring(scale: str, span: int, longest: int, most_bands: int) -> Coloring:
    table = shades(scale)
    if scale not in RINGS:
        every = ceil((span + 1) / _SHADES)
        colors = tuple(table[round(value / longest * (_SHADES - 1))] for value in range(0, span + 1, every))
        return Coloring(every, colors, table[::5], ringed=False)
    every = round_above(span / most_bands)
    colors = tuple(
        table[min(value * _HUES // longest, _HUES - 1) * _RING + band % _RING]
        for band, value in enumerate(range(0, span + 1, every))
    )
    return Coloring(every, colors, table[:_RING] + table[-_RING:], ringed=True)


@cache
def shades(scale: str) -> tuple[str, ...]:
    """All the colors that a scale can give."""
    if scale not in RINGS:
        return _blends(SCALES[scale], _SHADES)
    pale, deep = (_blends(stops, _HUES) for stops in RINGS[scale])
    return tuple(color for ends in zip(pale, deep, strict=True) for color in _blends(ends, _RING))


@lru_cache(maxsize=16)
def tinted(colors: tuple[str, ...]) -> tuple[str, ...]:
    """The colors under the first tint, then under the second, and so on."""
    return tuple(_blends((color, tint), 101)[round(100 * TINT_SHARE)] for tint in TINTS for color in colors)


@cache
def _blends(stops: tuple[str, ...], count: int) -> tuple[str, ...]:
    parts = np.array([list(bytes.fromhex(color[1:])) for color in stops]).T
    along = np.linspace(0, len(stops) - 1, count)
    mixed = np.array([np.interp(along, range(len(stops)), part) for part in parts]).T
    return tuple(f"#{row.tobytes().hex()}" for row in mixed.round().astype(np.uint8))


def round_above(least: float) -> int:
    """The least of 1, 2, 5, 10, 20… that is not below a number."""
    power: int = 10 ** floor(log10(max(least, 1)))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
