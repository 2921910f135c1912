"""What My code shows for an exercise, in the app and on the static site."""

import tomllib
from functools import cache
from typing import Any

from bfslab.model.exercises import exercise_title
from bfslab.model.words import catalogue, say
from bfslab.my_code.bundle import runtime_data
from bfslab.my_code.starters import starters
from bfslab.paths import ASSETS
from bfslab.programs.any_task import ANY
from bfslab.programs.any_task.run import TIME_LIMIT
from bfslab.programs.following.program_run import MOST_TEXT
from solvers.registry import exercises, path

_FIRST_EXERCISE = "baekjoon-2178"
_WORDS = "my_code.desk."
_PARTS = ("task", "input", "output", "limits")


def desk_exercises() -> list[str]:
    """The first is the one that the page opens on."""
    return [*dict.fromkeys([_FIRST_EXERCISE, *exercises(), ANY])]


@cache
def desk_data(name: str, language: str) -> dict[str, Any]:
    """See `MyCodeData` in assets/my_code/types.d.ts."""
    words = {key: text for key, text in catalogue(language).items() if key.startswith(_WORDS)}
    levels = [
        {
            "title": say(language, f"path.{level}.name"),
            "exercises": [{"name": each, "title": exercise_title(each, language)} for each in names],
        }
        for level, names in path().items()
    ]
    other = {"name": ANY, "title": say(language, "any.title")}
    return {
        "language": language,
        "words": {key.removeprefix(_WORDS): text for key, text in words.items()},
        "runtime": runtime_data(),
        "path": [*levels, {"title": say(language, "any.group"), "exercises": [other]}],
        "exercise": {"name": name} | (_another_task(language) if name == ANY else _listed(name, language)),
    }


def _listed(name: str, language: str) -> dict[str, Any]:
    exercise = exercises()[name][1]
    return {
        **{part: say(language, f"exercise.{name}.{part}") for part in _PARTS},
        "title": exercise_title(name, language),
        "url": exercise.url,
        "sample": exercise.sample,
        "starters": starters(name, language),
    }


def _another_task(language: str) -> dict[str, Any]:
    example = tomllib.loads((ASSETS / "my_code" / "another_task.toml").read_text("utf-8"))
    return {
        **{part: say(language, f"any.desk.{part}", seconds=TIME_LIMIT, most=MOST_TEXT) for part in _PARTS},
        "title": say(language, "any.title"),
        "url": "",
        "sample": example["input"],
        "starters": [{"title": say(language, "any.desk.example"), "text": example["source"]}],
    }
