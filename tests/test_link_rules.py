"""Rules in a link that holds no board."""

import pytest

from bfslab.model.applying_links import apply_link
from bfslab.model.edits import take_edit
from bfslab.model.workspace import Workspace
from bfslab.scene.packing import packed_bytes
from solvers.registry import problems


def followed(problem, **link):
    workspace = Workspace.opened(problem)
    apply_link(workspace, link)
    return workspace


def rules_in(workspace):
    return workspace.setup.problem.rules_of(workspace.setup.puzzle)


@pytest.mark.parametrize("problem", problems())
def test_each_rule_applies_to_the_example(problem):
    for name, rule in problems()[problem].rules.items():
        workspace = followed(problem, **{name: rule.values[-1]})
        assert (rules_in(workspace)[name], workspace.errors) == (rule.values[-1], ())


def test_they_outweigh_the_rules_of_a_kept_board_and_leave_its_others():
    workspace = followed("maze", moves="8")
    board = {"height": 1, "width": 2, "cells": packed_bytes(bytes(2)), "marks": {"start": 0, "exit": 1}}
    kept = {"board": board, "rules": {"moves": "4", "breaks": "1"}, "settings": {}}
    take_edit(workspace, {"epoch": workspace.epoch, "revision": 1, **kept})
    assert workspace.setup.puzzle.shape == (1, 2)
    assert (rules_in(workspace)["moves"], rules_in(workspace)["breaks"]) == ("8", "1")


def test_an_exercise_has_the_last_word_and_an_unknown_value_is_told_of():
    workspace = followed("maze", moves="8", exercise="baekjoon-2178")
    assert (workspace.setup.task, rules_in(workspace)) == ("baekjoon-2178", {})
    workspace = followed("maze", moves="9")
    assert len(workspace.errors) == 1
    assert rules_in(workspace) == {}
