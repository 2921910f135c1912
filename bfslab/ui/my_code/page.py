"""The My code page: the desk, which is all in the browser, and the player for the run that it sends."""

from functools import cache
from typing import Any

import streamlit as st

from bfslab.model.exercises import exercise_title
from bfslab.model.near_names import near_tasks
from bfslab.model.words import catalogue, say
from bfslab.my_code.another_task import another_task
from bfslab.my_code.fetching import SUPPLY
from bfslab.my_code.starters import starters
from bfslab.paths import ASSETS
from bfslab.programs.any_task import ANY
from bfslab.server.runtime_routes import runtime_folder, worker_files
from bfslab.ui.frame.components import asset_text, component, reported_fields, script
from bfslab.ui.frame.text import show_error
from bfslab.ui.frame.visitor import language, session, take_link
from bfslab.ui.my_code.runtime_notice import show_runtime_notice
from bfslab.ui.my_code.stage import show_run, take_run
from solvers.messages import InputError, message
from solvers.registry import exercises, path

_FIRST_EXERCISE = "baekjoon-2178"
_WORDS = "my_code.desk."


def my_code_page() -> None:
    report = reported_fields("my_code", "desk")
    with st.container(key="my_notices"):
        name = _exercise(report)
    if not SUPPLY.is_ready():
        show_runtime_notice()
        return
    received = take_run(report, name)
    data = _fixed_data(name, language()) | {"session": session(), "heard": received.token}
    styles = asset_text("player/styles/9-finding.css") + asset_text("my_code/desk.css")
    mount = component("my_code", js=script(ASSETS / "my_code" / "page.js"), css=styles)
    mount(key="my_code", data=data, on_desk_change=lambda: None)
    show_run(received)


def _exercise(report: dict[str, Any]) -> str:
    """All that is taken from a link. The desk's own choice is newer, as after a restart of the server."""
    linked = take_link().get("exercise")
    known = [*exercises(), ANY]
    if linked and linked not in known:
        near = near_tasks(linked[:40], with_problems=False)
        advice = message("any.near_here", names=near) if near else message("any.how_here")
        show_error(InputError("my_code.unknown", name=linked[:40], advice=advice))
    choices = (report.get("exercise"), linked, st.session_state.get("my_exercise"), _FIRST_EXERCISE)
    name = st.session_state.my_exercise = next(each for each in choices if each in known)
    return str(name)


@cache
def _fixed_data(name: str, language: str) -> dict[str, Any]:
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
        "folder": runtime_folder(),
        "files": worker_files(),
        "path": [*levels, {"title": say(language, "any.group"), "exercises": [other]}],
        "exercise": another_task(language) if name == ANY else _listed(name, language),
    }


def _listed(name: str, language: str) -> dict[str, Any]:
    exercise, parts = exercises()[name][1], ("task", "input", "output", "limits")
    return {
        **{part: say(language, f"exercise.{name}.{part}") for part in parts},
        "name": name,
        "title": exercise_title(name, language),
        "url": exercise.url,
        "sample": exercise.sample,
        "starters": starters(name, language),
    }
