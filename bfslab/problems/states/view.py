"""A puzzle of states on screen: the boardless view, with its own pictures and its further searches."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from bfslab.problems.boardless import PALETTE, layout_of, sketched, with_names
from bfslab.problems.boardless.entries import Entries
from bfslab.problems.boardless.looks import TURN, note_on_joining, show_move, show_states
from bfslab.problems.boardless.run import MoveNames, Run
from bfslab.problems.boardless.tree import rows_of
from bfslab.problems.queue_looks import BEGIN, JOIN, UNFOCUS, queued_again
from bfslab.problems.states.art import art_of
from bfslab.problems.states.attempt import attempt_of, worded_move
from bfslab.problems.states.maps import estimates_of, map_of
from bfslab.problems.states.questions import questions
from bfslab.problems.states.setting_up import pressed, puzzle_sheet
from bfslab.problems.view import View
from bfslab.scene.board import Board, WrittenBoard
from bfslab.scene.effects import StepLook, Unit, bump, empty, take_row
from bfslab.scene.layout import Layout, StepList
from bfslab.scene.palette import Palette
from bfslab.scene.sketch import NARROW, WIDE
from bfslab.scene.step_looks import StepLooks
from solvers.messages import message
from solvers.states import Tiles
from solvers.states.puzzle import Puzzle, Stuck
from solvers.states.reading import parse, write
from solvers.steps import SEEN, AlsoStart, Arrive, Meet, NoRoute, Outdated, PopLeast, Push, Skip, Start
from solvers.tracing.trace import Trace

_MOST_PRESSES = 1000


def _details(puzzle: Puzzle, trace: Trace, view: str) -> dict[str, Any]:
    run = Run(puzzle, trace, Entries(trace), MoveNames())
    route = [puzzle.as_data(run.state(entry)) for entry in run.route]
    return {"kind": puzzle.kind, "route": route, "moves": run.route_moves()}


def _measures(puzzle: Puzzle, trace: Trace) -> dict[str, int]:
    return ({} if trace.answer is None else {"answer": trace.answer}) | {
        "kept": len(np.unique(trace.cell[trace.mask(Start, Push)])),
    }


def _lay_out(view: str, puzzle: Any, steps: StepLooks) -> tuple[Board, Layout]:
    trace, entries = steps.trace, Entries(steps.trace)
    far_side = entries.roots() > 0 if view == "both ends" else None
    run = Run(puzzle, trace, entries, MoveNames(), art_of(puzzle), far_side, in_layers=view != "aimed")
    show_states(run, steps)
    steps.on(Stuck, StepLook("stuck", unit=Unit.CELL))
    if view == "both ends":
        _show_both_ends(run, steps)
    elif view == "aimed":
        _show_aims(puzzle, run, steps)
    steps.end_with(entries.place[run.route].tolist())
    why = puzzle.obstacle() if trace.answer == -1 else None
    puzzles = [puzzle_sheet(puzzle, run.art, size) for size in (WIDE, NARROW)]
    layout = layout_of(run, puzzles, why and message(f"why_not.{why.key}", **why.values))
    layout = replace(
        layout,
        pictures=(*layout.pictures, *map_of(run, steps), sketched("puzzle", run, puzzles)),
    )
    if view == "aimed":
        heap = StepList("frontier", "aimed", sort=("rank", "left"))
        layout = replace(layout, lists=(heap,), now="distance", units=("neighbor", "cell"))
    return WrittenBoard(1, 1, bytes(1), {}, text=write(puzzle)), with_names(layout, run, worded_move)


def _show_both_ends(run: Run, steps: StepLooks) -> None:
    steps.on(Start, StepLook("start_side", BEGIN, Unit.CELL))
    steps.on(AlsoStart, StepLook("goal_side", BEGIN, Unit.LAYER))
    show_move(steps, Meet, StepLook("meet", unit=Unit.ROUND))
    steps.on(Arrive, StepLook("same_ends", unit=Unit.ROUND))
    if len(run.entries) == 1:
        steps.on(NoRoute, StepLook("no_end", (empty("frontier"), UNFOCUS), Unit.ROUND))
    note_on_joining(run, steps, "row", rows_of(run))


def _show_aims(tiles: Tiles, run: Run, steps: StepLooks) -> None:
    entries, trace = run.entries, run.trace
    gone, left = entries.left <= len(trace), np.array(estimates_of(tiles, run))
    joins, leaves = entries.joined - 1, entries.left[gone] - 1
    steps.columns["left"] = steps.column_of(joins, left) + steps.column_of(leaves, left[gone])
    steps.columns["rank"] = steps.columns["left"] + trace.value
    steps.columns["joined"] = steps.column_of(leaves, joins[gone])
    leave = take_row("frontier", "joined")
    steps.on(Start, StepLook("start_aimed", BEGIN, Unit.CELL, item="aimed"))
    show_move(steps, Push, StepLook("push_aimed", JOIN, item="aimed"))
    show_move(steps, Push, StepLook("again_aimed", JOIN, item="aimed"), queued_again(trace))
    show_move(steps, Skip, StepLook("seen_aimed", (bump("repeats"),)), trace.value == SEEN)
    steps.on(PopLeast, StepLook("pop_aimed", (leave, *TURN), Unit.CELL))
    steps.on(Outdated, StepLook("outdated", (leave, UNFOCUS), Unit.CELL))
    steps.on(Arrive, StepLook("arrive_aimed", unit=Unit.ROUND))


def _edited(_: Any, board: Board) -> Any:
    if not isinstance(board, WrittenBoard) or len(board.presses) > _MOST_PRESSES:
        raise ValueError("the editor can't make such a board")
    puzzle = parse(board.text, {}).puzzle
    for name, typed in board.presses:
        puzzle = pressed(puzzle, name, typed)
    return puzzle


VIEW: View[Any] = View(
    layouts={name: partial(_lay_out, name) for name in ("queue", "both ends", "aimed")},
    details=_details,
    measures=_measures,
    edited=_edited,
    attempt=attempt_of,
    questions=questions,
    palette=Palette(
        colors={**PALETTE.colors, "water": ("#2f86e0", "#2f86e0"), "goal": ("#15803d", "#2fae5e")},
        keys={
            **PALETTE.keys,
            "crowd": {"scale": "crowd"},
            "goal": {"ring": "goal"},
            "dead": {"fill": "wall"},
        },
    ),
)
