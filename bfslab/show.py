"""All that the player is sent: one or two scenes, with the words, looks and figures that go with them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from math import prod
from secrets import token_hex
from typing import Any

from bfslab import figures, jobs, palette
from bfslab.comparing import difference_of, work_by_size, work_of
from bfslab.predict.round import round_of
from bfslab.scene.building import Scene, plain, scene_of
from bfslab.scene.code import diff_of
from bfslab.views import view_of
from bfslab.words import catalogue, explain, say
from solvers.problem import Problem
from solvers.registry import problem_named

Show = dict[str, Any]
_LIGHT_CELLS = 16_000  # past this, a run is not worth trying in the server's own process


@dataclass(frozen=True)
class Setup:
    """What is being watched. A mistake is always compared with the solver that it was made in."""

    problem_name: str
    puzzle: Any
    solver: str
    compare: str = ""

    @property
    def problem(self) -> Problem[Any]:
        return problem_named(self.problem_name)

    @property
    def solvers(self) -> list[str]:
        return [self.solver, self.compare] if self.compare else [self.solver]

    def comparing(self, name: str) -> "Setup":
        mistake = self.problem.mistakes.get(name)
        return replace(self, compare=name, solver=mistake.solver if mistake else self.solver)


@dataclass(frozen=True)
class Opening:
    """Where the player goes, once: a step, "end", "difference" or "restart"."""

    step: int | str
    asked: bool = False  # by a person, who is told if the run has no such step
    token: str = field(default_factory=lambda: token_hex(6))


class Fetcher:
    """Gets the results of jobs for an owner, and notes the ones that are still running."""

    def __init__(self, owner: str) -> None:
        self.owner = owner
        self.pending: list[jobs.Job] = []

    def get(self, slot: str, function: Callable[..., Any], *arguments: Any, light: bool = False) -> Any:
        job = jobs.request((self.owner, slot), function, *arguments, light=light)
        if not job.done:
            self.pending.append(job)
        return job.result

    def run(self, slot: str, function: Callable[..., Any], setup: Setup, *arguments: str) -> Any:
        light = prod(setup.puzzle.shape) <= _LIGHT_CELLS
        return self.get(slot, function, setup.problem_name, setup.puzzle, *arguments, light=light)


class Immediate(Fetcher):
    """Does the work right here, for a process that has nobody else to serve."""

    def __init__(self, progress: Callable[[int], None] | None = None) -> None:
        super().__init__("")
        self.progress = progress

    def get(self, slot: str, function: Callable[..., Any], *arguments: Any, light: bool = False) -> Any:
        return function(*arguments, progress=self.progress)


def show_of(setup: Setup, language: str, fetcher: Fetcher, with_questions: bool = False) -> Show:
    """While its runs are being recorded, a show has none. `busy` is set as long as more is to come."""
    scenes = [fetcher.run(f"run {index}", scene_of, setup, name) for index, name in enumerate(setup.solvers)]
    mistake = _mistake(setup, language, fetcher)
    questions = fetcher.run("questions", round_of, setup, setup.solver, language) if with_questions else None
    ready = not fetcher.pending
    comparison = _comparison(setup, language, fetcher, scenes) if ready and setup.compare else None
    return {
        **_fixed_parts(setup.problem_name, language),
        "runs": _on_one_scale(scenes) if ready else None,
        "titles": [solver_title(setup.problem, name, language) for name in setup.solvers],
        "beyond": not setup.problem.fits_judge(setup.puzzle),
        "mistake": mistake,
        "questions": questions,
        "comparison": comparison,
        "busy": {"steps": int(sum(job.progress for job in fetcher.pending))} if fetcher.pending else None,
    }


def empty_show(problem_name: str, language: str) -> Show:
    """Leaves the player as it is, for when a run can't be had."""
    return {**_fixed_parts(problem_name, language), "runs": None, "busy": None}


def solver_title(problem: Problem[Any], name: str, language: str) -> str:
    key = (
        f"mistake.{problem.name}.{name}.name" if name in problem.mistakes else f"solver.{problem.name}.{name}"
    )
    return say(language, key)


@cache
def player_words(problem_name: str, language: str) -> dict[str, str]:
    """The player's words, with the problem's own in place of the general ones."""
    return {
        key.removeprefix(prefix): text
        for prefix in ("player.", f"view.{problem_name}.", f"problem.{problem_name}.")
        for key, text in catalogue(language).items()
        if key.startswith(prefix)
    }


@cache
def _fixed_parts(problem_name: str, language: str) -> Show:
    view = view_of(problem_name)
    return {
        "problem": problem_name,
        "language": language,
        "words": player_words(problem_name, language),
        "judge": problem_named(problem_name).judge_url,
        "palette": {
            "colors": {theme: view.palette.colors_in(theme) for theme in palette.COLORS},
            "scales": palette.SCALES,
            "keys": view.palette.legend,
        },
        "glyphs": view.palette.glyphs,
        "figures": {"board": figures.heatmaps(), "progress": figures.progress_chart()},
        "looks": [plain(looks) for looks in view.looks],
        "looksBy": view.looks_by,
        "markers": plain(view.markers),
        "tools": {"brushes": plain(view.brushes), "maxSide": view.max_side, "square": view.square},
    }


def _on_one_scale(scenes: list[Scene]) -> list[Scene]:
    first, *others = scenes
    darkest = first["darkest"]

    def recolored(picture: dict[str, Any]) -> dict[str, Any]:
        panels = [{**each, "darkest": darkest.get(each["layer"], each["high"])} for each in picture["panels"]]
        return {**picture, "panels": panels}

    return [first, *({**scene, "pictures": [*map(recolored, scene["pictures"])]} for scene in others)]


def _mistake(setup: Setup, language: str, fetcher: Fetcher) -> dict[str, Any] | None:
    problem = setup.problem
    name = next((name for name in reversed(setup.solvers) if name in problem.mistakes), None)
    if name is None:
        return None
    compared = name == setup.compare
    found = fetcher.run("difference", difference_of, setup, name) if compared else None
    return {
        "run": int(compared),
        "why": say(language, f"mistake.{problem.name}.{name}.why"),
        "diff": diff_of(problem.mistakes[name]),
        "difference": found
        and {
            "steps": [found.right_step, found.wrong_step],
            "cell": found.cell,
            "text": explain(found.message, language),
        },
    }


def _comparison(setup: Setup, language: str, fetcher: Fetcher, scenes: list[Scene]) -> dict[str, Any]:
    problem = setup.problem
    shown = {scene["solver"]: scene for scene in scenes}
    rows = []
    for name in {**problem.solvers, **shown}:
        run = shown.get(name) or fetcher.run(f"work {name}", work_of, setup, name)
        figures_of_run = run and {part: run[part] for part in ("answer", "cut", "work")}
        rows.append({"title": solver_title(problem, name, language), "run": figures_of_run})
    by_size = fetcher.get("sizes", work_by_size, problem.name)
    words = player_words(problem.name, language)
    lines = tuple(
        (f"{solver_title(problem, name, language)}: {words[f'work.{counters[0]}']}", problem.sizes, work)
        for name, work in (by_size or {}).items()
        for counters in [problem.solvers[name].counters]
    )
    return {"rows": rows, "chart": figures.work_chart(lines, words["size_axis"]) if lines else None}
