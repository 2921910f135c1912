"""A*, greedy search and iterative deepening: the textbook's figures, and networkx's answers."""

from dataclasses import replace

import networkx as nx
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bfslab.exports.sentences import told
from bfslab.model.examples import examples_of
from bfslab.model.practice import SEARCH
from bfslab.model.practicing import begin
from bfslab.model.setup import Opening, checked_setup
from bfslab.model.words import explain
from bfslab.model.workspace import Workspace
from bfslab.payload.comparing import work_of
from bfslab.problems import scene_of
from bfslab.problems.graph.dijkstra_by_hand import turns
from bfslab.problems.graph.editing import board_of, edited
from bfslab.problems.turn import END
from bfslab.scene.replay import Replay
from solvers import InputError, read
from solvers.analysis.running import outcome_of
from solvers.graph import PROBLEM
from solvers.graph.estimates import too_high
from solvers.graph.puzzle import weight_of
from tests.graph.graphs import graphs, in_networkx
from tests.graph.maps import romania
from tests.solvers.puzzles import solved

ROMANIA = examples_of("graph")["romania"].puzzle
BY_PITESTI = ["Arad", "Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest"]
BY_FAGARAS = ["Arad", "Sibiu", "Fagaras", "Bucharest"]


def romania_with(**estimates):
    return replace(ROMANIA, estimates=tuple((ROMANIA.estimate | estimates).values()))


def at(graph, solver, step=None):
    replay = Replay(scene_of("graph", graph, solver))
    replay.seek(step or len(replay.run.trace))
    return replay


def sentence(replay):
    return told("graph", f"step.{replay.step_look.say}", replay, "en")


def costs_to_exit(graph):
    return nx.shortest_path_length(in_networkx(graph), target=graph.exit, weight="weight")


@pytest.mark.parametrize(
    ("solver", "answer", "route", "cost"),
    [
        ("bfs", 3, BY_FAGARAS, 450),
        ("deepening", 3, BY_FAGARAS, 450),
        ("greedy", 450, BY_FAGARAS, 450),
        ("dijkstra", 418, BY_PITESTI, 418),
        ("a-star", 418, BY_PITESTI, 418),
        ("estimate-too-high", 450, BY_FAGARAS, 450),
    ],
)
def test_romania(solver, answer, route, cost):
    result = solved(PROBLEM, ROMANIA, solver)
    assert (result["answer"], result["route"]) == (answer, route)
    assert work_of("graph", ROMANIA, solver)["measures"] == {
        "route_edges": len(route) - 1,
        "route_cost": cost,
    }


def test_a_star_takes_the_cities_with_the_textbooks_sums():
    scene = scene_of("graph", ROMANIA, "a-star")
    sums = scene.steps.columns["sum"][[step - 1 for step in scene.layout.table.steps]]
    assert sums.tolist() == [366, 393, 413, 415, 417, 418]


def test_deepening_enters_the_first_layers_again_in_each_round():
    rows = scene_of("graph", ROMANIA, "deepening").layout.table.rows
    assert [row[:2] for row in rows] == [[0, 1], [1, 4], [2, 9], [3, 4]]


@given(graphs(), st.randoms())
def test_a_star_is_cheapest_with_any_estimates_that_are_not_too_high(graph, random):
    assume(graph.exit)
    true = costs_to_exit(graph)
    tenths = (random.randint(0, 10 * true.get(name, 50)) for name in graph.vertices)
    graph = replace(graph, estimates=tuple(weight_of(each / 10) for each in tenths))
    assert solved(PROBLEM, graph, "a-star")["answer"] == true.get(graph.start, -1)
    assert not too_high(graph)


@pytest.mark.parametrize("solver", ["a-star", "greedy"])
@given(graphs())
def test_with_any_estimates_a_route_is_found_and_what_is_said_of_it_is_true(solver, graph):
    assume(graph.exit and graph.estimates)
    true, result = costs_to_exit(graph), solved(PROBLEM, graph, solver)
    assert {each.vertex for each in too_high(graph)} == {v for v in true if graph.estimate[v] > true[v]}
    assert (result["answer"] == -1) == (graph.start not in true) == (not result["route"])
    if route := result["route"]:
        assert (route[0], route[-1]) == (graph.start, graph.exit)
        assert true[graph.start] <= nx.path_weight(in_networkx(graph), route, "weight") <= result["answer"]
        has_missed = at(graph, solver).step_look.say in ("arrive_misled", "arrive_greedy")
        assert has_missed == (result["answer"] > true[graph.start])


@given(graphs())
def test_deepening_finds_the_fewest_edges(graph):
    assume(graph.exit)
    copy, result = in_networkx(graph), solved(PROBLEM, graph, "deepening")
    assert result["answer"] == nx.shortest_path_length(copy, graph.start).get(graph.exit, -1)
    assert len(result["route"]) == result["answer"] + 1
    assert not result["route"] or nx.is_path(copy, result["route"])


@pytest.mark.slow
def test_deepening_goes_deeper_than_pythons_stack_and_gives_up_among_too_many_paths():
    chain = read("graph", "\n".join(f"{n} -> {n + 1}" for n in range(990)), exit="990").puzzle
    assert outcome_of(PROBLEM, chain, "deepening").answer == 990
    clique = "\n".join(f"{one} -- {other}" for one in range(12) for other in range(one))
    assert outcome_of(PROBLEM, read("graph", f"{clique}\nx -- y", exit="y").puzzle, "deepening").cut


