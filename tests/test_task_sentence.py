"""The one sentence that states a page's or a map's task."""

import re
from itertools import product

import pytest

from bfslab.explore.filling import Filling
from bfslab.explore.picture import picture_of
from bfslab.model.setup import Setup
from bfslab.model.task_sentence import task_sentence
from bfslab.model.words import LANGUAGES
from bfslab.payload.building import payload_of
from bfslab.payload.fetcher import Fetcher
from solvers import read
from solvers.registry import exercises, problems, task_named
from tests.test_explore import map_of


def sentence(task, text, language="en", **rules):
    problem, exercise = task_named(task)
    return task_sentence(problem, read(task, text, **rules).puzzle, language, exercise)


def is_one_sentence(text):
    return re.fullmatch(r"[^.?{}]+[.?]", text) and "Codewars" not in text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("problem", problems().values(), ids=problems())
def test_every_rule_but_the_order_changes_the_sentence(problem, language):
    rules = {name: rule.values for name, rule in problem.rules.items() if name != "order"}
    puzzle, said = problem.sized(problem.sizes[0]), {}
    for values in product(*rules.values()):
        given = dict(zip(rules, values, strict=True))
        has_no_jump = given.get("jump-cost") == "0" and "*" not in given["moves"]
        if not has_no_jump:
            said[values] = task_sentence(problem, problem.with_rules(puzzle, given), language)
    assert all(map(is_one_sentence, said.values()))
    assert len(set(said.values())) == len(said)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", exercises())
def test_every_exercise_has_one(name, language):
    assert is_one_sentence(sentence(name, exercises()[name][1].sample, language))


@pytest.mark.parametrize(
    ("task", "text", "rules", "part"),
    [
        ("maze", "..\n..", {}, "fewest moves from the start to the exit, going up, down, left or right"),
        ("maze", "S~E", {"breaks": "2"}, "breaking at most 2 walls, where a move costs 1, or 5 into mud"),
        ("baekjoon-2206", "1 3\n010", {}, "through at most one wall, how many cells"),
        ("hide-and-seek", "5 17", {"order": "JRL"}, "can go to X−1, X+1 or 2X in one second:"),
        ("baekjoon-13549", "5 17", {}, "to X−1 or X+1 in one second, or to 2X in no time"),
        ("baekjoon-12851", "5 17", {}, "by how many routes?"),
        ("hide-and-seek", "2 13", {"moves": "-3,+5", "top": "30"}, "from 0 to 30, a seeker"),
        ("hide-and-seek", "2 8", {"moves": "*2", "jump-cost": "0"}, "can go to 2X in no time:"),
        ("graph", "a -> b", {}, "Following the arrows, how many vertices can be reached"),
        ("graph", "a -- b (3)\nexit = b", {}, "cheapest route"),
        ("baekjoon-2606", "2\n1\n1 2", {}, "how many other computers"),
    ],
)
def test_it_states_the_rules_in_force(task, text, rules, part):
    assert part in sentence(task, text, **rules)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_map_has_one(language):
    for problem in problems().values():
        for family in problem.families:
            assert is_one_sentence(picture_of(Filling(map_of(problem.name, map=family)), language)["task"])


def test_a_map_states_the_task_of_its_own_cells():
    def task(problem, **link):
        return picture_of(Filling(map_of(problem, **link)), "en")["task"]

    assert "5 into mud" in task("maze", mistake="stops-at-first-push")
    assert "2X in no time" in task("hide-and-seek", mistake="plain-queue")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("text", ["..\n..", "S~.\n..E"])
def test_a_maze_with_no_exercise_is_sent_no_word_of_codewars(text, language):
    payload = payload_of(Setup("maze", read("maze", text).puzzle, "dijkstra"), language, Fetcher("visitor"))
    assert "codewars" not in repr(payload).lower()
