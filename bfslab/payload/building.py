"""All that the player is sent: one or two scenes, with the words, looks and figures that go with them."""

from functools import cache
from typing import Any

from bfslab.jobs.cache import key_of
from bfslab.model.practice import NO_PRACTICE, PREDICT, Practice
from bfslab.model.setup import Setup
from bfslab.model.titles import player_words, solver_title
from bfslab.model.words import explain, say
from bfslab.payload import figures
from bfslab.payload.attempt import in_words
from bfslab.payload.code import diff_of, in_language
from bfslab.payload.comparing import difference_of, work_by_size, work_of
from bfslab.payload.exercise import exercise_part, wanted_output
from bfslab.payload.fetcher import Fetcher
from bfslab.payload.practice import practice_part
from bfslab.payload.questions import round_of
from bfslab.payload.scenes import PackedScene, colored, plain
from bfslab.problems import view_of
from bfslab.problems.view import View
from bfslab.scene import palette
from bfslab.scene.coloring import darkest_of
from solvers.registry import problem_named

Payload = dict[str, Any]


def payload_of(
    setup: Setup, language: str, fetcher: Fetcher, practice: Practice = NO_PRACTICE, all_solvers: bool = True
) -> Payload:
    """`busy` is set as long as more is to come. Until then a payload has no runs, or first parts if its
    fetcher is early. Without `all_solvers`, a comparison's work is that of its own two.
    """
    found = [fetcher.scene(f"run {index}", setup, name) for index, name in enumerate(setup.solvers)]
    scenes = [scene for scene in found if scene]
    recorded = not fetcher.pending
    mistake = _mistake(setup, language, fetcher, recorded)
    questions = (
        fetcher.run("questions", round_of, setup, setup.solver, language) if practice == PREDICT else None
    )
    practiced = practice_part(setup, practice, language, fetcher)
    wanted = None if practice.conceals else wanted_output(setup, fetcher, scenes)
    whole = not fetcher.pending
    progress = _progress(fetcher, recorded)
    shown = whole or (fetcher.early and scenes == found)
    comparison = (
        _comparison(setup, language, fetcher, scenes, whole, all_solvers) if shown and setup.compare else None
    )
    fetcher.drop_the_rest()
    return {
        **_fixed_parts(setup.problem_name, language),
        "problem": setup.problem_name,
        "language": language,
        "subject": key_of(payload_of, (setup.puzzle, *setup.solvers)).hex(),
        "runs": _for_task(setup, on_one_scale(translated(scenes, language))) if shown else None,
        "titles": [solver_title(setup.problem, name, language) for name in setup.solvers],
        "beyond": not setup.exercise and not setup.problem.fits_judge(setup.puzzle),
        "exercise": exercise_part(setup, language, wanted),
        "mistake": mistake,
        "questions": questions,
        "practice": practiced,
        "comparison": comparison,
        "progress": progress,
        "busy": bool(fetcher.pending) and not fetcher.failure,
        "failure": fetcher.failure and explain(fetcher.failure, language),
    }


def without_fixed_parts(payload: Payload) -> Payload:
    """For a tab that holds them. They are two thirds of the reply to an edit of a small board."""
    fixed = _fixed_parts(payload["problem"], payload["language"])
    return {name: part for name, part in payload.items() if name not in fixed}


def _progress(fetcher: Fetcher, recorded: bool) -> dict[str, Any] | None:
    """What the runs still wait for, as words of the player."""
    if not (job := next(iter(fetcher.pending.values()), None)):
        return None
    if job.waiting:
        stage = "waiting"
    elif recorded and "output" not in fetcher.pending:
        stage = "comparing" if "difference" in fetcher.pending else "asking"
    else:
        stage = "recording" if job.progress else "starting"
    return {"key": f"progress.{stage}", "values": {"steps": int(job.progress)}}


@cache
def _fixed_parts(problem_name: str, language: str) -> Payload:
    view, words = view_of(problem_name), player_words(problem_name, language)
    return {
        "words": words,
        "judge": problem_named(problem_name).exercises[0].url if "judge" in words else "",
        **look_of(view),
    }


