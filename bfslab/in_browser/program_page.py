"""The player of My code: a student's run as a scene, on a board that can be edited."""

from typing import Any

from bfslab.exports.program import any_page, program_page
from bfslab.in_browser.fetcher import Stepwise
from bfslab.in_browser.stage import staged, worded
from bfslab.model.edits import edit_state, take_edit
from bfslab.model.setup import Opening
from bfslab.model.words import say
from bfslab.model.workspace import Workspace
from bfslab.my_code import FILE_NAME
from bfslab.payload.any_task import any_payload, opening_step
from bfslab.payload.program import is_run_on, program_payload, setup_for
from bfslab.programs.any_task import ANY
from bfslab.programs.any_task.run import AnyRun
from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.tasks import task_for
from solvers.several import puzzles_in
from solvers.tracing.source import Source


class ProgramPage:
    """Each question brings the run, with a token that is new whenever the run is."""

    def __init__(self) -> None:
        self.token = ""
        self.shown: _Judged | _Unjudged

    def reply_to(self, asked: dict[str, Any]) -> dict[str, Any]:
        if asked["token"] != self.token:
            source, data = Source(FILE_NAME, asked["run"]["source"]), asked["run"]["data"]
            if asked["exercise"] == ANY:
                self.shown = _Unjudged(AnyRun.from_data(source, data))
            else:
                self.shown = _Judged(ProgramRun.from_data(task_for(asked["exercise"], source), source, data))
            self.token = asked["token"]
        reply = self.shown.reply_to(asked)
        if asked.get("request", {}).get("save") and (page := self.shown.page(asked["language"])):
            reply["saved"] = [f"my-search-{asked['exercise']}.html", page.decode()]
        return reply


class _Judged:
    def __init__(self, run: ProgramRun) -> None:
        self.run, self.workspace = run, Workspace(setup_for(run), Opening("difference"), origin="visitor")

    def reply_to(self, asked: dict[str, Any]) -> dict[str, Any]:
        run, workspace, language = self.run, self.workspace, asked["language"]
        take_edit(workspace, asked.get("edit") or {})
        task, puzzle, count = run.task, workspace.setup.puzzle, len(puzzles_in(run.given))
        payload = program_payload(workspace.setup, run, language, Stepwise())
        extras = {"edit": edit_state(workspace), "savable": True}
        reply = {
            "payload": staged(f"program_{task.name}", payload, workspace.opening, **extras),
            "errors": worded(workspace.errors, language),
        }
        if workspace.revision:
            text = task.input_of(puzzle) if task.can_give(puzzle) else None
            reply["board"] = {"edit": f"{workspace.epoch} {workspace.revision}", "text": text}
        if count > 1 and is_run_on(run, puzzle):
            reply["cases"] = {
                "label": say(language, "cases.choose"),
                "titles": [say(language, "cases.one", number=case + 1) for case in range(count)],
                "chosen": run.case,
                "input": task.input_of(run.given),
            }
        return reply

    def page(self, language: str) -> bytes | None:
        """The same file as `export --program` writes."""
        return program_page(self.run, language) if is_run_on(self.run, self.workspace.setup.puzzle) else None


class _Unjudged:
    def __init__(self, run: AnyRun) -> None:
        self.runs, self.opening = [run], Opening(opening_step([run]))

    def reply_to(self, asked: dict[str, Any]) -> dict[str, Any]:
        payload = any_payload(self.runs, asked["language"])
        return {"payload": staged(f"program_{ANY}", payload, self.opening, savable=True)}

    def page(self, language: str) -> bytes:
        return any_page(self.runs, language)
