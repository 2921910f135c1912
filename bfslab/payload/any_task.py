"""What the player is sent for a task that we don't list: one program's searches, or two side by side."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b
from itertools import accumulate
from typing import Any

from bfslab.model.titles import words_under
from bfslab.model.words import explain, say
from bfslab.payload.any_steps import Steps, events_of, lengths_of, shown_moves
from bfslab.payload.building import Payload, look_of, on_one_scale
from bfslab.payload.program_scene import printing
from bfslab.payload.scenes import PackedScene, packed
from bfslab.problems.boardless import BOARDLESS
from bfslab.problems.boardless.heard import heard_sheets
from bfslab.problems.boardless.run import text_art
from bfslab.programs.any_task import ANY
from bfslab.programs.any_task.grids import Grid
from bfslab.programs.any_task.run import AnyRun
from bfslab.programs.any_task.story import first_parting, notes_on, story_of, why_none
from bfslab.programs.following.endings import error_in
from bfslab.programs.following.findings import brief
from bfslab.programs.story import quoted
from bfslab.scene.board import Board
from bfslab.scene.layout import Layout, Panel, Picture, StepList, Table
from bfslab.scene.scene import Scene
from bfslab.scene.sketch import NARROW, WIDE, Art, Sheet, mark
from solvers.messages import message
from solvers.tracing.recorder import record_events

_ABSENT = ("exercise", "mistake", "questions", "practice", "comparison", "progress", "failure")
_MOST_MARKS = 40_000  # of all trees together, which is some 3 MB
_MOST_SHOWN = 20_000  # letters of an output
_LONGEST_SYMBOL = 6


def any_payload(runs: Sequence[AnyRun], language: str) -> Payload:
    """The person's own run comes first."""
    lengths, names = lengths_of(runs), _names(runs, language)
    scenes = [_scene(run, lengths, language) for run in runs]
    scenes[0]["table"] = _table(runs, lengths)
    words = words_under(["player.", "any.view."], language)
    words |= {f"sketch.{key}": text for key, text in words_under(["boardless.sketch."], language).items()}
    words["legend.explored"] = say(language, "boardless.legend.explored")
    look = look_of(BOARDLESS)
    look["palette"]["keys"] |= {"called": {"fill": "queued"}, "digits": {}}
    return {
        **look,
        **dict.fromkeys(_ABSENT),
        "words": words,
        "judge": "",
        "problem": ANY,
        "language": language,
        "subject": " ".join(scene["id"] for scene in scenes),
        "runs": on_one_scale(
            [scene | {"id": " ".join(each["id"] for each in (scene, *scenes))} for scene in scenes]
        ),
        "titles": names,
        "beyond": False,
        "busy": False,
        "unjudged": _told(runs, names, language),
    }


def opening_step(runs: Sequence[AnyRun]) -> int:
    """The end of a run that fails. Else the end of the search that parts two, or of the first."""
    ends = [*accumulate(lengths_of(runs))]
    if runs[0].failure or not ends:
        return sum(ends[-1:]) + 1
    return ends[first_parting(runs) or 0]


def _names(runs: Sequence[AnyRun], language: str) -> list[str]:
    """Two Java programs are both Main.java."""
    names = [run.source.name for run in runs]
    roles = ("any.own", "any.other")
    return names if len(runs) == 1 else [say(language, r, name=n) for r, n in zip(roles, names, strict=True)]


def _scene(run: AnyRun, lengths: list[int], language: str) -> PackedScene:
    made, is_calls = Steps(run, lengths), bool(run.searches) and all(each.function for each in run.searches)
    steps = made.looks(_ending(run))
    high = int(steps.trace.value.max(initial=0))
    waiting = ("called",) if is_calls else ("queued", "next")
    if grid := run.grid:
        art, board = None, Board(grid.height, grid.width, bytes(grid.height * grid.width), {})
        legend = ("digits" if made.shares_boards else "distance", *waiting, "current")
        picture = Picture("distance", _floors(grid, high, made.shares_boards), legend)
    else:
        art, board = (
            text_art([move.place for each in run.searches for move in each.moves]),
            Board(1, 1, bytes(1), {}),
        )
        panel = Panel(WIDE[1], WIDE[0], high, kind="sketch", sheets=_trees(made, art))
        picture = Picture("distance", (panel,), ("explored", *waiting, "current") if run.searches else ())
    layout = Layout(
        pictures=(picture,),
        headline=message(f"own.{run.failure}") if run.failure else printing(run.output),
        now="search" if run.is_whole else "search_of_more",
        lists=(StepList("frontier", "calls" if is_calls else "queue", not is_calls, is_calls),),
        facts={"got": brief(run.output), "problem": error_in(run.errors), "searches": len(run.searches)},
        registers={"layer": 0},
        units=("neighbor", "cell", "layer", "search"),
        art=art,
    )
    counters = ("pushes",) if is_calls else ("pushes", "pops")  # a recursion's last returns are no steps
    return packed(Scene(board, steps, layout), counters) | {
        "id": blake2b(repr(run).encode(), digest_size=8).hexdigest(),
        "solver": "",
        "answer": None,
        "symbols": grid and [symbol[:_LONGEST_SYMBOL] for symbol in grid.symbols],
        "blank": "" if run.searches else explain(why_none(run), language),
    }


