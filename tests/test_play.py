"""`bfslab.play` on a person's own functions."""

import subprocess
import sys
from collections import namedtuple
from itertools import count, pairwise
from random import Random

import networkx as nx
import pytest

from bfslab import play
from bfslab.playing.search import text_of


@pytest.fixture(autouse=True)
def _in_english(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")


def test_answers_and_routes_are_those_of_networkx(tmp_path):
    random, answers = Random(1), set()
    for seed in range(60):
        graph = nx.gnp_random_graph(random.randint(1, 30), 0.08, seed, directed=True)
        distances, goal = nx.single_source_shortest_path_length(graph, 0), random.choice([*graph])
        run = play(0, graph.successors, goal.__eq__)
        answers.add(run.answer)
        assert run.answer == play(0, graph.successors, goal).answer == distances.get(goal, -1)
        assert len(run.route) == run.answer + 1 and run.route[-1:] in ([], [goal])
        assert all(graph.has_edge(*move) for move in pairwise(run.route))
        whole = play(0, graph.successors)
        assert (whole.answer, whole.route) == (len(distances), [])
        if seed < 8:
            for each in (run, whole):
                each.save(tmp_path / "run.html")
    assert {-1, 0, 1, 2, 3} <= answers


def test_their_function_is_called_once_for_each_state_and_never_for_the_page(tmp_path):
    calls = []
    run = play(1, lambda n: calls.append(n) or {"double": 2 * n, "add one": n + 1}, 4)
    run.save(tmp_path / "run.html")
    assert (calls, run.route) == ([1, 2], [1, 2, 4])
    assert "double / add one" in (tmp_path / "run.html").read_text("utf-8")  # both lead from 1 to 2


@pytest.mark.parametrize(
    ("state", "text"),
    [
        ((3, "a", (1, 2)), "(3,a,(1,2))"),
        (namedtuple("Point", "x y")(1, 2), "(1,2)"),
        (type("Rows", (tuple,), {"__str__": lambda rows: "\n".join(rows)})(["ab", "cd"]), "ab\ncd"),
        (frozenset({"wolf", "goat"}), "{goat,wolf}"),
        ("x.\r\n.o", "x.\n.o"),
    ],
)
def test_a_state_as_text(state, text):
    assert text_of(state) == text


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (([0, 0], lambda _: []), r"The start, \[0, 0\], is not hashable.*use a tuple"),
        (((0,), lambda _: [(1, [2])]), r"moves\(\(0,\)\) gave the state \(1, \[2\]\), which is not hashable"),
        ((0, lambda _: [], [1]), r"The goal, \[1\], is not hashable"),
        ((0, {0: [1]}), "moves must be a function"),
        ((0, lambda _: None), r"moves\(0\) gave None"),
        (("ab", lambda word: word[::-1]), r"moves\('ab'\) gave 'ba'"),
        ((0, lambda n: [n + 1]), "limit of 3000 states, at 3000, so the space may be endless"),
        ((0, lambda _: count()), "may be endless"),
        ((2, lambda n: [n * n]), "may be endless|raised ValueError"),
        (("a", lambda word: [word + word]), "grown too large"),
    ],
)
def test_a_fault_gets_a_clear_message(arguments, said):
    with pytest.raises(ValueError, match=said):
        play(*arguments, limit=3000)


@pytest.mark.parametrize(
    ("moves", "goal", "said"),
    [
        (lambda n: [n - 1, 6 // n], None, r"moves\(0\) raised ZeroDivisionError"),
        (lambda n: (6 // each for each in (n, 0)), None, r"moves\(2\) raised ZeroDivisionError"),
        (lambda n: [n - 1], lambda n: 6 // n < 0, r"goal\(0\) raised ZeroDivisionError"),
    ],
)
def test_an_exception_of_theirs_names_the_state_and_keeps_its_traceback(moves, goal, said):
    with pytest.raises(ValueError, match=said) as raised:
        play(2, moves, goal)
    assert isinstance(raised.value.__cause__, ZeroDivisionError)


def test_it_speaks_korean_and_writes_only_a_page(tmp_path):
    with pytest.raises(ValueError, match="해시할 수 없습니다"):
        play([], lambda _: [], language="ko")
    (tmp_path / "mine.py").write_text("kept")
    with pytest.raises(ValueError, match=r"must end in \.html"):
        play(0, lambda _: []).save(tmp_path / "mine.py")
    assert (tmp_path / "mine.py").read_text() == "kept"


def test_it_needs_no_streamlit_and_costs_the_commands_nothing():
    script = (
        "import sys, bfslab; assert 'numpy' not in sys.modules\n"
        "bfslab.play(0, lambda n: [1])._repr_html_(); assert 'streamlit' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
