"""Programs to start from: a skeleton, our solver, and our solver with each classic mistake.

A solver's text is that of the Code tab. Its problem's starters.toml makes a judge's program of it:
an `adapter` that builds the solver's argument, and for each exercise
  `reading`, which is all that the skeleton has, and for several cases ends inside their loop,
  `answer`, which calls the solver,
  `changes`, pairs of old and new text, of which the old must match once, and
  `harmless`, the mistakes that this judge can't catch, or that make no program for it.
A section may have its own `adapter`.
An exercise with no section there has only a skeleton, which follows from its entry.
"""

import re
import tomllib
from functools import cache
from string import Template
from typing import Any

from bfslab.model.titles import solver_title
from bfslab.model.words import say
from bfslab.paths import PROBLEM_ASSETS
from bfslab.payload.code.comments import translated
from bfslab.payload.code.listings import listings_of
from bfslab.programs.causes import fits
from bfslab.programs.tasks import task_for
from solvers.exercise import ONE_CASE, Exercise
from solvers.registry import exercises
from solvers.several import first_cases

_BETWEEN_DEFINITIONS = re.compile(r"\n\n(?=\S)")


def starters(name: str, language: str) -> list[dict[str, str]]:
    """The `title` and `text` of each, for the named exercise. The skeleton is first."""
    problem = exercises()[name][0]
    first = {"title": say(language, "my_code.start.skeleton"), "text": skeleton(name, language)}
    if not has_programs(name):
        return [first]
    titles = {right_solver(name): say(language, "my_code.start.solver")} | {
        mistake: say(language, "menu.mistake", name=solver_title(problem, mistake, language))
        for mistake in mistakes_of(name)
    }
    texts = {
        title: translated("starter.py", program(name, solver), language) for solver, title in titles.items()
    }
    return [first, *({"title": title, "text": text} for title, text in texts.items())]


def has_programs(name: str) -> bool:
    return bool(_parts(name))


def right_solver(name: str) -> str:
    task = task_for(name)
    return task.problem.default_for(first_cases(task.sample, 1))


def mistakes_of(name: str) -> list[str]:
    task, harmless = task_for(name), _parts(name).get("harmless", ())
    problem = task.problem
    return [each for each in problem.mistakes if each not in harmless and fits(problem, each, task.sample)]


def skeleton(name: str, language: str) -> str:
    exercise = exercises()[name][1]
    own = _parts(name).get("reading")
    reading, is_in_loop = own or _opening(exercise), bool(own) and exercise.form.cases != ONE_CASE
    indent = "    " * (bool(exercise.function) + exercise.site.in_class + is_in_loop)
    hint = say(language, "my_code.start.hint")
    ending = "return 0" if exercise.function else "print(0)"
    return f"from collections import deque\n\n{reading}\n{indent}# {hint}\n\n{indent}{ending}\n"


def _opening(exercise: Exercise[Any]) -> str:
    if not exercise.function:
        return "import sys\n\nlines = sys.stdin.read().splitlines()\n"
    arguments = ", ".join(exercise.form.arguments)
    if exercise.site.in_class:
        return f"class Solution:\n    def {exercise.function}(self, {arguments}):"
    return f"def {exercise.function}({arguments}):"


@cache
def program(name: str, solver: str) -> str:
    """A whole answer to the exercise, by a right solver or a mistake."""
    (problem, exercise), parts = exercises()[name], _parts(name)
    puzzle = first_cases(task_for(name).sample, 1)
    if solver in problem.mistakes:
        puzzle = problem.with_rules(puzzle, problem.rules_of(puzzle) | {**problem.mistakes[solver].rules})
    definitions: dict[str, str] = {}  # by their first line, so that two solvers share a helper
    for each in (solver, *exercise.runs):
        plain = listings_of(problem.name, each, puzzle)["plain"].text
        for text in _BETWEEN_DEFINITIONS.split(plain):
            definitions.setdefault(text.partition("\n")[0], text)
    listing = "\n\n".join(definitions.values())
    ending = Template(f"{parts['adapter']}\n{parts['reading']}{parts['answer'].rstrip()}\n").substitute(
        solver=re.findall(r"^def (\w+)", listing, re.MULTILINE)[0]
    )
    gap = "" if listing.startswith(("from ", "import ")) else "\n"
    text = f"from types import SimpleNamespace\n{gap}{listing}\n\n{ending}"
    for old, new in parts.get("changes", ()):
        if text.count(old) != 1:
            raise ValueError(f"{name}: “{old}” matches {solver} {text.count(old)} times")
        text = text.replace(old, new)
    return text


@cache
def _parts(name: str) -> dict[str, Any]:
    file = PROBLEM_ASSETS / exercises()[name][0].name / "starters.toml"
    tables = tomllib.loads(file.read_text("utf-8")) if file.exists() else {}
    return {"adapter": tables.get("adapter", ""), **tables[name]} if name in tables else {}
