"""Hide and seek under other moves, with a free jump, and with its routes counted."""

import io
import json
from dataclasses import replace
from functools import cache
from itertools import product
from math import comb
from random import Random

import networkx as nx
import pytest

from bfslab.cli import main
from bfslab.exports.sentences import sentences_of
from bfslab.model.edits import take_edit
from bfslab.model.lessons import Lesson, read_lesson, write_lesson
from bfslab.model.links import board_query, reading_from_query
from bfslab.model.setup import checked_setup
from bfslab.model.stops import stop_at
from bfslab.model.words import LANGUAGES, explain
from bfslab.model.workspace import Workspace
from bfslab.payload.questions import round_of
from bfslab.payload.scenes import packed_scene
from bfslab.problems import scene_of
from bfslab.scene.packing import packed_bytes
from bfslab.scene.replay import Replay
from solvers import read
from solvers.analysis.running import outcome_of
from solvers.hide_and_seek import PROBLEM
from solvers.hide_and_seek.puzzle import ORDERS, Chase
from solvers.messages import InputError
from solvers.steps import PushFront
from tests.shared_data import data_file

NAME = "hide-and-seek"
FLAGS = {"baekjoon-13549": ["--jump-cost", "0"], "baekjoon-12851": ["--question", "routes"]}
KINDS = list(product(("1", "0"), ("seconds", "routes")))


@pytest.fixture
def solve(monkeypatch, capsys):
    def run(text, *flags):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return main(["solve", NAME, "--lang", "en", *flags]), *capsys.readouterr()

    return run


def expected(chase, top):
    """Dijkstra by networkx, then the routes counted backward over the edges that lose no time."""
    graph = nx.MultiDiGraph()
    graph.add_nodes_from([*range(top + 1), chase.k])
    for x, move in product(range(top + 1), chase.moves.split(",")):
        y = x * int(move[1:]) if move[0] == "*" else x + int(move)
        if 0 <= y <= top and y != x:
            graph.add_edge(x, y, weight=int(chase.jump_cost) if move[0] == "*" else 1)
    time = nx.single_source_dijkstra_path_length(graph, chase.n)

    @cache
    def routes(y):
        ways = graph.in_edges(y, data="weight")
        return (y == chase.n) + sum(routes(x) for x, _, cost in ways if time.get(x) == time[y] - cost)

    both = (time[chase.k], routes(chase.k)) if chase.k in time else (-1, 0)
    return both if chase.question == "routes" else both[:1]


def test_the_judges_cases(solve):
    cases = [row for row in json.loads(data_file("exercises.json").read_bytes()) if row["exercise"] in FLAGS]
    assert len(cases) >= 12
    for case in cases:
        assert solve(case["input"], *FLAGS[case["exercise"]])[:2] == (0, case["output"] + "\n"), case


@pytest.mark.parametrize(("cost", "question"), KINDS)
def test_any_moves_agree_with_networkx(cost, question):
    random, pool = Random(1), ["-1", "-2", "-7", "+1", "+2", "+3", "+10", "*2", "*3", "*4"]
    for _ in range(150):
        top, moves = random.randint(0, 50), ",".join(random.sample(pool, random.randint(1, 4)))
        plain = Chase(random.randint(0, top), random.randint(0, top + 2))
        rules = {"moves": moves, "top": str(top), "jump-cost": cost, "question": question}
        chase = PROBLEM.with_rules(plain, rules | {"order": random.choice(ORDERS)})
        answers = {outcome_of(PROBLEM, chase, solver).answers for solver in PROBLEM.fitting(chase)}
        assert answers == {expected(chase, top)}, chase


@pytest.mark.parametrize(("cost", "question"), KINDS)
def test_the_short_line_loses_no_fastest_route(cost, question):
    for n, k in product(range(14), range(20)):
        chase = Chase(n, k, jump_cost=cost, question=question)
        assert outcome_of(PROBLEM, chase, PROBLEM.default_for(chase)).answers == expected(chase, 70), chase


def test_a_count_far_past_64_bits_is_exact_and_can_be_shown(solve):
    flags = ["--moves=+99,+100", "--question", "routes"]
    assert solve("0 9950", *flags)[1] == f"100\n{comb(100, 50)}\n"
    result = json.loads(solve("0 9950", *flags, "--json")[1])
    assert (result["answer"], result["routes"], len(result["route"])) == (100, comb(100, 50), 101)
    chase = Chase(0, 9950, moves="+99,+100", question="routes")
    assert "1.01 × 10^29" in json.dumps(packed_scene(NAME, chase, "count"), ensure_ascii=False)


