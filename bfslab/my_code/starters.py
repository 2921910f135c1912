"""Programs to start from: a skeleton, our solver, and our solver with each classic mistake.

A solver's text is that of the Code tab. Its problem's starters.toml makes a judge's program of it:
an `adapter` that builds the solver's argument, and for each exercise
  `reading`, which is all that the skeleton has,
  `answer`, which calls the solver,
  `changes`, pairs of old and new text, of which the old must match once, and
  `harmless`, the mistakes that this judge can't catch.
"""

import re
import tomllib
from functools import cache
from string import Template
from typing import Any

from bfslab.model.titles import solver_title
from bfslab.model.words import say
from bfslab.paths import PROBLEM_ASSETS
from bfslab.payload.code.listings import listings_of
from bfslab.programs.tasks import task_for
from solvers.registry import exercises

_BETWEEN_DEFINITIONS = re.compile(r"\n\n(?=\S)")


def starters(name: str, language: str) -> list[dict[str, str]]:
    """The `title` and `text` of each, for the named exercise. The skeleton is first."""
    problem = exercises()[name][0]
    titles = {right_solver(name): say(language, "my_code.start.solver")} | {
        mistake: say(language, "menu.mistake", name=solver_title(problem, mistake, language))
        for mistake in mistakes_of(name)
    }
    return [
        {"title": say(language, "my_code.start.skeleton"), "text": skeleton(name, language)},
        *({"title": title, "text": program(name, solver)} for solver, title in titles.items()),
    ]


def right_solver(name: str) -> str:
    task = task_for(name)
    return task.problem.default_for(task.sample)


def mistakes_of(name: str) -> list[str]:
    task, harmless = task_for(name), _parts(name).get("harmless", ())
    problem = task.problem
    return [
        each for each in problem.mistakes if each not in harmless and not problem.unfit(each, task.sample)
    ]


def skeleton(name: str, language: str) -> str:
    parts = _parts(name)
    indent = parts["answer"].removesuffix(parts["answer"].lstrip())
    hint = say(language, "my_code.start.hint")
    ending = "return 0" if exercises()[name][1].function else "print(0)"
    return f"from collections import deque\n\n{parts['reading']}\n{indent}# {hint}\n\n{indent}{ending}\n"


@cache
def program(name: str, solver: str) -> str:
    """A whole answer to the exercise, by a right solver or a mistake."""
    (problem, exercise), parts = exercises()[name], _parts(name)
    definitions: dict[str, str] = {}  # by their first line, so that two solvers share a helper
    for each in (solver, *exercise.runs):
        for text in _BETWEEN_DEFINITIONS.split(listings_of(problem.name, each)["plain"].colored["text"]):
            definitions.setdefault(text.partition("\n")[0], text)
    listing = "\n\n".join(definitions.values())
    rules = problem.rule_values(task_for(name).sample)
    rules |= problem.mistakes[solver].rules if solver in problem.mistakes else {}
    ending = Template(f"{parts['adapter']}\n{parts['reading']}{parts['answer'].rstrip()}\n").substitute(
        solver=re.findall(r"^def (\w+)", listing, re.MULTILINE)[0], order=rules.get("order")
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
    tables = tomllib.loads(file.read_text("utf-8"))
    return {"adapter": tables["adapter"], **tables[name]}
