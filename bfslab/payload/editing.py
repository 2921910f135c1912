"""The answer to an edit: a setup in, its run out. It needs no session and no server."""

from typing import Any

from bfslab.model.edits import edit_state, settings_of, workspace_in
from bfslab.model.links import query_of
from bfslab.model.task_sentence import task_sentence
from bfslab.model.words import LANGUAGES
from bfslab.model.workspace import Workspace
from bfslab.payload.attempt import attempt_part
from bfslab.payload.building import Payload, payload_of, without_fixed_parts
from bfslab.payload.fetcher import Fetcher
from bfslab.problems import view_of
from solvers.messages import InputError
from solvers.problem import NO_INPUTS


def run_for(sent: Any, fetcher: Fetcher) -> Payload:
    """`sent` is a SentSetup, in keeping.d.ts. Raises InputError if it is not one.

    With an `Immediate` fetcher the run is whole. With any other, call again for as long as it is `busy`.
    """
    workspace = workspace_in(sent)
    if sent.get("language") not in LANGUAGES:
        raise InputError("error.edit")
    if "walk" in sent:
        return {"attempt": attempt_part(workspace.setup, sent["walk"], sent["language"]), "busy": False}
    return without_fixed_parts(run_of(workspace, sent["language"], fetcher))


def run_of(workspace: Workspace, language: str, fetcher: Fetcher) -> Payload:
    """The payload of a problem's page, with its task and its address."""
    setup, practice = workspace.setup, workspace.practicing
    fetcher.early &= not practice.conceals  # the first part of a run won't do for a guide
    payload = payload_of(setup, language, fetcher, practice)
    # In the address and not in a shared link: Undo is to bring them back after a reload too.
    aside = {"aside": ",".join(workspace.aside)} if workspace.aside else {}
    return payload | {
        "task": task_sentence(setup.problem, setup.puzzle, language, setup.exercise),
        "query": query_of(setup, language, practice) | aside if payload["runs"] else None,
    }


def editing_parts(workspace: Workspace, payload: Payload, has_fields: bool) -> Payload:
    """What a problem's page adds to its run. With `has_fields`, it shows the board outside the player too."""
    # The next edit takes the notices away, and stops the job that this page waits for.
    listens = any((has_fields, workspace.errors, workspace.notes, workspace.choices, payload["busy"]))
    edit = edit_state(workspace) | {"settings": settings_of(workspace), "listens": listens}
    problem = workspace.setup.problem
    return {
        "searchable": problem.inputs is not NO_INPUTS,
        "edit": edit if view_of(problem.name).edited else None,
    }
