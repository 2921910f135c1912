"""The search for the worst input reports real runs, is bounded and seeded, and gets near the true worst."""

import json
from dataclasses import replace
from itertools import pairwise, product

import networkx as nx
import pytest

from bfslab.explore.links import apply_map_link
from bfslab.explore.picture import picture_of
from bfslab.explore.worst import searching as searchings
from bfslab.explore.worst.choice import worst_query
from bfslab.explore.worst.portrait import portrait_of
from bfslab.explore.worst.search import MEASURES, climbed_on
from bfslab.explore.worst.searching import Searching
from bfslab.explore.worst.telling import told
from bfslab.exports.drawing import Viewing
from bfslab.model.links import query_of, reading_from_query
from bfslab.model.setup import checked_setup
from bfslab.model.words import LANGUAGES, explain
from bfslab.payload.comparing import work_of
from solvers.analysis import climbing, measuring
from solvers.analysis.recording import trace_of
from solvers.registry import problems
from solvers.tracing.frontier import frontier_sizes
from tests.browser.server import eventually
from tests.solvers.puzzles import hunt_by_the_rules, maze_graph, maze_of, sea_of
from tests.test_explore import chosen, filled, map_of, owner, sampled  # noqa: F401
from tests.test_peak import longest_queue

RULED = [(name, {}) for name, problem in problems().items() if problem.candidates] + [
    ("maze", {"breaks": "1", "moves": "knight"}),
    ("graph", {"question": "topological"}),
    ("graph", {"question": "two-colors"}),
    ("hide-and-seek", {"jump-cost": "0", "question": "routes"}),
]


def search_of(problem, /, **link):
    choice = chosen(problem, **{"map": "worst", **link})
    assert choice.searches and not choice.workspace.errors
    return choice.search


def found(worst, quota=10**9):
    return climbed_on(worst, worst.beginning, quota)


@pytest.mark.parametrize(("problem", "rules"), RULED, ids=str)
def test_what_is_found_is_what_its_link_runs_and_the_search_comes_back_from_its_own(problem, rules):
    for measure in MEASURES:
        for solver in search_of(problem, **rules).problem.measurable(
            search_of(problem, **rules).ruled, measure
        ):
            worst = search_of(problem, measure=measure, solver=solver, size=4, seed=3, **rules)
            assert search_of(problem, **worst_query(worst, "en")) == worst
            climb = found(worst, 6000)
            setup = checked_setup(problem, worst.puzzle(climb.best), worst.solver)
            puzzle = reading_from_query(worst.problem, query_of(setup, "en")).puzzle
            run = work_of(problem, puzzle, worst.solver)
            figure = next(iter(run["work"].values())) if measure == "work" else run[measure]
            assert (figure, worst.problem.rules_of(puzzle)) == (climb.records[-1].figure, rules)
            assert all(one.figure < other.figure for one, other in pairwise(climb.records))
            for language, state in product(LANGUAGES, (worst.beginning, climb)):
                assert "{" not in "".join(told(Searching(worst, state), language)["about"])


@pytest.mark.parametrize("problem", [name for name, rules in RULED if not rules])
def test_a_picture_of_the_longest_queue_is_of_the_step_that_has_it(problem):
    worst = search_of(problem, measure="peak")
    climb = found(worst, 20_000)
    setup = checked_setup(problem, worst.puzzle(climb.best))
    step = portrait_of(setup, True, Viewing()).step
    assert frontier_sizes(trace_of(worst.problem, setup.puzzle, "bfs"))[step - 1] == climb.records[-1].figure


def test_it_finds_the_true_worst_of_small_boards(monkeypatch):
    monkeypatch.setattr(climbing, "BUDGET", 2_000_000)
    graphs = [maze_graph(maze_of(".{}{} {}{}{} {}{}.".format(*each))) for each in product(".W", repeat=7)]
    queues = [
        longest_queue(lambda cell, graph=graph: sorted(graph[cell]), (0, 0), (2, 2)) for graph in graphs
    ]
    assert found(search_of("maze", size=3, measure="peak")).records[-1].figure == max(queues)
    seas = (sea_of("{}{} {}{}".format(*each)) for each in product("01239", repeat=4) if each.count("9") == 1)
    hunts = [sum(meal[2] for *_, meal in hunt_by_the_rules(sea) if meal) for sea in seas]
    assert found(search_of("shark", size=2)).records[-1].figure == max(hunts)
    # A shortest route touches itself nowhere, so the longest is a chordless cycle, less the way back.
    grid = nx.grid_2d_graph(5, 5)
    nx.add_path(grid, [(0, 0), "back", (4, 4)])
    longest = max(len(cycle) - 2 for cycle in nx.chordless_cycles(grid) if "back" in cycle)
    assert found(search_of("maze", size=5)).records[-1].figure == longest == 16


def test_it_comes_in_parts_up_to_its_budget_and_the_next_visitor_gets_them_at_once(owner, monkeypatch):  # noqa: F811
    monkeypatch.setattr(searchings, "_QUOTAS", (3000, 10_000))
    worst = search_of("maze")
    almost = replace(worst.beginning, steps=climbing.BUDGET - 12_000)
    searching, again = Searching(worst, almost), Searching(worst, almost)
    searching.advance(owner)
    assert told(searching, "en")["headline"].startswith("Worst so far: ")
    assert eventually(lambda: searching.advance(owner) or not searching.busy)
    assert (searching.parts, searching.climb) == (2, climbed_on(worst, almost, 10**9))
    assert climbing.BUDGET <= searching.climb.steps < climbing.BUDGET + 1000
    again.advance("another")
    assert told(again, "en") == told(searching, "en")
    assert told(again, "en")["headline"].startswith("Worst found: ")
    assert found(worst, 9000).best != found(search_of("maze", seed=1), 9000).best


def test_runs_that_are_cut_are_counted_and_give_no_figure(monkeypatch):
    monkeypatch.setattr(measuring, "STEP_LIMIT", 1)
    worst = search_of("maze", size=2, measure="work")
    page = json.loads(json.dumps(told(Searching(worst, found(worst)), "en")))
    assert (page["headline"], page["line"]["x"]) == ("No run has got to an answer.", [])
    assert page["about"][0].startswith("120 runs met the step limit")


def test_a_link_keeps_what_is_sound_and_a_maps_link_leaves_the_search():
    choice = chosen("hide-and-seek", map="worst", measure="peak", solver="dp", size=10_001, seed="-1")
    assert [explain(error).split("“")[1][:3] for error in choice.workspace.errors] == ["dp”", "100", "-1”"]
    assert (choice.search.measure, choice.search.solver, choice.search.size) == ("peak", "bfs", 100)
    apply_map_link(choice, {"solver": "dp"})
    assert (choice.searches, choice.map.color) == (False, "work")


@pytest.mark.parametrize(("problem", "link"), [("hide-and-seek", {"window": "10x20"}), ("shark", {})])
def test_a_maps_cell_has_the_peak_of_its_run_and_its_worst_is_of_the_window(problem, link):
    map = map_of(problem, color="peak", **link)
    for puzzle, result in sampled(map):
        assert result.value == work_of(problem, puzzle, "bfs")["peak"]
    assert picture_of(filled(map), "en")["headline"].startswith("In this window: " if link else "The longest")
