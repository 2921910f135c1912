"""Hide and seek on screen."""

from dataclasses import replace
from decimal import Decimal
from functools import partial
from itertools import groupby, pairwise

import numpy as np

from bfslab.problems.hide_and_seek.looks import show_counts, show_deque, show_leaving
from bfslab.problems.hide_and_seek.pictures import ONE_ROW, pictures_of
from bfslab.problems.hide_and_seek.questions import questions
from bfslab.problems.hide_and_seek.results import details, move_between, route, routes, table_sources
from bfslab.problems.queue_looks import FOCUS, REACH, farthest, show_queue
from bfslab.problems.view import View
from bfslab.scene.board import Board, Brush, Look, Marker
from bfslab.scene.effects import NONE, Effect, StepLook, Unit, empty, let, push, put
from bfslab.scene.layout import QUEUE, Layout, Picture, StepList
from bfslab.scene.palette import Palette
from bfslab.scene.step_looks import StepLooks
from solvers.hide_and_seek.moves import MAX_POSITION, signed
from solvers.hide_and_seek.puzzle import Chase, Choose, Offer, Seed, Term, WalkBack
from solvers.messages import Message, message
from solvers.steps import Arrive, Push, ReadOff, Start
from solvers.tracing.trace import Trace

_MARGIN = 3  # positions drawn past the limit, so that a click can move K outward
_SPELLED_RUNS = 24
_SPELLED_COUNT = 10**12  # a headline has room for no more digits
_WHOLE_LINE = 100  # a line with a top up to this is drawn to its end


def edited(chase: Chase, board: Board) -> Chase:
    return replace(chase, n=min(board.marks["n"], MAX_POSITION), k=min(board.marks["k"], MAX_POSITION))


def _line(chase: Chase, steps: StepLooks, view: str) -> tuple[Board, Layout]:
    """What all the ways share."""
    trace = steps.trace
    positions = route(chase, trace, view)
    steps.end_with(positions)
    show_leaving(steps, chase)
    own_limit = replace(chase, line_end=None).limit
    least = min(own_limit, chase.limit)
    if not chase.has_short_line and least > _WHOLE_LINE:
        least = chase.n
    searched = max(least, chase.k, _last_drawn(chase, trace), max(positions, default=0)) + 1
    length = max(searched + _MARGIN, 12) if searched + _MARGIN <= ONE_ROW else searched
    cells = bytes(min(length, chase.limit + 1)).ljust(length, b"\1")
    deepest = farthest(trace, Push, Arrive, Seed, Choose, WalkBack)
    lowest = int(trace.cell.min(where=trace.mask(Start, Push, Seed, WalkBack), initial=chase.n))
    # Beside another run there is room for one line, and then this matters more than the route.
    other_line = (
        "" if chase.limit == own_limit else "longer_line" if chase.limit > own_limit else "fixed_line"
    )
    layout = Layout(
        pictures=pictures_of(chase, length, lowest, deepest, positions, tabled=view == "table"),
        headline=_headline(chase, trace),
        summary=message("route", moves=spelled(positions, chase))
        if positions[1:] and not other_line
        else None,
        status=other_line,
        remark=_remark(chase),
        facts={"n": chase.n, "k": chase.k, "limit": chase.limit, "own_limit": own_limit}
        | ({"moves": signed(chase.moves)} if _remark(chase) else {}),
    )
    return Board(1, length, cells, {"n": chase.n, "k": chase.k}), layout


def _headline(chase: Chase, trace: Trace) -> Message:
    if trace.answer == -1:
        return message("unreached", answer=-1)
    if chase.question != "routes":
        return message("seconds", answer=trace.answer)
    count = routes(trace) or 0
    if count < _SPELLED_COUNT:
        return message("routes", answer=trace.answer, routes=count)
    return message(
        "about_routes", answer=trace.answer, routes=f"{Decimal(count):.2e}".replace("e+", " × 10^")
    )


def _remark(chase: Chase) -> str:
    """The words that state the rules in force, where they are not the usual ones."""
    if chase.question == "routes":
        return "free_routes" if chase.jump_cost == "0" else "routes"
    return "free_jump" if chase.jump_cost == "0" else "" if chase.has_short_line else "other_line"


def _last_drawn(chase: Chase, trace: Trace) -> int:
    """A search on the judge's whole line is drawn only as far as it got.

    One that queues positions again shows that near its start, where the rest would leave it no room.
    """
    pushed = trace.cell[trace.mask(Start, Push)]
    floods = chase.line_end is not None and len(np.unique(pushed)) < len(pushed)
    return 0 if floods else int(pushed.max(initial=0))


