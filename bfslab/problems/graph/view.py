"""The graph on screen."""

from bfslab.problems.graph import searches
from bfslab.problems.graph.editing import edited
from bfslab.problems.graph.questions import questions
from bfslab.problems.graph.results import details, measures
from bfslab.problems.view import View
from bfslab.scene.board import Brush, Look, Marker
from bfslab.scene.palette import SCALES, Palette
from solvers.graph.puzzle import MAX_NAME, MAX_VERTICES, MAX_WEIGHT

_PALETTE = Palette(
    colors={
        "light": ("#f4f9d9", "#f4f9d9"),
        "dark": ("#2f6b3c", "#2f6b3c"),
        "estimate": ("#15703a", "#7fdc9f"),
        "too_high": ("#b91c1c", "#dc2626"),
        "tree": (SCALES["entries"][-1],) * 2,
        "entry": (SCALES["entries"][0],) * 2,
        "entry_tried": (SCALES["entries"][1],) * 2,
    },
    keys={
        "cost": {"scale": "amount"},
        "depth": {"scale": "distance"},
        **{name: {"disc": "white", "ring": "digit"} for name in ("component", "incoming")},
        "turn": {"scale": "count"},
        **{name: {"fill": "queued"} for name in ("stacked", "on_path")},
        **{name: {"disc": name} for name in ("estimate", "too_high")},
        "waiting": {"ring": "queued"},
        "light": {"disc": "light", "ring": "faint"},
        "dark": {"disc": "dark"},
        "from_exit": {"ring": "ink"},
        "cycle": {"line": "route"},
        "tree_edge": {"line": "tree"},
        "other_edge": {"line": "faint"},
        "entry": {"fill": "entry"},
        "entry_tried": {"fill": "entry_tried"},
        "entry_tree": {"fill": "tree"},
    },
)

VIEW = View(
    layouts={
        "queue": searches.queue,
        "both ends": searches.both_ends,
        "cheapest": searches.cheapest,
        "aimed": searches.aimed,
        "greedy": searches.greedy,
        "depth first": searches.depth_first,
        "deepening": searches.deepening,
        "components": searches.components,
        "two colors": searches.two_colors,
        "kahn": searches.kahn,
    },
    details=details,
    measures=measures,
    edited=edited,
    questions=questions,
    looks=(
        (
            Look(),
            Look("light", fill="light", ink="digit"),
            Look("dark", fill="dark", ink="white"),
            Look("from_exit", ring="ink"),
        ),
    ),
    markers=(Marker("start", letter="S"), Marker("exit", letter="E")),
    brushes=(
        *(Brush(name) for name in ("draw", "move", "rename", "delete")),
        Brush("start", mark="start"),
        Brush("exit", mark="exit", for_programs=False),
    ),
    palette=_PALETTE,
    max_side=MAX_VERTICES,
    limits={"name": MAX_NAME, "weight": MAX_WEIGHT},
)
