"""A student's program as a scene: its moves, on the board and in the pictures of the right run."""

from dataclasses import replace

import numpy as np

from bfslab.payload.program_steps import placed_steps, raw_steps
from bfslab.problems.queue_looks import UNFOCUS
from bfslab.programs.following.findings import brief
from bfslab.programs.following.program_run import ProgramRun
from bfslab.scene.effects import StepLook, Unit, empty
from bfslab.scene.layout import Layout, Panel, Picture
from bfslab.scene.network import Walk
from bfslab.scene.scene import Scene
from bfslab.scene.sketch import Sheet
from bfslab.scene.step_looks import StepLooks
from solvers.messages import Message, message
from solvers.space import NOWHERE
from solvers.steps import Answer, Push

LONGEST_HEADLINE = 15  # letters of an output


def program_scene(run: ProgramRun, right: Scene, is_current: bool = True) -> Scene:
    """Its last step is its ending. A run that is not current stands for one that is still to be made."""
    steps, lists, farthest = (raw_steps if run.raw else placed_steps)(run, right)
    unwound = [empty(lists[0].name)] if run.recursion and run.has_answer else []
    ending = _ending(run) if is_current else "not_run"
    steps.on(Answer, StepLook(f"own.{ending}", (UNFOCUS, *unwound), Unit.ROUND))
    steps.check()
    pictures = _pictures(right.layout, farthest)
    if run.recursion:
        pictures = tuple(replace(picture, legend=(*picture.legend, "called")) for picture in pictures)
    state = run.verdict if is_current else "not_run"
    layout = Layout(
        pictures=pictures,
        headline=printing(run.output) if is_current and run.has_answer else message(f"own.{state}"),
        now="calls" if run.recursion else "raw" if run.raw else "distance",
        lists=tuple(lists),
        facts={"got": brief(run.output), "problem": run.error, "function": run.recursion},
        registers=right.layout.registers,
        units=right.layout.units,
        unused=right.layout.unused,
        art=right.layout.art,
    )
    if right.layout.walk:
        live = ("distance", "parent") if run.moves else ()
        layout = replace(layout, walk=_edges_taken(steps, right.layout.walk), live=live)
    return Scene(right.board, steps, layout)


def _pictures(right: Layout, farthest: int) -> tuple[Picture, ...]:
    def own(panel: Panel) -> Panel:
        if panel.sheets:  # they are laid out for the right run's steps
            return replace(panel, sheets=tuple(Sheet(each.width, each.height, []) for each in panel.sheets))
        is_plain = panel.digits in ("", "cell", panel.layer)
        plain = panel if is_plain else replace(panel, digits=panel.layer, corner="", title=None)
        if panel.tint:  # the areas are the right solver's
            plain = replace(plain, tint="", scale="distance")
        high = max(panel.high, farthest)
        return replace(plain, high=high, search=panel.layer == "distance", search_while=None)

    def has_distances(picture: Picture) -> bool:
        return any(
            panel.layer == "distance" and panel.kind not in ("matrix", "lists") for panel in picture.panels
        )

    pictures = [*filter(has_distances, right.pictures)] or right.pictures[:1]
    return tuple(replace(picture, panels=tuple(map(own, picture.panels)), shapes=()) for picture in pictures)


def _edges_taken(steps: StepLooks, walk: Walk) -> Walk:
    """A program's skips are not heard, so an edge counts as tried only once a push has gone along it."""
    entries = {pair: entry for entry, pair in enumerate(zip(walk.owner, walk.neighbor, strict=True))}
    pairs = zip(steps.columns["source"].tolist(), steps.trace.cell.tolist(), strict=True)
    taken = steps.columns["entry"] = np.array([entries.get(pair, NOWHERE) for pair in pairs], np.int32)
    pushes = steps.trace.where(Push)
    first_step = {int(taken[row]): int(row) + 1 for row in pushes[::-1]}
    never = len(steps.trace) + 1
    return replace(walk, tried_at=[first_step.get(entry, never) for entry in range(len(walk.owner))])


def _ending(run: ProgramRun) -> str:
    if not run.has_answer:
        return "crash" if run.verdict == "crash" else "stopped"
    if not run.is_whole and (run.moves or run.raw):
        return "end_unheard"
    has_queue = run.moves and not run.recursion
    if has_queue and run.verdict != "pass" and not any(entry.parent for entry in run.tree.entries):
        return "end_at_start"
    return "end" if run.output.strip() else "end_silent"


def printing(output: str) -> Message:
    got = brief(output)
    shown = got if len(got) <= LONGEST_HEADLINE else got[: LONGEST_HEADLINE - 1] + "…"
    return message("own.printed", got=shown) if got else message("own.silent")
