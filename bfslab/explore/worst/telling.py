"""What the browser is sent of a search, besides the picture. assets/player/map.d.ts describes it."""

from typing import Any

from bfslab.explore.worst.search import Worst
from bfslab.explore.worst.searching import Searching
from bfslab.model.task_sentence import task_sentence
from bfslab.model.titles import player_words, solver_title
from bfslab.model.words import catalogue, say
from bfslab.scene.palette import COLORS


def worst_words(worst: Worst, language: str, name: str, /, **values: Any) -> str:
    """A problem may have its own in place of the general ones."""
    own = f"worst.{worst.problem_name}.{name}"
    return say(language, own if own in catalogue(language) else f"worst.{name}", **values)


def told(searching: Searching, language: str) -> dict[str, Any]:
    worst, climb = searching.worst, searching.climb
    records, puzzle = climb.records, worst.puzzle(climb.best) if climb.records else worst.ruled

    def words(name: str, **values: Any) -> str:
        return worst_words(worst, language, name, **values)

    counter = player_words(worst.problem_name, language)[
        f"work.{worst.problem.solvers[worst.solver].counters[0]}"
    ]
    solver = solver_title(worst.problem, worst.solver, language)
    headline = words("running" if searching.busy else "nothing")
    if records:
        found = words(f"figure.{worst.measure}", value=records[-1].figure, counter=counter, solver=solver)
        found = words("input", **vars(puzzle), found=found)
        headline = words("found" if searching.has_ended else "so_far", found=found)
    ending = [(climb.tries, records[-1].figure)] if records else []
    return {
        "task": task_sentence(worst.problem, puzzle, language),
        "headline": headline,
        "caveat": words("caveat"),
        "progress": _progress(searching, language),
        "line": dict(zip("xy", ([each[at] for each in (*records, *ending)] for at in (0, 1)), strict=True)),
        "about": [
            *([words("cut", count=climb.cut)] if climb.cut else []),
            f"{words('inputs', size=worst.size)} {words('method')}",
        ],
        "words": {
            "open": say(language, "explore.open_worst"),
            "line": words("line"),
            "tries": words("tries", count=climb.tries),
            "picture": words("picture.peak" if worst.measure == "peak" else "picture.end"),
            "loading_failed": say(language, "player.loading_failed"),
        },
        "colors": COLORS,
    }


def _progress(searching: Searching, language: str) -> str:
    climb = searching.climb
    if searching.has_ended:
        last = climb.records[-1].tries if climb.records else 0
        return say(language, "worst.progress.ended", count=climb.tries, last=last) if last else ""
    state = "failed" if searching.failure else "waiting" if searching.waiting else "running"
    return say(language, f"worst.progress.{state}", percent=int(100 * climb.share))
