"""A visitor's workspace: edits from the browser, inputs and links."""

import pytest

from bfslab.model.applying_links import apply_link
from bfslab.model.edits import take_edit
from bfslab.model.links import query_of
from bfslab.model.setup import checked_setup
from bfslab.model.workspace import Workspace
from bfslab.scene.packing import packed_bytes
from solvers.registry import problems
from tests.runs import fitted_to


def maze_edit(workspace, revision, cells=b"\0\1\0\0", **changes):
    board = {"height": 2, "width": 2, "cells": packed_bytes(cells), "marks": {"start": 0, "exit": 3}}
    return {"epoch": workspace.epoch, "revision": revision, "board": board | changes}


def keys(workspace):
    return [error.message.key for error in workspace.errors]


@pytest.fixture
def workspace():
    return Workspace.opened("maze")


def test_only_a_newer_edit_of_this_epoch_is_taken(workspace):
    take_edit(workspace, maze_edit(workspace, 3))
    assert workspace.setup.puzzle.rows == (".W", "..")
    take_edit(workspace, maze_edit(workspace, 2, b"\0\0\1\0"))
    assert (workspace.setup.puzzle.rows, workspace.revision) == ((".W", ".."), 3)
    late = maze_edit(workspace, 4)
    workspace.read("...", {})
    take_edit(workspace, late)
    assert (workspace.setup.puzzle.rows, workspace.revision) == (("...",), 0)


@pytest.mark.parametrize(
    "changes",
    [
        {"height": 0},
        {"height": 3},
        {"height": float("inf")},
        {"width": 5000},
        {"width": None},
        {"cells": b"\0\3\0\0"},
        {"cells": b"\1\0\0\0"},
        {"marks": {"start": 0}},
        {"marks": {"start": -1, "exit": 3}},
        {"marks": {"start": 0, "exit": 4}},
        {"marks": []},
    ],
    ids=str,
)
def test_a_faulty_edit_brings_the_last_good_board_back(workspace, changes):
    puzzle, epoch = workspace.setup.puzzle, workspace.epoch
    take_edit(workspace, maze_edit(workspace, 1, **changes))
    assert (workspace.setup.puzzle, keys(workspace)) == (puzzle, ["error.edit"])
    assert workspace.epoch != epoch


def test_after_a_restart_an_edit_brings_its_settings(workspace):
    settings = {"solver": "relaxation", "compare": "bfs", "order": "DRLU"}
    take_edit(workspace, maze_edit(workspace, 1) | {"settings": settings})
    assert (workspace.setup.solvers, workspace.setup.puzzle.order) == (["relaxation", "bfs"], "DRLU")


def test_an_edit_changes_the_rules_only_if_it_names_them(workspace):
    for revision, (rules, order) in enumerate(
        [({"order": "DRLU"}, "DRLU"), (None, "DRLU"), ({"order": []}, "ULRD")], 1
    ):
        take_edit(workspace, maze_edit(workspace, revision) | {"rules": rules})
        assert workspace.setup.puzzle.order == order


@pytest.mark.parametrize(("stored", "errors"), [({"board": "too-large"}, []), ({}, ["error.link.too_large"])])
def test_a_too_large_link_is_no_error_if_the_browser_has_such_a_board(workspace, stored, errors):
    apply_link(workspace, {"board": "too-large", "solver": "recursive", "step": "7"})
    assert (workspace.origin, workspace.asked) == ("example", True)
    take_edit(workspace, maze_edit(workspace, 1) | {"settings": stored})
    assert (workspace.setup.solver, workspace.opening.step, keys(workspace)) == ("recursive", 7, errors)


def test_a_refused_input_keeps_its_text_and_the_board(workspace):
    puzzle = workspace.setup.puzzle
    assert not workspace.read("..\n.?\n.W", {})
    assert (workspace.setup.puzzle, workspace.source) == (puzzle, "..\n.?\n.W")
    assert workspace.read("..\n..", {})
    assert workspace.errors == ()


def test_a_new_board_keeps_the_order_of_neighbors(workspace):
    apply_link(workspace, {"input": "..", "order": "DRLU"})
    workspace.read("...", {})
    take_edit(workspace, maze_edit(workspace, 1))
    assert (workspace.setup.puzzle.rows, workspace.setup.puzzle.order) == ((".W", ".."), "DRLU")


@pytest.mark.parametrize("problem", problems().values(), ids=lambda problem: problem.name)
def test_a_link_gives_the_same_setup_back(problem):
    for compare in ("", *list(problem.solvers)[1:], *problem.mistakes):
        sender, receiver = Workspace.opened(problem.name), Workspace.opened(problem.name)
        fitted = (
            fitted_to(problem, compare or sender.setup.solver, each)
            for each in problem.inputs.boundaries.values()
        )
        sender.change(checked_setup(problem.name, next(filter(None, fitted))))
        sender.change(sender.setup.comparing(compare))
        apply_link(receiver, query_of(sender.setup, "en") | {"step": "3"})
        assert (receiver.setup, receiver.opening.step, receiver.errors) == (sender.setup, 3, ())


@pytest.mark.parametrize("step", ["-1", "1.5", "x", "٣", "9" * 5000], ids=lambda step: step[:5])
def test_a_bad_step_leaves_the_rest_of_a_link_working(workspace, step):
    apply_link(workspace, {"input": "..", "solver": "recursive", "compare": "quick", "step": step})
    assert (workspace.setup.puzzle.rows, workspace.setup.solvers, workspace.opening.step) == (
        ("..",),
        ["recursive"],
        0,
    )
    assert keys(workspace) == ["error.unknown_solver", "error.step"]


def test_a_link_may_move_the_ends(workspace):
    apply_link(workspace, {"input": "...\n...", "start": "1,0", "exit": "0,2"})
    assert (workspace.setup.puzzle.start, workspace.setup.puzzle.exit) == ((1, 0), (0, 2))
