"""Colors and glyphs, for the player and for exported pictures alike. One color has one meaning."""

_BOTH = {
    "queued": "#ffc247",
    "current": "#d61f69",
    "route": "#6d28d9",
    "edible": "#15803d",
    "blocking": "#4b5670",
    "alarm": "#e03400",
    "digit": "#16202f",  # on the heatmap, whose colors are light in both themes
    "white": "#ffffff",
    "shark": "#3f5f8a",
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
        "blocking": "#39435a",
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
SCALES = {"distance": ("#d9f5ef", "#8fd6e4", "#4d9ddd"), "count": ("#f6ecdf", "#eab99a", "#d9796b")}

# What the legend shows for each of its entries: the fields of a Look, or a scale, an outline or a line.
KEYS = {
    "distance": {"scale": "distance"},
    "written": {"scale": "count"},
    "growth": {"scale": "count"},
    "order": {"ring": "faint"},
    "queued": {"fill": "queued"},
    "stacked": {"fill": "queued"},
    "current": {"outline": "solid"},
    "tried": {"outline": "dashed"},
    "wall": {"fill": "wall"},
    "route": {"line": "route"},
    "edible": {"disc": "edible"},
    "passable": {"disc": "white", "ring": "digit"},
    "blocking": {"fill": "wall"},
}

# Polygons in a square of 100, as a color and x, y pairs. Drawn shapes need no emoji font.
GLYPHS: dict[str, list[tuple[str, list[int]]]] = {
    "flag": [
        ("digit", [26, 12, 33, 12, 33, 88, 26, 88]),
        ("digit", [33, 14, 82, 14, 82, 56, 33, 56]),
        ("white", [35, 17, 49, 17, 49, 35, 35, 35]),
        ("white", [49, 35, 65, 35, 65, 53, 49, 53]),
        ("white", [65, 17, 79, 17, 79, 35, 65, 35]),
    ],
    "shark": [
        ("shark", [4, 60, 14, 48, 36, 41, 52, 18, 56, 42, 78, 52, 96, 32, 90, 58, 96, 78, 78, 63, 54, 72]),
        ("shark", [4, 60, 54, 60, 54, 72, 56, 88, 38, 74, 16, 71]),
        ("white", [9, 62, 31, 62, 26, 69, 22, 65, 18, 69]),
        ("white", [20, 51, 26, 50, 27, 56, 21, 57]),
    ],
}
