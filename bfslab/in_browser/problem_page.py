"""A problem's page of the static site: a workspace, and what the visitor asks of it."""

from base64 import b64decode
from dataclasses import asdict, replace
from typing import Any

from bfslab.in_browser.fetcher import MOST_SIDE, Stepwise, check_size
from bfslab.in_browser.questions import answered, questions_of
from bfslab.in_browser.stage import BUILT, staged, worded
from bfslab.model.applying_links import apply_link
from bfslab.model.edits import take_edit
from bfslab.model.exercises import text_of
from bfslab.model.menus import menus_of
from bfslab.model.positions import note_the_end_of_the_line, positions_of, set_position
from bfslab.model.practicing import keep_up, take_practice_request
from bfslab.model.words import say
from bfslab.model.workspace import Workspace
from bfslab.payload.comparing import input_that_breaks, take_breaking_input
from bfslab.payload.editing import editing_parts, run_of
from solvers.messages import InputError, Message


class ProblemPage:
    def __init__(self, name: str) -> None:
        self.workspace = Workspace.opened(name)
        self.searches = 0

    def reply_to(self, asked: dict[str, Any]) -> dict[str, Any]:
        take_edit(self.workspace, asked.get("edit") or {})
        before = replace(self.workspace)
        try:
            told = self._act(asked)
            check_size(self.workspace.setup.puzzle)
        except InputError as error:
            self.workspace, told = before, None
            before.refuse(error)
        workspace, language = self.workspace, asked["language"]
        keep_up(workspace)
        if asked.get("isBuilt"):
            workspace.epoch, workspace.opening = BUILT, replace(workspace.opening, token=BUILT)
        if positions_of(workspace):
            note_the_end_of_the_line(workspace)
        return self._drawn(language) | {"toast": worded([told], language)[0] if told else ""}

    def _act(self, asked: dict[str, Any]) -> Message | None:
        workspace = self.workspace
        match asked:
            case {"link": link}:
                apply_link(workspace, link)
                workspace.opening = replace(workspace.opening, outlook=asked.get("outlook"))
            case {"menu": name, "key": key}:
                for menu in menus_of(workspace, asked["language"]):
                    if menu.name == name and (key in menu.entries or not menu.entries):
                        return menu.choose(key)
            case {"position": name, "typed": typed}:
                set_position(workspace, name, int(typed))
            case {"text": text}:
                workspace.read(text, {})
            case {"file": packed}:
                workspace.read(b64decode(packed), {})
            case {"answers": answers} if workspace.source:
                workspace.read(workspace.source, answered(workspace, answers))
            case {"request": {"practice": wanted}}:
                take_practice_request(workspace, wanted)
            case {"request": {"search": True}} if workspace.setup.compare in workspace.setup.problem.mistakes:
                self.searches += 1
                setup = workspace.setup
                take_breaking_input(workspace, input_that_breaks(setup.task, setup.compare, self.searches))
        return None

    def _drawn(self, language: str) -> dict[str, Any]:
        workspace, setup = self.workspace, self.workspace.setup
        payload, fields = run_of(workspace, language, Stepwise()), positions_of(workspace)
        if payload["tools"]["maxSide"]:
            payload["tools"] = payload["tools"] | {"maxSide": min(payload["tools"]["maxSide"], MOST_SIDE)}
        parts = editing_parts(workspace, payload, has_fields=bool(fields))
        box = say(language, "paste.box", example=say(language, f"input_example.{setup.problem_name}"))
        return {
            "payload": staged(setup.problem_name, payload, workspace.opening, **parts),
            "menus": [
                {
                    "name": menu.name,
                    "label": menu.label,
                    "entries": [{"key": key, **asdict(entry)} for key, entry in menu.entries.items()],
                }
                for menu in menus_of(workspace, language)
            ],
            "fields": fields,
            "errors": worded(workspace.errors, language),
            "notes": worded(workspace.notes, language),
            "questions": questions_of(workspace, language),
            "paste": {
                "label": say(language, f"exercise.{setup.task}.input") if setup.exercise else box,
                "text": workspace.all_cases or text_of(setup.problem, setup.exercise, setup.puzzle),
            },
        }
