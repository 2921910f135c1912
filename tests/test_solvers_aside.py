"""Solvers that a change of rules or board doesn't suit are set aside with a note, and come back."""

import pytest

from bfslab.model.applying_links import apply_link
from bfslab.model.words import LANGUAGES, explain
from bfslab.model.workspace import Workspace
from solvers import read
from solvers.registry import problems


def opened(problem, **link):
    workspace = Workspace.opened(problem)
    apply_link(workspace, link)
    return workspace


def notes(workspace):
    return [note.key for note in workspace.notes]


@pytest.mark.parametrize("problem", problems().values(), ids=lambda problem: problem.name)
def test_no_rule_takes_a_comparison_away_silently_or_for_good(problem):
    rules = [(name, value) for name, rule in problem.rules.items() for value in rule.values[:4]]
    first = Workspace.opened(problem.name).setup
    for other in (*problem.solvers, *problem.mistakes):
        if other == first.solver or problem.unfit(other, first.puzzle):
            continue
        for name, value in rules:
            workspace = Workspace(first.comparing(other), Workspace.opened(problem.name).opening)
            chosen = workspace.setup.solvers
            workspace.set_rules({name: value})
            told = [explain(note, language) for note in workspace.notes for language in LANGUAGES]
            assert bool(told) == (workspace.setup.solvers != chosen)
            workspace.set_rules(problem.rule_values(first.puzzle))
            assert (workspace.setup.solvers, workspace.notes) == (chosen, ())


def test_a_stroke_of_mud_is_told_of_once_and_its_undo_brings_the_solver_back():
    workspace = opened("maze", input="...\n...", solver="recursive")
    for text, wanted in ((".~.\n...", ["aside.solver"]), (".~.\n.~.", [])):
        workspace.take(read("maze", text).puzzle)
        assert (notes(workspace), workspace.setup.solver != "recursive") == (wanted, True)
    workspace.take(read("maze", "...\n...").puzzle)
    assert (notes(workspace), workspace.setup.solver) == ([], "recursive")


def test_the_default_solver_gives_way_with_no_note():
    workspace = opened("hide-and-seek", input="5 17")
    workspace.set_rules({"jump-cost": "0"})
    assert (notes(workspace), workspace.aside) == ([], ())


def test_a_new_choice_or_a_new_link_is_not_overruled():
    for choose in (lambda it: it.change(it.setup), lambda it: apply_link(it, {"input": "1 2", "top": "30"})):
        workspace = opened("hide-and-seek", input="5 17", compare="dp")
        workspace.set_rules({"top": "30"})
        choose(workspace)
        workspace.set_rules({"top": "auto"})
        assert (workspace.setup.solvers, notes(workspace)) == (["bfs"], [])


@pytest.mark.parametrize("aside", ["nobody", ",", "bfs,nobody"])
def test_unknown_solvers_in_an_address_are_left_out(aside):
    workspace = opened("hide-and-seek", input="5 17", solver="bfs", aside=aside)
    assert (workspace.aside, workspace.errors) == ((), ())
