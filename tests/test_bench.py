"""A visitor's bench: edits from the browser, inputs and links."""

import pytest

from bfslab.bench import Bench, query_of
from bfslab.scene.packing import packed_bytes
from solvers.registry import problems


def maze_edit(bench, revision, cells=b"\0\1\0\0", **changes):
    board = {"height": 2, "width": 2, "cells": packed_bytes(cells), "marks": {"start": 0, "exit": 3}}
    return {"epoch": bench.epoch, "revision": revision, "board": board | changes}


def keys(bench):
    return [error.message.key for error in bench.errors]


@pytest.fixture
def bench():
    return Bench.opened("maze")


def test_only_a_newer_edit_of_this_epoch_is_taken(bench):
    bench.take_edit(maze_edit(bench, 3))
    assert bench.setup.puzzle.rows == (".W", "..")
    bench.take_edit(maze_edit(bench, 2, b"\0\0\1\0"))
    assert (bench.setup.puzzle.rows, bench.revision) == ((".W", ".."), 3)
    late = maze_edit(bench, 4)
    bench.read("...", {})
    bench.take_edit(late)
    assert (bench.setup.puzzle.rows, bench.revision) == (("...",), 0)


@pytest.mark.parametrize(
    "changes",
    [
        {"height": 0},
        {"height": 3},
        {"height": float("inf")},
        {"width": 5000},
        {"width": None},
        {"cells": b"\0\2\0\0"},
        {"cells": b"\1\0\0\0"},
        {"marks": {"start": 0}},
        {"marks": {"start": -1, "exit": 3}},
        {"marks": {"start": 0, "exit": 4}},
        {"marks": []},
    ],
    ids=str,
)
def test_a_faulty_edit_brings_the_last_good_board_back(bench, changes):
    puzzle, epoch = bench.setup.puzzle, bench.epoch
    bench.take_edit(maze_edit(bench, 1, **changes))
    assert (bench.setup.puzzle, keys(bench)) == (puzzle, ["error.edit"])
    assert bench.epoch != epoch


def test_after_a_restart_an_edit_brings_its_settings(bench):
    settings = {"solver": "relaxation", "compare": "bfs", "order": "DRLU"}
    assert bench.take_edit(maze_edit(bench, 1) | {"settings": settings})
    assert (bench.setup.solvers, bench.setup.puzzle.order) == (["relaxation", "bfs"], "DRLU")


def test_a_refused_input_keeps_its_text_and_the_board(bench):
    puzzle = bench.setup.puzzle
    assert not bench.read("..\n.?\n.W", {})
    assert (bench.setup.puzzle, bench.source) == (puzzle, "..\n.?\n.W")
    assert bench.read("..\n..", {})
    assert bench.errors == ()


def test_a_new_board_keeps_the_order_of_neighbors(bench):
    bench.follow({"input": "..", "order": "DRLU"})
    bench.read("...", {})
    bench.take_edit(maze_edit(bench, 1))
    assert (bench.setup.puzzle.rows, bench.setup.puzzle.order) == ((".W", ".."), "DRLU")


@pytest.mark.parametrize("problem", problems().values(), ids=lambda problem: problem.name)
def test_a_link_gives_the_same_setup_back(problem):
    for compare in ("", *list(problem.solvers)[1:], *problem.mistakes):
        sender, receiver = Bench.opened(problem.name), Bench.opened(problem.name)
        sender.put(list(problem.inputs.boundaries.values())[1])
        sender.change(sender.setup.comparing(compare))
        receiver.follow(query_of(sender.setup, "en") | {"step": "3"})
        assert (receiver.setup, receiver.opening.step, receiver.errors) == (sender.setup, 3, ())


@pytest.mark.parametrize("step", ["-1", "1.5", "x", "٣", "9" * 5000], ids=lambda step: step[:5])
def test_a_bad_step_leaves_the_rest_of_a_link_working(bench, step):
    bench.follow({"input": "..", "solver": "recursive", "compare": "quick", "step": step})
    assert (bench.setup.puzzle.rows, bench.setup.solvers, bench.opening.step) == (("..",), ["recursive"], 0)
    assert keys(bench) == ["error.unknown_solver", "error.step"]


def test_a_link_may_move_the_ends(bench):
    bench.follow({"input": "...\n...", "start": "1,0", "exit": "0,2"})
    assert (bench.setup.puzzle.start, bench.setup.puzzle.exit) == ((1, 0), (0, 2))
