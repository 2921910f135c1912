"""The public Python names, and each right solver's exact steps."""

import inspect
from dataclasses import fields
from hashlib import sha256
from importlib import import_module

import pytest

from bfslab import explain
from solvers import InputError, read, record
from solvers.hide_and_seek import Chase
from solvers.maze import Maze
from solvers.shark import Sea
from tests.released.stored import stored

SPELLED_OUT = 60  # steps; a digest stands for the rest


def run_of(problem, solver, text, order):
    generator = getattr(import_module(f"solvers.{problem.replace('-', '_')}"), solver)
    puzzle = read(problem, text, order=order).puzzle
    steps, trace = list(map(repr, generator(puzzle))), record(generator(puzzle), puzzle.shape)
    return {
        "first": steps[:SPELLED_OUT],
        "digest": sha256("\n".join(steps).encode()).hexdigest()[:16],
        "length": len(trace),
        "answer": trace.answer,
        "cut": trace.cut,
        "work": trace.work(["pushes", "pops", "calls", "writes"]),
    }


@pytest.mark.parametrize("row", stored("16c9c38", "steps"), ids=lambda row: "-".join(row["given"][:2]))
def test_a_solver_takes_the_same_steps(row):
    assert run_of(*row["given"]) == row["gave"]


@pytest.mark.parametrize("row", stored("16c9c38", "kinds"), ids=lambda row: row["name"])
def test_a_kind_of_step_keeps_its_home_and_its_fields(row):
    kind = getattr(import_module(row["module"]), row["name"])
    assert [field.name for field in fields(kind)] == row["fields"]


@pytest.mark.parametrize(
    ("public", "names"),
    [
        (read, ["problem", "data"]),
        (record, ["run", "shape"]),
        (explain, ["what", "language"]),
        (Maze, ["rows", "start", "exit", "order"]),
        (Chase, ["n", "k", "order"]),
        (Sea, ["rows", "order"]),
    ],
)
def test_arguments_keep_their_names_and_places(public, names):
    signature = inspect.signature(public)
    assert list(signature.parameters)[: len(names)] == names
    signature.bind(**dict.fromkeys(names))


def test_puzzles_are_those_that_read_gives():
    assert read("maze", b"..\nW.").puzzle == Maze(("..", "W."), (0, 0), (1, 1))
    assert read("maze", "..\nW.", start="0,1", exit="0,0").puzzle == Maze(
        ("..", "W."), (0, 1), (0, 0), "ULRD"
    )
    assert read("hide-and-seek", "4 7", order="JRL").puzzle == Chase(4, 7, "JRL")
    assert read("shark", "2\n9 1\n0 0").puzzle == Sea(((9, 1), (0, 0)))


def test_errors_and_notes_are_explained_in_both_languages():
    with pytest.raises(InputError) as refusal:
        read("hide-and-seek", "4")
    (note,) = read("hide-and-seek", "6 100,000").notes
    assert isinstance(refusal.value, ValueError)
    assert "K is missing" in explain(refusal.value)
    assert "100,000" in explain(note, "en") != explain(note, "ko")
