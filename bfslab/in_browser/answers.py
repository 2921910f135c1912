"""The one way in for the page's questions. assets/browser/types.d.ts describes them."""

import json
from typing import Any

from bfslab.in_browser.fetcher import Stepwise
from bfslab.in_browser.lesson_page import LessonPage
from bfslab.in_browser.problem_page import ProblemPage
from bfslab.payload.editing import run_for
from solvers.messages import InputError

_pages: dict[str, Any] = {}


def answer(request: str) -> str:
    try:
        return json.dumps(_reply_to(json.loads(request)), separators=(",", ":"))
    except (
        ModuleNotFoundError
    ) as error:  # the page fetches the libraries that are seldom needed, and asks again
        return json.dumps({"lacks": error.name})


def _reply_to(asked: dict[str, Any]) -> dict[str, Any]:
    if "setup" in asked:
        try:
            return {"run": run_for(asked["setup"], Stepwise())}
        except InputError:
            return {"run": None}
    name = asked["page"]
    if name not in _pages:
        _pages[name] = _new_page(name)
    reply: dict[str, Any] = _pages[name].reply_to(asked)
    return reply


def _new_page(name: str) -> Any:
    if name == "my-code":
        from bfslab.in_browser.program_page import ProgramPage  # it takes a second to import

        return ProgramPage()
    return LessonPage() if name == "lessons" else ProblemPage(name)