def test_a_vertex_that_a_star_takes_twice_has_each_turns_cost_in_the_order():
    text = "s -> a (1)\ns -> b (3)\na -> b (1)\nb -> t (9)\nexit = t\nestimates = s 0; a 8; b 0; t 0"
    rows = scene_of("graph", read("graph", text).puzzle, "a-star").layout.table.rows
    assert [row[1:] for row in rows[1:]] == [["b", 3, "s"], ["a", 1, "s"], ["b", 2, "a"], ["t", 11, "b"]]


def test_an_estimate_that_is_too_high_is_pointed_out_and_costs_the_best_route():
    graph = romania_with(Pitesti=200)
    (note,) = read("graph", PROBLEM.write(graph)).notes
    assert "Pitesti, 200, is too high: the exit costs only 101" in explain(note, "en")
    end = at(graph, "a-star")
    assert "at cost 450. The route through Pitesti costs 418" in sentence(end)
    assert end.run.layout.pictures[0].panels[0].diagram.too_high == (graph.space.number("Pitesti"),)
    assert "can't promise" in sentence(at(romania_with(Neamt=999), "a-star"))
    assert "No estimate is too high" in sentence(at(ROMANIA, "a-star"))


def test_sums_of_decimals_are_exact():
    graph = read("graph", "a -- b (0.1)\nb -- c (0.2)\nexit = c\nestimates = a 0.3; b 0.2; c 0").puzzle
    assert not too_high(graph)
    assert sentence(at(graph, "a-star", 3)).endswith("cost 0.1 + estimate 0.2 = 0.3.")


def test_a_vertex_with_only_a_stale_entry_does_not_look_queued():
    end = at(ROMANIA, "a-star")
    in_queue, waiting = (
        {ROMANIA.vertices[end.run.trace.cell[row]] for row in rows}
        for rows in (end.lists["frontier"], end.waiting()["queued"])
    )
    assert in_queue - waiting == {"Bucharest"}


@pytest.mark.parametrize(
    "text",
    [
        "a b 1\nb c 2\nestimates = a 3; b 1.5; c 0",
        "Estimates = c 0, b 1.5, a 3  # by ruler\na b 1\nb c 2",
        "a b 1\nb c 2\nestimates = a=3, b=1.5\nestimates = c: 0",
        "from;to;km\na;b;1\nb;c;2\nestimates = a 3; b 1,5; c 0;;",
        "graph { a -- b [weight=1]; b -- c [weight=2] }\nestimates = a 3; b 1.5; c 0",
        "graph = {'a': {'b': 1}, 'b': {'c': 2}}\nheuristic = {\n  'a': 3,\n  'b': 1.5,  # half\n  'c': 0,\n}",
    ],
)
def test_estimates_as_people_write_them(text):
    graph = read("graph", text).puzzle
    assert (graph.estimate, len(graph.edges)) == ({"a": 3, "b": 1.5, "c": 0}, 2)


def test_names_with_spaces_need_no_quotes_and_a_missing_estimate_is_0_with_a_note():
    reading = read("graph", romania() + "\nestimates = Rimnicu Vilcea 193; Arad 366")
    assert {name: h for name, h in reading.puzzle.estimate.items() if h} == {
        "Rimnicu Vilcea": 193,
        "Arad": 366,
    }
    assert "note.graph.no_estimate" in [note.key for note in reading.notes]


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("a 1; z 2", "Line 2 gives an estimate for “z”, which is not a vertex"),
        ("a -1", "The estimate “-1” on line 2"),
        ("a 1000001", "from 0 to 1,000,000"),
        ("a 1; a 2", "second time on line 2"),
        ("a; b", "on line 2 must look like"),
        ("", "on line 2 must look like"),
    ],
)
def test_bad_estimates_are_refused_with_the_cause(value, cause):
    with pytest.raises(InputError) as refusal:
        read("graph", f"a -- b\nestimates = {value}")
    assert cause in explain(refusal.value.message, "en")


@settings(max_examples=20)
@given(graphs())
def test_estimates_survive_a_link_and_the_editor(graph):
    assert read("graph", PROBLEM.write(graph)).puzzle == graph
    assert edited(graph, board_of(graph)).estimates == graph.estimates


@given(graphs())
def test_dijkstra_by_hand_settles_each_vertex_at_its_true_cost(graph):
    true = nx.shortest_path_length(in_networkx(graph), graph.start, weight="weight")
    *asked, last = turns(graph, [*PROBLEM.solvers["dijkstra"].run(graph)])
    costs, order = {graph.start: 0}, [graph.start]
    for turn in (*asked, last):
        choices = range(len(turn.numbers)) if turn.numbers else (END, *range(len(graph.vertices)))
        assert sorted([turn.right, *turn.slips]) == [*choices] and turn.slips
        assert all(explain(why, "ko") for why in (turn.ask, turn.praise, *turn.slips.values()))
        if turn.numbers:
            costs[graph.vertices[turn.cell]] = turn.numbers[turn.right]
        elif turn is not last:
            order.append(graph.vertices[turn.right])
    assert (
        [costs[name] for name in order]
        == [true[name] for name in order]
        == sorted(true.values())[: len(order)]
    )
    assert last.right == END and (order[-1] == graph.exit or len(order) == len(true))


def test_do_it_yourself_keeps_romania_and_deals_boards_with_weights():
    workspace = Workspace(checked_setup("graph", ROMANIA, "a-star"), Opening(0))
    begin(workspace, SEARCH)
    assert (workspace.setup.puzzle, workspace.setup.solver) == (ROMANIA, "dijkstra")
    begin(workspace, SEARCH, deal=True)
    graph = workspace.setup.puzzle
    assert (len(graph.vertices), graph.weighted, workspace.setup.solver) == (9, True, "dijkstra")
