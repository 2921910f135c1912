"""Questions on priority queues, on costs and on breaking walls."""

from collections.abc import Iterator

from bfslab.problems.question import Option, Question, numbers, spread_out, yes_or_no
from bfslab.scene.replay import Replay
from bfslab.scene.scene import Scene
from solvers.analysis.routes import current_cells
from solvers.maze.puzzle import MUD_PRICE, Break
from solvers.messages import message
from solvers.steps import WALL, Pop, PopLeast, Push, Skip
from solvers.tracing.trace import Trace

_BUTTONS = 4


def least_out(scene: Scene, count: int) -> Iterator[Question]:
    """Which place leaves the priority queue? Those that tie with it are not offered."""
    trace, listing, replay = scene.trace, scene.layout.lists[0], Replay(scene)
    named, ranks = trace.space.name, scene.steps.columns[listing.sort[0]]
    for row in spread_out(trace.where(PopLeast), count):
        replay.seek(row)
        waiting = {int(trace.cell[each]): int(ranks[each]) for each in replay.lists["frontier"]}
        leaving, least = int(trace.cell[row]), int(ranks[row])
        others = [cell for cell, rank in waiting.items() if rank > least][: _BUTTONS - 1]
        words, facts = f"predict.maze.{listing.title}", {"leaving": named(leaving), "least": least}
        options = tuple(
            Option(
                message("predict.place", cell=named(cell)),
                message(
                    f"{words}.{'right' if cell == leaving else 'later'}",
                    cell=named(cell),
                    rank=waiting[cell],
                    **facts,
                ),
                cell == leaving,
                cell,
            )
            for cell in sorted([leaving, *others])
        )
        if others:
            yield Question(row, row + 1, message("predict.maze.least"), options)


def cost_given(trace: Trace, count: int) -> Iterator[Question]:
    """What does a neighbor cost? Steps into mud are asked about as often as the others."""
    named, currents, before = trace.space.name, current_cells(trace), trace.latest(trace.value, Pop)
    pushes, mud = trace.where(Push), MUD_PRICE
    for price, ground in ((1, "dry"), (mud, "mud")):
        for row in spread_out(pushes[trace.value[pushes] - before[pushes] == price], count, 0.7):
            cell, cost, had = int(trace.cell[row]), int(trace.value[row]), int(before[row])
            facts = {"cell": named(cell), "current": named(currents[row]), "before": had}
            why = message(f"predict.maze.cost.{ground}", cost=cost, price=price, **facts)
            options = numbers((had + more for more in (0, 1, mud, mud + 1)), cost, why)
            yield Question(row, row + 1, message("predict.maze.cost.ask", **facts), options, cell)


def wall_met(trace: Trace, count: int) -> Iterator[Question]:
    """Can this wall be entered?"""
    named, currents = trace.space.name, current_cells(trace)
    stopped = trace.where(Skip)[trace.value[trace.where(Skip)] == WALL]
    for row in spread_out(trace.where(Break), count) + spread_out(stopped, count):
        enters, place = trace.kind_at(row) is Break, named(trace.cell[row])
        assert isinstance(place, tuple)
        facts = {"cell": place[:2], "current": named(currents[row]), "place": place}
        why = message(f"predict.maze.wall.{'yes' if enters else 'no'}", **facts)
        options = yes_or_no("predict.offer", why, enters)
        yield Question(row, row + 1, message("predict.maze.wall.ask", **facts), options)
