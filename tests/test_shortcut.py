"""Edits that are answered with no rerun: which are taken, and what their socket does with the rest."""

import asyncio
import json
from copy import copy
from random import Random

import pytest

from benchmarks.servers import app_server
from benchmarks.setting import maze_of
from benchmarks.visitor import visit
from bfslab.model.practice import PREDICT
from bfslab.model.shown_work import ShownWork
from bfslab.model.workspace import Workspace
from bfslab.scene.packing import packed_bytes
from solvers.messages import message


@pytest.fixture
def shown():
    workspace = Workspace.opened("maze")
    workspace.read("..\n..", {})
    return ShownWork(workspace, "en", "session")


def edit_of(shown, cells=b"\0\1\0\0", side=2, **changes):
    board = {"height": side, "width": side, "cells": packed_bytes(cells), "marks": {"start": 0, "exit": 3}}
    return {"epoch": shown.workspace.epoch, "revision": 1, "board": board, **changes}


def test_a_stroke_is_taken_once_and_later_changes_leave_its_copy_alone(shown):
    workspace, outline = shown.workspace, shown.outline
    taken = shown.after(edit_of(shown), outline)
    assert (workspace.revision, workspace.setup.problem.write(workspace.setup.puzzle)) == (1, ".W\n..\n")
    assert shown.after(edit_of(shown), outline) is None
    workspace.read("...", {})
    assert taken.workspace.setup.puzzle.shape == (2, 2)


@pytest.mark.parametrize(
    "changes",
    [
        {"epoch": "other"},
        {"revision": "1"},
        {"board": None},
        {"cells": b"\0\x09\0\0"},
        {"cells": bytes(200 * 200), "side": 200},
        {"settings": {}},
        {"rules": {"moves": "8"}},
    ],
    ids=lambda changes: "-".join(changes),
)
def test_an_edit_that_is_unsound_or_changes_the_page_is_left_for_a_rerun(shown, changes):
    before = copy(shown.workspace)
    assert shown.after(edit_of(shown, **changes), shown.outline) is None
    assert shown.workspace == before


@pytest.mark.parametrize(
    "change",
    [
        lambda workspace: workspace.choose_solvers({"compare": "pops-from-back"}),
        lambda workspace: workspace.set_rules({"moves": "8"}),
        lambda workspace: workspace.read("?!", {}),
        lambda workspace: setattr(workspace, "notes", (message("breaking.found"),)),
        lambda workspace: setattr(workspace, "practice", PREDICT),
    ],
)
def test_no_edit_is_taken_from_a_page_that_has_changed_or_has_a_notice(shown, change):
    outline = shown.outline
    change(shown.workspace)
    assert shown.after(edit_of(shown), outline) is None
    assert shown.workspace.revision == 0


def test_the_socket_answers_as_a_rerun_would_and_outlasts_nonsense():
    async def use(server):
        async with visit(server, maze_of(20, 0)) as visitor:
            strange = json.dumps({"ticket": "nobody 0", "edit": {}})
            for nonsense in ("", "[" * 100_000, b"\0", '{"ticket": 1}', strange):
                await visitor.shortcut.send(nonsense)
                assert await visitor.shortcut.recv() == "null"
            random = Random(0)
            for _ in range(20):  # the page's own run may not be quite over
                visitor.states = []
                await visitor.edit(random)
                if not visitor.states:
                    break
            assert not visitor.states, "every edit went through Streamlit"
            answered = visitor.payload
            await visitor.rerun()
            assert visitor.payload == {**visitor.payload, **answered}
            assert visitor.payload["edit"]["revision"] > 0

    with app_server() as server:
        asyncio.run(use(server))