def look_of(view: View[Any]) -> Payload:
    return {
        "palette": {
            "colors": {theme: view.palette.colors_in(theme) for theme in palette.COLORS},
            "keys": view.palette.legend,
        },
        "glyphs": view.palette.glyphs,
        "figures": {"board": figures.heatmaps(), "progress": figures.progress_chart()},
        "looks": [plain(looks) for looks in view.looks],
        "looksBy": view.looks_by,
        "markers": plain(view.markers),
        "tools": {
            "brushes": plain(view.brushes),
            "maxSide": view.max_side,
            "square": view.square,
            "limits": view.limits,
        },
    }


def on_one_scale(scenes: list[PackedScene]) -> list[PackedScene]:
    if len(scenes) == 1:
        return scenes
    panels = [panel for scene in scenes for picture in scene["pictures"] for panel in picture["panels"]]
    darkest = darkest_of((panel["layer"], panel["high"]) for panel in panels)
    return [{**scene, "pictures": colored(scene["pictures"], darkest)} for scene in scenes]


def translated(scenes: list[PackedScene], language: str) -> list[PackedScene]:
    return [
        scene
        | {"code": {form: in_language(code, language, form) for form, code in scene["code"].items()}}
        | {
            "names": {
                slot: [in_words(each, language) for each in names] for slot, names in scene["names"].items()
            }
        }
        for scene in scenes
    ]


def _for_task(setup: Setup, scenes: list[PackedScene]) -> list[PackedScene]:
    """The Task tab states the exercise, and the player keeps its tabs until a run's id changes."""
    return [{**scene, "id": f"{scene['id']} {setup.task}"} for scene in scenes] if setup.exercise else scenes


def _mistake(setup: Setup, language: str, fetcher: Fetcher, recorded: bool) -> dict[str, Any] | None:
    problem = setup.problem
    name = next((name for name in reversed(setup.solvers) if name in problem.mistakes), None)
    if name is None:
        return None
    compared = name == setup.compare
    found = fetcher.run("difference", difference_of, setup, name) if compared and recorded else None
    return {
        "run": int(compared),
        "why": say(language, f"mistake.{problem.name}.{name}.why"),
        "diff": in_language(diff_of(problem, name, setup.puzzle), language),
        "difference": found
        and {
            "steps": [found.right_step, found.wrong_step],
            "cell": found.cell,
            "text": explain(found.message, language),
        },
    }


def _comparison(
    setup: Setup, language: str, fetcher: Fetcher, scenes: list[PackedScene], whole: bool, all_solvers: bool
) -> dict[str, Any]:
    """Nothing else is measured until the runs on show are whole."""
    problem = setup.problem
    shown = {scene["solver"]: scene for scene in scenes}
    rows = []
    for name in dict.fromkeys([*problem.fitting(setup.puzzle), *shown]) if all_solvers else shown:
        run = shown.get(name) or (fetcher.run(f"work {name}", work_of, setup, name) if whole else None)
        known = run and not run.get("partial")
        figures_of_run = (
            {part: run[part] for part in ("answer", "cut", "work", "measures", "peak")}
            if run and known
            else None
        )
        rows.append({"title": solver_title(problem, name, language), "run": figures_of_run})
    by_size = (
        fetcher.get("sizes", work_by_size, problem.name, problem.rules_of(setup.puzzle)) if whole else None
    )
    if by_size and not all_solvers:  # one line alone would compare nothing
        by_size = {name: by_size[name] for name in shown} if shown.keys() <= by_size.keys() else {}
    words = player_words(problem.name, language)
    lines = tuple(
        (solver_title(problem, name, language), words[f"work.{counters[0]}"], work)
        for name, work in (by_size or {}).items()
        for counters in [problem.solvers[name].counters]
    )
    axes = words["size_axis"], words["work.operations"]
    chart = figures.work_chart(lines, problem.sizes, *axes) if lines else None
    return {"rows": rows, "chart": chart, "measuring": by_size is None}