def _ending(run: AnyRun) -> str:
    if run.failure:
        return "crash" if run.failure == "crash" else "stopped"
    return "end_unheard" if not run.is_whole else "end" if run.output.strip() else "end_silent"


def _floors(grid: Grid, high: int, is_tinted: bool) -> tuple[Panel, ...]:
    panel = Panel(grid.height, grid.width, high)
    panel = replace(panel, scale="relief", tint="tint") if is_tinted else panel
    if grid.floors == 1:
        return (panel,)
    return tuple(replace(panel, title=message("floor", floor=floor)) for floor in range(grid.floors))


def _trees(made: Steps, art: Art) -> tuple[Sheet, ...]:
    """A wide and a narrow sheet for each search, as far as there is room. The last two serve for the rest."""
    sheets: list[Sheet] = []
    room = _MOST_MARKS
    for search, first in zip(made.run.searches, accumulate(made.lengths, initial=0), strict=False):
        if room < 0:
            notes = (
                [mark("text", w / 2, h / 2, w - 20, 28, color="muted", say="undrawn")]
                for w, h in (WIDE, NARROW)
            )
            return *sheets, *(Sheet(*size, note) for size, note in zip((WIDE, NARROW), notes, strict=True))
        moves = shown_moves(search)
        trace = record_events(events_of(moves, made.space), made.space, made.run.source, 0)
        sheets += heard_sheets(trace, [move.link for move in moves], art, first, bool(search.function))
        room -= sum(len(sheet.scrolled) + 20 for sheet in sheets[-2:])
    return *sheets, Sheet(*WIDE, []), Sheet(*NARROW, [])


def _table(runs: Sequence[AnyRun], lengths: list[int]) -> dict[str, Any] | None:
    def facts(run: AnyRun, at: int) -> list[int | str]:
        if at >= len(run.searches):
            return ["", ""]
        pushes = run.searches[at].pushes
        start = pushes[0].place
        if run.grid:
            start = f"({','.join(map(str, start[: 2 + (run.grid.floors > 1)]))})"
        return [start + " …" * any(move.sign == pushes[0].sign for move in pushes[1:]), len(pushes)]

    columns = ["start", "pushes"] if len(runs) == 1 else ["own_start", "pushes", "other_start", "pushes"]
    rows = [[at + 1, *(fact for run in runs for fact in facts(run, at))] for at in range(len(lengths))]
    ends = [*accumulate(lengths)]
    table = Table("searches", ["search", *columns], rows, [end + 1 for end in (0, *ends[:-1])])
    return vars(table) | {"goals": ends} if rows else None


def _told(runs: Sequence[AnyRun], names: list[str], language: str) -> dict[str, Any]:
    """See `Unjudged` in program.d.ts."""
    told = [" ".join(explain(each, language) for each in said) for said in story_of(runs)]
    notes = dict.fromkeys(explain(note, language) for run in runs for note in notes_on(run))
    return {
        "failure": runs[0].failure,
        "together": " ".join(told[len(runs) :]),
        "keys": " ".join(notes),
        "input": runs[0].input.rstrip("\n"),
        "sides": [
            {
                "name": name,
                "said": said,
                "lines": [*quoted(run.source, filter(None, [run.line])).items()],
                "output": run.output[:_MOST_SHOWN] + "\n…" * (len(run.output) > _MOST_SHOWN),
                "errors": run.errors[-_MOST_SHOWN:],
            }
            for run, name, said in zip(runs, names, told, strict=False)
        ],
    }
