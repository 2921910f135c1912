"""Colors and glyphs, for the player and for exported pictures alike. One color has one meaning."""

from collections.abc import Mapping
from dataclasses import dataclass, field

_BOTH = {
    "queued": "#ffa733",
    "next": "#ffe566",  # in the queue, one layer on
    "queued_edge": "#7a4a00",
    "reached": "#56b6dc",  # for a bar too thin to show a shade
    "current": "#d61f69",
    "route": "#6d28d9",
    "good": "#15803d",
    "vote": "#b515c9",  # what a class has answered
    "alarm": "#e03400",
    "broken": "#8f1d14",  # a run that gives no answer
    "digit": "#16202f",  # on the heatmap, whose colors are light in both themes
    "fed": "#7dff9e",  # a badge's pips
    "unfed": "#5a6680",
    "white": "#ffffff",
}
COLORS = {
    "light": {
        **_BOTH,
        "page": "#ffffff",
        "panel": "#f3f5f9",
        "open": "#eceff5",
        "wall": "#2b3446",
        "ink": "#1a2233",
        "muted": "#535e75",
        "faint": "#9aa4b8",
        "rule": "#d5dae4",
        "accent": "#0b6a8a",
        "lit": "#ffe0ec",
        "added": "#ffe3dc",
        "removed": "#dcf5e3",
    },
    "dark": {
        **_BOTH,
        "route": "#9d5cff",
        "current": "#ff3d8b",
        "alarm": "#ff7a52",
        "page": "#0f141d",
        "panel": "#1a2130",
        "open": "#232c3e",
        "wall": "#737f99",
        "ink": "#e9edf5",
        "muted": "#a9b3c7",
        "faint": "#66728c",
        "rule": "#333e55",
        "accent": "#62c6e8",
        "lit": "#541c38",
        "added": "#55251c",
        "removed": "#17402a",
    },
}
# The scales of a wave: its rings' pale shade from near to far, and then their deep one.
RINGS = {
    "distance": (("#cdf5e1", "#bdebf6", "#bcd7ff"), ("#4fc0a3", "#3aa9d4", "#5f92e8")),
    "fire": (("#ffdcd0", "#fbd3de"), ("#ee7b62", "#d96f93")),
    "relief": (("#ffffff", "#ffffff"), ("#707070", "#707070")),  # under tints
}
TINTS = ("#5fd68a", "#ff8fc8", "#55c2ff", "#bba0ff", "#e3d5b8", "#3fe0d8")  # tell areas apart
TINT_SHARE = 0.7  # of a cell's color
SCALES = {
    "amount": ("#d9f5ef", "#8fd6e4", "#4d9ddd"),
    "crowd": ("#86dcc0", "#3aa9d4", "#6f86f0"),  # most cells hold few, and must show too
    "count": ("#f6ecdf", "#eab99a", "#d9796b"),
    "size": ("#fcd5b5", "#f8a58f", "#e8708a", "#b8448c", "#7d2f86"),  # a color for each of five
    "entries": ("#bcc5d6", "#8490aa", "#2aa9a0"),
}

# What the legend shows for each of its entries: the fields of a Look, or a scale, an outline or a line.
_KEYS = {
    "distance": {"scale": "distance"},
    "queued": {"fill": "queued"},
    "next": {"fill": "next"},
    "current": {"outline": "solid"},
    "tried": {"outline": "dashed"},
    "wall": {"fill": "wall"},
    "route": {"line": "route"},
}

# Polygons in a square of 100, as a color and x, y pairs. Drawn shapes need no emoji font.
Glyph = list[tuple[str, list[int]]]


@dataclass(frozen=True, eq=False)
class Palette:
    """The shared colors and legend entries, with what one problem adds to them."""

    colors: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # light, then dark, as #rrggbb
    keys: Mapping[str, dict[str, str]] = field(default_factory=dict)
    glyphs: Mapping[str, Glyph] = field(default_factory=dict)

    def colors_in(self, theme: str) -> dict[str, str]:
        return COLORS[theme] | {name: pair[theme == "dark"] for name, pair in self.colors.items()}

    @property
    def legend(self) -> dict[str, dict[str, str]]:
        return {**_KEYS, **self.keys}