def spelled(positions: list[int], chase: Chase) -> str:
    """The route with each move named, and long walks as one."""
    parts, taken = [str(positions[0])], 0
    moves = (move_between(here, there, chase) for here, there in pairwise(positions))
    for move, run in groupby(moves):
        count = sum(1 for _ in run)
        if count > 4 and not move.startswith("×"):
            parts.append(f"… → {positions[taken + count]} ({count:,} × {move})")
        else:
            parts += [f"{position} ({move})" for position in positions[taken + 1 : taken + count + 1]]
        taken += count
    if len(parts) > _SPELLED_RUNS:
        parts[_SPELLED_RUNS - 2 : -1] = ["…"]
    return " → ".join(parts)


def _queue(chase: Chase, steps: StepLooks) -> tuple[Board, Layout]:
    show_queue(steps)
    return _line(chase, steps, "queue")


def _deque(chase: Chase, steps: StepLooks) -> tuple[Board, Layout]:
    show_deque(steps)
    board, layout = _line(chase, steps, "deque")
    return board, replace(layout, lists=(StepList("frontier", "deque", divided=True),))


def _counts(chase: Chase, steps: StepLooks, frontier: StepList = QUEUE) -> tuple[Board, Layout]:
    """The line's digits are the routes. Its colors, and the layers, still give the seconds."""
    show_counts(steps)
    board, layout = _line(chase, steps, "counts")

    def counting(picture: Picture) -> Picture:
        line, *others = picture.panels
        title = message("routes") if line.title and line.title.key == "line" else line.title
        return replace(picture, panels=(replace(line, digits="routes", suffix="", title=title), *others))

    pictures = tuple(map(counting, layout.pictures))
    return board, replace(layout, pictures=pictures, lists=(frontier,), status="digits_are_routes")


def _table(chase: Chase, steps: StepLooks) -> tuple[Board, Layout]:
    trace, (board, layout) = steps.trace, _line(chase, steps, "table")
    costs = np.array([1, 1, 2, 3], np.int32)  # of each Term
    steps.columns |= {
        "source": table_sources(trace),
        "term": trace.detail,
        "read": trace.value - costs[trace.detail],
    }
    walk_back = StepLook("walk_back", (put("distance", "value"), FOCUS), Unit.ROUND)
    steps.on(WalkBack, walk_back)
    steps.on(WalkBack, replace(walk_back, say="already_there"), trace.value == 0)
    fill = (REACH[0], put("parent", "source"), FOCUS)
    steps.on(Seed, StepLook("seed", fill, Unit.CELL))
    steps.on(Seed, StepLook("seed_n", fill, Unit.CELL), trace.value == 0)
    opens_entry = np.diff(trace.cell, prepend=NONE) != 0
    fresh: tuple[Effect, ...] = (empty("frontier"), let("winner", NONE), FOCUS)
    for term in Term:
        name, used = term.name.lower(), trace.detail == term
        offer = StepLook(f"offer_{name}", (push("frontier"),), item=name, counts=(f"offered_{name}",))
        steps.on(Offer, offer, used)
        steps.on(Offer, replace(offer, effects=fresh + offer.effects), used & opens_entry)
        won = StepLook(f"choose_{name}", (*fill, let("winner", "term")), Unit.CELL, counts=(f"won_{name}",))
        steps.on(Choose, won, used)
    steps.on(ReadOff, StepLook("read_off", (empty("frontier"), FOCUS), Unit.ROUND))
    third = trace.detail == Term.JUMP_BACK_TWICE
    offered, wins = (int(np.count_nonzero(third & trace.mask(kind))) for kind in (Offer, Choose))
    return board, replace(
        layout,
        lists=(StepList("frontier", "candidates", lit=("term", "winner"), arrows=True),),
        remark="third_term",
        facts={**layout.facts, "offered": offered, "wins": wins},
        units=("candidate", "entry"),
        now="entry",
    )


VIEW = View(
    layouts={
        "queue": _queue,
        "table": _table,
        "deque": _deque,
        "counts": _counts,
        "counts by heap": partial(
            _counts, frontier=StepList("frontier", "heap", divided=True, sort=("value", "cell"))
        ),
    },
    details=details,
    edited=edited,
    questions=questions,
    looks=((Look(), Look("beyond", fill="page", disc="page", text="×", ink="faint")),),
    markers=(Marker("n", letter="N"), Marker("k", letter="K")),
    palette=Palette(keys={"beyond": {"cross": "faint"}}),
    brushes=(Brush("k", mark="k"), Brush("n", mark="n")),
)
