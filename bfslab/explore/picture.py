"""What the browser is sent of a map. assets/player/map.d.ts describes it."""

from collections import Counter
from itertools import product
from typing import Any

from bfslab.explore.filling import Filling
from bfslab.explore.maps import OF_MISTAKES, Map
from bfslab.explore.wording import Wording
from bfslab.model.task_sentence import task_sentence
from bfslab.model.titles import rule_title, rule_titles, solver_title
from bfslab.model.words import say
from bfslab.scene.palette import COLORS, SCALES
from solvers.analysis.measuring import EXPOSING, CellKind, Result

_COMPARING = ("change", *OF_MISTAKES)
# The player's scales, with a darker end: a map has no search to draw over its colors.
_DISTANCE, _COUNT = (*SCALES["amount"], "#1b4f9c"), (*SCALES["count"], "#8c2f39")
_LESS, _MORE = ("#3f8fe0", "#a8d3f5"), ("#ffc9a3", "#f0652a")


def picture_of(filling: Filling, language: str) -> dict[str, Any]:
    map, results = filling.map, filling.results
    words, kinds = Wording(map, language), Counter(result.kind for result in results)
    cells = product(map.rows, map.columns) if map.family.on_board else ()
    pieces, worst = [map.family.piece(map.puzzle, *cell) for cell in cells], worst_of(map, results)
    if not (filling.busy or filling.is_full):
        kinds[CellKind.NOT_RUN] = map.size - len(results)
    own = {f"input.{piece}": words.sentence(f"input_{piece}", "input") for piece in {"", *pieces}}
    own |= {f"story.{kind}": words.of_kind("story", kind) for kind in {CellKind.NOT_RUN, *kinds}}
    own |= {name: words.sentence(name) for name in ("hint", "open_worst", "keys")}
    return {
        "token": filling.token,
        "busy": filling.busy,
        "rows": _axis(map.rows, words.say(f"axis.{map.family.axes[0]}")),
        "columns": _axis(map.columns, words.say(f"axis.{map.family.axes[1]}")),
        "form": "chart" if map.family.charted else "board" if map.family.on_board else "table",
        "comparing": map.color in _COMPARING,
        "digits": {"mistake": "signed", "hiding": "percent"}.get(map.color, "plain"),
        **{name: _column(map, results, name) for name in Result._fields},
        "pieces": pieces,
        "worst": worst,
        "scale": {**_scale(map, results), "title": words.value_title},
        "legend": [
            [kind, words.of_kind("legend", kind)]
            for kind in sorted(kinds.keys() - {CellKind.VALUE, CellKind.NO_INPUT})
        ],
        "task": task_sentence(map.problem, map.typical, language),
        "headline": headline_of(filling, words, worst),
        "about": [words.about, *_about_mistake(filling, language)],
        "progress": _progress(filling, words),
        "words": own | {"loading_failed": say(language, "player.loading_failed")},
        "colors": COLORS,
    }


def _axis(numbers: range, title: str) -> dict[str, Any]:
    return {"first": numbers.start, "step": numbers.step, "count": len(numbers), "title": title}


def _column(map: Map, results: list[Result], name: str) -> list[int | None]:
    """The longest maps are of answers, which have only their values to tell."""
    if map.color == "answer" and name in ("answer", "against"):
        return []
    return [getattr(result, name) for result in results]


def _values(results: list[Result]) -> list[int]:
    return [result.value or 0 for result in results if result.kind == CellKind.VALUE]


def worst_of(map: Map, results: list[Result]) -> int | None:
    """The number of the first cell with the greatest value."""
    if map.color in _COMPARING or not (values := _values(results)):
        return None
    most = max(values)
    return next(
        at for at, result in enumerate(results) if result.kind == CellKind.VALUE and result.value == most
    )


def _unchanged(results: list[Result]) -> int | None:
    return next((result.against for result in results if result.against is not None), None)


