"""What My code shows for a task that we don't list."""

import tomllib
from typing import Any

from bfslab.model.words import say
from bfslab.paths import ASSETS
from bfslab.programs.any_task import ANY
from bfslab.programs.any_task.run import TIME_LIMIT
from bfslab.programs.following.program_run import MOST_TEXT


def another_task(language: str) -> dict[str, Any]:
    """See `MyExercise` in assets/my_code/types.d.ts."""
    example = tomllib.loads((ASSETS / "my_code" / "another_task.toml").read_text("utf-8"))
    parts = ("task", "input", "output", "limits")
    return {
        **{part: say(language, f"any.desk.{part}", seconds=TIME_LIMIT, most=MOST_TEXT) for part in parts},
        "name": ANY,
        "title": say(language, "any.title"),
        "url": "",
        "sample": example["input"],
        "starters": [{"title": say(language, "any.desk.example"), "text": example["source"]}],
    }
