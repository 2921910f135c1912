"""The maze on screen."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from bfslab.problems.maze import searches
from bfslab.problems.maze.questions import questions
from bfslab.problems.maze.results import callers, details
from bfslab.problems.maze.searches import shared_layout
from bfslab.problems.queue_looks import FOCUS, REACH, show_endings
from bfslab.problems.view import LayOut, View
from bfslab.scene.board import Board, Brush, Look, Marker
from bfslab.scene.effects import StepLook, Unit, ahead, bump, let, push, put, take
from bfslab.scene.layout import Layout, Picture, StepList
from bfslab.scene.palette import Palette
from bfslab.scene.step_looks import StepLooks
from solvers.grid import folded
from solvers.maze.puzzle import (
    MAX_SIDE,
    Bounce,
    Keep,
    Maze,
    Origin,
    PopEdge,
    Relax,
    Return,
    Write,
    corner_to_corner,
)
from solvers.space import Cells
from solvers.steps import Reason

_TO_PIECES, _TO_SYMBOLS = bytes.maketrans(b".W~", b"\0\1\2"), bytes.maketrans(b"\0\1\2", b".W~")


def board_of(maze: Maze) -> Board:
    cells = Cells(*maze.shape)
    marks = {"start": cells.number(maze.start), "exit": cells.number(maze.exit)}
    return Board(*maze.shape, "".join(maze.rows).encode().translate(_TO_PIECES), marks)


def edited(maze: Maze, board: Board) -> Maze:
    start, exit_ = board.marks["start"], board.marks["exit"]
    text = board.cells.translate(_TO_SYMBOLS).decode()
    if "W" in (text[start], text[exit_]):
        raise ValueError("start and exit can't be walls")
    rows = folded(text, board.width)
    return replace(maze, rows=rows, start=divmod(start, board.width), exit=divmod(exit_, board.width))


def _on_board(lay_out: Callable[[Maze, StepLooks], Layout]) -> LayOut[Maze]:
    return lambda maze, steps: (board_of(maze), lay_out(maze, steps))


def _edges(maze: Maze, steps: StepLooks) -> Layout:
    trace, layout = steps.trace, shared_layout(maze, steps, "edges")
    turns = np.flatnonzero(~trace.mask(Relax, Keep))
    listed = steps.column_of(turns, np.diff(turns, append=len(trace)) - 1)
    offers, pops = trace.where(Relax, Keep), trace.where(PopEdge)
    offered = steps.column_of(pops, trace.value[offers[: len(pops)]])  # edges leave in the order they joined
    steps.columns |= {"source": trace.source, "listed": listed, "offered": offered}
    turn = (FOCUS, ahead("adjacent", "listed"))
    use_up = (take("adjacent", "front"), push("frontier"))
    leave = (take("frontier", "front"), let("layer", "offered"), *turn)
    steps.on(Origin, StepLook("origin", (put("distance", 0), *turn), Unit.LAYER))
    steps.on(Relax, StepLook("relax", (*REACH, *use_up), probe="source", item="edge"))
    steps.on(Keep, StepLook("keep", use_up, probe="source", item="edge"))
    steps.on(PopEdge, StepLook("pop_spent", leave, Unit.CELL))
    steps.on(PopEdge, StepLook("pop_edge", leave, Unit.CELL), listed > 0)
    new_layers = offers[np.diff(trace.value[offers], prepend=1) > 0] - 1
    steps.on(PopEdge, StepLook("pop_edge", leave, Unit.LAYER), steps.mask_of(new_layers))
    show_endings(steps)
    lists = (StepList("frontier", "edges", divided=True), StepList("adjacent", "adjacent"))
    return replace(layout, lists=lists, units=("neighbor", "edge", "layer"))


def _recursion(maze: Maze, steps: StepLooks) -> Layout:
    trace, layout = steps.trace, shared_layout(maze, steps, "recursion")
    (panel,) = layout.pictures[0].panels
    writes = trace.where(Write)
    by_cell = writes[np.argsort(trace.cell[writes], kind="stable")]
    again = np.flatnonzero(np.diff(trace.cell[by_cell]) == 0)
    old = steps.column_of(by_cell[again + 1], trace.value[by_cell[again]])
    steps.columns |= {"source": callers(trace), "old": old}
    write = (put("distance", "value"), put("parent", "source"), bump("written"), FOCUS)
    steps.on(Write, StepLook("write", (*write, push("frontier")), Unit.CELL, probe="source"))
    steps.on(Write, StepLook("overwrite", (*write, push("frontier")), Unit.CELL, probe="source"), old > 0)
    for reason in Reason:
        steps.on(Bounce, StepLook(f"bounce_{reason.name.lower()}", probe="source"), trace.detail == reason)
    steps.on(Return, StepLook("return", (take("frontier", "back"), let("focus", "source"))))
    show_endings(steps, "never_written")
    most = int(np.bincount(trace.cell[writes]).max(initial=1))
    counts = replace(panel, layer="written", scale="count", digits="written", low=1, high=most, search=False)
    pictures = (
        Picture("distance", (panel,), ("distance", "stacked", "current", "tried", "wall", "route")),
        Picture("written", (counts,), ("written", "wall")),
    )
    stack = StepList("frontier", "stack", back_first=True)
    return replace(layout, pictures=pictures, lists=(stack,), units=("call", "write"), now="stack")


_FLAG = [
    ("digit", [26, 12, 33, 12, 33, 88, 26, 88]),
    ("digit", [33, 14, 82, 14, 82, 56, 33, 56]),
    ("white", [35, 17, 49, 17, 49, 35, 35, 35]),
    ("white", [49, 35, 65, 35, 65, 53, 49, 53]),
    ("white", [65, 17, 79, 17, 79, 35, 65, 35]),
]

VIEW = View(
    layouts={
        "queue": _on_board(searches.queue),
        "edges": _on_board(_edges),
        "recursion": _on_board(_recursion),
        "stack": _on_board(searches.stack),
        "both ends": _on_board(searches.both_ends),
        "cheapest": _on_board(searches.cheapest),
        "aimed": _on_board(searches.aimed),
        "greedy": _on_board(searches.greedy),
        "requeue": _on_board(searches.requeue),
        "boards": _on_board(searches.boards),
    },
    details=details,
    edited=edited,
    questions=questions,
    looks=((Look(), Look("wall", fill="wall"), Look("mud", disc="mud", ring="mud_edge", radius=0.42)),),
    markers=(Marker("start", letter="S"), Marker("exit", glyph="flag")),
    brushes=(
        Brush("wall", 1),
        Brush("mud", 2, for_programs=False),
        Brush("erase"),
        Brush("start", mark="start", for_programs=False),
        Brush("exit", mark="exit", for_programs=False),
    ),
    palette=Palette(
        colors={"mud": ("#c2a07e", "#a98663"), "mud_edge": ("#6b4a2b", "#5c3f24")},
        keys={
            "written": {"scale": "count"},
            "stacked": {"fill": "queued"},
            "cost": {"scale": "distance"},
            "mud": {"disc": "mud", "ring": "mud_edge"},
            "broken": {"disc": "open", "ring": "wall"},
        },
        glyphs={"flag": _FLAG},
    ),
    max_side=MAX_SIDE,
    suits_java=lambda maze: maze == corner_to_corner(*maze.rows) and not maze.has_mud,
)