def _scale(map: Map, results: list[Result]) -> dict[str, Any]:
    """Less and more than the right answer are two colors, and even a difference of 1 is plain to see."""
    values = _values(results)
    low, high = (1, 100) if map.color == "hiding" else (min(values, default=0), max(values, default=0))
    middle = (_unchanged(results) or 0) if map.color == "change" else 0
    shares: tuple[float, ...] = (0, 1)
    colors: tuple[str, ...] = _LESS if high < middle else _MORE
    dark = high + 1.0
    if map.color not in _COMPARING:
        shares, dark = (0, 1 / 3, 2 / 3, 1), low + 0.8 * (high - low)
        colors = _DISTANCE if map.color == "answer" else _COUNT
    elif low < middle < high:
        split = (middle - low) / (high - low)
        shares, colors = (0, split, split, 1), _LESS + _MORE
    return {"low": low, "high": high, "dark": dark, "stops": [*zip(shares, colors, strict=True)]}


def exposure_of(map: Map, results: list[Result]) -> tuple[int, int]:
    """How many inputs expose the mistake, and how many have been run."""
    if map.color == "hiding":
        return sum(result.answer or 0 for result in results), sum(result.against or 0 for result in results)
    return sum(result.kind in EXPOSING for result in results), len(results)


def headline_of(filling: Filling, words: Wording, worst: int | None) -> str:
    """It claims nothing of cells that were not run."""
    count, total = len(filling.results), filling.map.size
    if filling.failure:
        return words.say("headline.unfinished")
    if not (found := _finding(filling, words, worst)):
        is_known = filling.is_full and all(result.kind != CellKind.CUT for result in filling.results)
        return words.say(f"headline.{'running' if filling.busy else 'nothing' if is_known else 'unknown'}")
    if not filling.is_full:
        return words.say("headline.so_far", count=count, total=total, found=found)
    return (
        words.say("headline.window", found=found) if worst is not None and filling.map.leaves_out else found
    )


def _finding(filling: Filling, words: Wording, worst: int | None) -> str:
    map, results = filling.map, filling.results
    if map.color in OF_MISTAKES and results:
        count, total = exposure_of(map, results)
        percent = f"{100 * count / total:.3g}"
        return words.say(f"headline.{map.color}", percent=percent, count=count, total=total)
    if map.color == "change" and (answer := _unchanged(results)) is not None:
        kinds, values = Counter(result.kind for result in results), _values(results)
        if answer == -1:
            return words.say("headline.no_route", opening=kinds[CellKind.ROUTE])
        longer = sum(value > answer for value in values)
        counts = {"longer": longer + kinds[CellKind.NO_ROUTE], "shorter": len(values) - longer}
        return words.say("headline.change", answer=answer, **counts)
    if worst is None:
        return ""
    row, column = map.cell(worst)
    facts = {"value": results[worst].value, "row": row, "column": column, "counter": words.value_title}
    return words.say(f"headline.{map.color}", **facts)


def _about_mistake(filling: Filling, language: str) -> list[str]:
    """What it is, and the rules that it needs if it has not shown under the present ones."""
    map, problem = filling.map, filling.map.problem
    if map.color not in OF_MISTAKES:
        return []
    why = f"{solver_title(problem, map.solver, language)}: "
    told = [why + say(language, f"mistake.{problem.name}.{map.solver}.why")]
    needed = problem.mistakes[map.solver].rules.items() - problem.rule_values(map.puzzle).items()
    if needed and filling.is_full and not exposure_of(map, filling.results)[0]:
        rules = [
            f"{rule_title(problem, rule, language)}: {rule_titles(problem, rule, language)[value]}"
            for rule, value in sorted(needed)
        ]
        told.append(say(language, "explore.needs_rules", rules=rules))
    return told


def _progress(filling: Filling, words: Wording) -> str:
    if filling.is_full and (cut := sum(result.kind == CellKind.CUT for result in filling.results)):
        return words.say("progress.cut", count=cut)
    if filling.is_full:
        is_said = filling.map.is_whole or filling.map.color not in _COMPARING  # by the headline
        return "" if is_said or not filling.map.family.on_board else words.say("progress.window")
    done = {"count": len(filling.results), "total": filling.map.size}
    if filling.failure:
        return words.say("progress.failed", **done)
    state = "waiting" if filling.waiting else "running" if filling.busy else "stopped"
    return words.say(f"progress.{state}", **done)