@pytest.mark.parametrize(
    ("text", "flags", "printed", "told"),
    [
        ("1 2", ["--question", "routes"], "1\n2\n", ""),
        ("1 2", ["--question", "routes", "--solver", "first-arrival-only"], "1\n1\n", "mistake"),
        ("5 3", ["--moves=+1,*2", "--question", "routes"], "-1\n0\n", ""),
        ("4 7", ["--top", "7"], "3\n", ""),
        ("4 9", ["--top", "7"], "-1\n", "K = 9 is past the end"),
        ("9 4", ["--top", "7"], "5\n", "N = 9 is past the end"),
        ("99999 100000", ["--moves=-1,+2"], "2\n", ""),
        ("100000 100000", ["--moves=+7"], "0\n", ""),
        ("4 7", ["--jump-cost", "0", "--solver", "bfs"], "", "every move must take a second"),
        ("4 7", ["--moves=+1", "--solver", "forward-only"], "", "its terms are for"),
    ],
)
def test_solve(solve, text, flags, printed, told):
    status, out, err = solve(text, *flags)
    assert (status, out) == (0 if printed else 2, printed)
    assert told in err


@pytest.mark.parametrize(
    ("rule", "value", "cause"),
    [
        ("moves", "+1,+2,+3,+4,+5", "at most 4"),
        ("moves", "+1,/2", "“/2” is not a move"),
        ("moves", "", "is not a move"),
        ("moves", "*1", "from 2 to 1000"),
        ("moves", "+0", "from 1 to"),
        ("moves", "+1,1", "twice"),
        ("top", "-1", "whole number"),
        ("top", "1000001", "1,000,000"),
        ("jump-cost", "2", "jump-cost"),
    ],
)
def test_a_bad_rule_is_refused_with_its_cause(rule, value, cause):
    with pytest.raises(InputError) as refusal:
        read(NAME, "4 7", **{rule: value})
    assert cause in explain(refusal.value)
    assert explain(refusal.value, "ko") != explain(refusal.value)


@pytest.mark.parametrize("moves", ["-1, 1,*2", "×2, +1, −1", "x2,-1,+01"])
def test_the_usual_moves_however_they_are_written(moves):
    assert read(NAME, "4 7", moves=moves).puzzle == Chase(4, 7)


def test_rules_that_no_menu_offers_last_through_links_lessons_and_changes():
    chase = Chase(2, 9, moves="-2,+7,*3", top="77", jump_cost="0", question="routes")
    assert reading_from_query(PROBLEM, board_query(PROBLEM, chase)).puzzle == chase
    setup = checked_setup(NAME, chase)
    assert read_lesson(write_lesson(Lesson("", (stop_at(setup, 0),))).encode()).stops[0].setup == setup
    workspace = Workspace(setup, None)
    workspace.put(Chase(1, 5))
    workspace.set_rules({"question": "seconds"})
    assert workspace.setup.puzzle == replace(chase, n=1, k=5, question="seconds")
    assert workspace.setup.solver == "zero-one"


def test_a_restarted_server_takes_back_rules_that_no_menu_offers():
    workspace = Workspace.opened(NAME)
    board = {"height": 1, "width": 12, "cells": packed_bytes(bytes(12)), "marks": {"n": 2, "k": 9}}
    rules = {"moves": "-2,+7", "top": "77", "jump-cost": "5"}
    take_edit(workspace, {"epoch": workspace.epoch, "revision": 1, "board": board, "rules": rules})
    assert workspace.setup.puzzle == Chase(2, 9, moves="-2,+7", top="77")


def test_a_free_jump_is_seen_to_join_the_front():
    scene = scene_of(NAME, Chase(5, 17, jump_cost="0"), "zero-one")
    replay = Replay(scene)
    replay.seek(int(scene.trace.where(PushFront)[0]) + 1)
    assert scene.trace.cell[list(replay.lists["frontier"])].tolist() == [10, 4, 6]


@pytest.mark.parametrize("language", LANGUAGES)
def test_counts_are_seen_and_asked_to_add_up(language):
    chase = Chase(1, 11, question="routes")
    assert any("1 + 1 = 2" in text for text in sentences_of(NAME, scene_of(NAME, chase, "count"), language))
    asked = round_of(NAME, chase, "count", language)
    right = [option for question in asked for option in question["options"] if option["right"]]
    assert any(option["label"] == "2" and "1 + 1 = 2" in option["why"] for option in right)
