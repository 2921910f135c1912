"""The maze on screen."""

from dataclasses import replace

import numpy as np

from bfslab.palette import Palette
from bfslab.predict.maze import questions
from bfslab.scene.cues import Cue, Stop, ahead, bump, let, push, put, take
from bfslab.scene.script import Script
from bfslab.scene.staging import Listing, Panel, Picture, Staging
from bfslab.views.queue_cues import REACH, cue_endings, cue_queue, farthest
from bfslab.views.view import Board, Brush, Look, Marker, View
from solvers.maze.puzzle import MAX_SIDE, Bounce, Keep, Maze, Origin, PopEdge, Relax, Return, Write
from solvers.maze.results import route, sources
from solvers.maze.solvers import flat
from solvers.messages import message
from solvers.steps import Push, Reason

_TO_PIECES, _TO_SYMBOLS = bytes.maketrans(b".W", b"\0\1"), bytes.maketrans(b"\0\1", b".W")


def board_of(maze: Maze) -> Board:
    marks = {"start": flat(maze, maze.start), "exit": flat(maze, maze.exit)}
    return Board(*maze.shape, "".join(maze.rows).encode().translate(_TO_PIECES), marks)


def edited(maze: Maze, board: Board) -> Maze:
    start, exit_ = board.marks["start"], board.marks["exit"]
    if board.cells[start] or board.cells[exit_]:
        raise ValueError("start and exit must be open")
    text = board.cells.translate(_TO_SYMBOLS).decode()
    rows = tuple(text[first : first + board.width] for first in range(0, len(text), board.width))
    return Maze(rows, divmod(start, board.width), divmod(exit_, board.width), maze.order)


def stage(maze: Maze, script: Script) -> tuple[Board, Staging]:
    trace = script.trace
    cells = route(trace)
    script.end_with(cells)
    panel = Panel(*maze.shape, high=farthest(trace, Push, Relax, Write))
    staging = Staging(
        pictures=(
            Picture("distance", (panel,), ("distance", "queued", "current", "tried", "wall", "route")),
        ),
        headline=message("moves" if cells else "no_route", answer=trace.answer),
        summary=message("cells", cells=trace.answer + 1) if cells and trace.answer is not None else None,
    )
    if Origin in trace.kinds:
        return board_of(maze), _relaxation(script, staging)
    if Write in trace.kinds:
        return board_of(maze), _recursion(script, staging, panel)
    cue_queue(script)
    return board_of(maze), staging


def _relaxation(script: Script, staging: Staging) -> Staging:
    trace = script.trace
    turns = np.flatnonzero(~trace.mask(Relax, Keep))
    listed = script.column_of(turns, np.diff(turns, append=len(trace)) - 1)
    script.columns |= {"source": trace.source, "listed": listed}
    turn = (let("focus", "cell"), ahead("adjacent", "listed"))
    use_up = (take("adjacent", "front"), push("frontier"))
    leave = (take("frontier", "front"), *turn)
    script.on(Origin, Cue("origin", (put("distance", 0), *turn), Stop.LAYER))
    script.on(Relax, Cue("relax", (*REACH, *use_up), probe="source", item="edge"))
    script.on(Keep, Cue("keep", use_up, probe="source", item="edge"))
    script.on(PopEdge, Cue("pop_spent", leave, Stop.CELL))
    script.on(PopEdge, Cue("pop_edge", leave, Stop.CELL), listed > 0)
    offers = trace.where(Relax, Keep)
    new_layers = offers[np.diff(trace.value[offers], prepend=1) > 0] - 1
    script.on(PopEdge, Cue("pop_edge", leave, Stop.LAYER), script.mask_of(new_layers))
    cue_endings(script)
    lists = (Listing("frontier", "edges", divided=True), Listing("adjacent", "adjacent"))
    return replace(staging, lists=lists, units=("neighbor", "edge", "layer"))


def _recursion(script: Script, staging: Staging, panel: Panel) -> Staging:
    trace = script.trace
    writes = trace.where(Write)
    by_cell = writes[np.argsort(trace.cell[writes], kind="stable")]
    again = np.flatnonzero(np.diff(trace.cell[by_cell]) == 0)
    old = script.column_of(by_cell[again + 1], trace.value[by_cell[again]])
    script.columns |= {"source": sources(trace), "old": old}
    write = (put("distance", "value"), put("parent", "source"), bump("written"), let("focus", "cell"))
    script.on(Write, Cue("write", (*write, push("frontier")), Stop.CELL, probe="source"))
    script.on(Write, Cue("overwrite", (*write, push("frontier")), Stop.CELL, probe="source"), old > 0)
    for reason in Reason:
        script.on(Bounce, Cue(f"bounce_{reason.name.lower()}", probe="source"), trace.detail == reason)
    script.on(Return, Cue("return", (take("frontier", "back"), let("focus", "source"))))
    cue_endings(script, "never_written")
    most = int(np.bincount(trace.cell[writes]).max())
    counts = replace(panel, layer="written", scale="count", digits="written", low=1, high=most, search=False)
    pictures = (
        Picture("distance", (panel,), ("distance", "stacked", "current", "tried", "wall", "route")),
        Picture("written", (counts,), ("written", "wall")),
    )
    stack = Listing("frontier", "stack", back_first=True)
    return replace(staging, pictures=pictures, lists=(stack,), units=("call", "write"))


_FLAG = [
    ("digit", [26, 12, 33, 12, 33, 88, 26, 88]),
    ("digit", [33, 14, 82, 14, 82, 56, 33, 56]),
    ("white", [35, 17, 49, 17, 49, 35, 35, 35]),
    ("white", [49, 35, 65, 35, 65, 53, 49, 53]),
    ("white", [65, 17, 79, 17, 79, 35, 65, 35]),
]

VIEW = View(
    stage=stage,
    edited=edited,
    questions=questions,
    looks=((Look(), Look("wall", fill="wall")),),
    markers=(Marker("start", letter="S"), Marker("exit", glyph="flag")),
    brushes=(Brush("wall", 1), Brush("erase"), Brush("start", mark="start"), Brush("exit", mark="exit")),
    palette=Palette(
        keys={"written": {"scale": "count"}, "stacked": {"fill": "queued"}}, glyphs={"flag": _FLAG}
    ),
    max_side=MAX_SIDE,
)
