"""Where vertices stand, and what becomes of a graph that was edited."""

from dataclasses import asdict, replace
from itertools import combinations
from math import dist

import networkx as nx
import numpy as np
import pytest
from hypothesis import given

from bfslab.model.edits import take_edit
from bfslab.model.examples import examples_of
from bfslab.model.lessons import Lesson, read_lesson, write_lesson
from bfslab.model.stops import stop_at
from bfslab.model.workspace import Workspace
from bfslab.problems import scene_of
from bfslab.problems.graph.editing import board_of, edited
from bfslab.scene.network import curve_of
from solvers import InputError, read
from solvers.graph import PROBLEM
from solvers.graph.generating import STYLES, random_graph
from solvers.graph.puzzle import MAX_VERTICES, SHEET
from tests.graph.graphs import graphs, in_networkx


def diagram_of(graph, picture):
    scene = scene_of("graph", graph, PROBLEM.default_for(graph))
    return scene.layout.picture_named(picture).panels[0].diagram, scene.board.network


@pytest.mark.parametrize("picture", ["graph", "layers"])
@pytest.mark.parametrize("seed", range(4))
def test_twelve_vertices_are_large_and_clear_of_each_other_and_of_edges(picture, seed):
    graph = random_graph(12, "undirected", seed) if seed else examples_of("graph")["twelve"].puzzle
    diagram, network = diagram_of(replace(graph, positions=()), picture)
    assert diagram.radius >= 25
    assert all(0 < at < side for point in diagram.points for at, side in zip(point, SHEET, strict=True))
    assert min(dist(*pair) for pair in combinations(diagram.points, 2)) > 3 * diagram.radius
    for (*ends, _), bend in zip(network.edges, diagram.bends, strict=True):
        others = np.delete(diagram.points, ends, axis=0)
        curve = curve_of(diagram, *ends, bend, np.linspace(0, 1, 50))
        assert np.hypot(*(curve[:, None] - others).T).min() > diagram.radius


def test_fifty_vertices_do_not_overlap():
    diagram, _ = diagram_of(random_graph(50, "undirected", 1), "graph")
    assert min(dist(*pair) for pair in combinations(diagram.points, 2)) > 3 * diagram.radius >= 60


@given(graphs())
def test_layers_are_those_of_the_distances(graph):
    diagram, _ = diagram_of(replace(graph, positions=((0, 0),) * len(graph.vertices)), "layers")
    far, layer_at = nx.shortest_path_length(in_networkx(graph), graph.start), dict(diagram.columns)
    assert [layer_at[x] for x, _ in diagram.points] == [far.get(name, -1) for name in graph.vertices]


@pytest.mark.parametrize("text", ["vertices = a", "vertices = a b c", "a -- a", "a -- b\na -- b\nc -- d"])
def test_odd_little_graphs_are_laid_out(text):
    points = board_of(read("graph", text).puzzle).network.points
    assert len(set(points)) == len(points)
    assert all(0 < at < side for point in points for at, side in zip(point, SHEET, strict=True))


@pytest.mark.parametrize("style", STYLES)
def test_the_largest_graph_has_no_drawing_but_has_layers_and_a_matrix(style):
    graph = random_graph(MAX_VERTICES, style, 1)
    assert graph == random_graph(MAX_VERTICES, style, 1) != random_graph(MAX_VERTICES, style, 2)
    pictures = scene_of("graph", graph, "bfs").layout.pictures
    assert [picture.name for picture in pictures] == ["layers", "matrix", "lists"]


@pytest.mark.parametrize("text", ["0: 2 1\n1: 0 2\n2: 1 0", "a -> b (3)\nb -> b (0)\nexit = b"])
def test_an_edit_that_changes_nothing_only_fixes_the_positions(text):
    graph = read("graph", text).puzzle
    board = board_of(graph)
    assert edited(graph, board) == replace(graph, positions=board.network.points)


def edit_of(workspace, marks=None, **changes):
    board = asdict(board_of(workspace.setup.puzzle))
    board |= {"network": board["network"] | changes, "marks": marks or board["marks"]}
    return {"epoch": workspace.epoch, "revision": workspace.revision + 1, "board": board}


@pytest.fixture
def workspace():
    opened = Workspace.opened("graph")
    opened.read("a -- b\nexit = b", {})
    return opened


@pytest.mark.parametrize(
    "changes",
    [
        {"names": ["a", "a"]},
        {"names": ["a", ""]},
        {"names": ["a", "b" * 61]},
        {"names": ["a", "b\nstart = b"]},
        {"names": 5},
        {"edges": [[0, 2, 1]]},
        {"edges": [[0, -1, 1]]},
        {"edges": [[0, 1, -1]]},
        {"edges": [[0, 1, "2"]]},
        {"edges": [[0, 1, 1]] * 20_001},
        {"points": [[0, 0]]},
        {"points": [[0, 0], [5000, 0]]},
        {"listed": [[7], []]},
        {"color": 1},
        {"marks": {"start": -1, "exit": -1}},
    ],
    ids=lambda changes: str(changes)[:40],
)
def test_a_faulty_edit_brings_the_last_good_graph_back(workspace, changes):
    graph = workspace.setup.puzzle
    take_edit(workspace, edit_of(workspace, **changes))
    assert (workspace.setup.puzzle, workspace.errors[0].message.key) == (graph, "error.edit")


def test_solvers_follow_the_graph_as_far_as_they_fit(workspace):
    take_edit(workspace, edit_of(workspace, edges=[[0, 1, 4]]))
    assert workspace.setup.solvers == ["dijkstra"]
    workspace.choose_solvers({"solver": "bfs", "compare": "bidirectional"})
    take_edit(workspace, edit_of(workspace, edges=[[0, 1, 5]]))
    assert workspace.setup.solvers == ["bfs", "bidirectional"]
    take_edit(workspace, edit_of(workspace, marks={"start": 0, "exit": -1}))
    assert workspace.setup.solvers == ["bfs"]
    workspace.set_rules({"question": "components"})
    workspace.read("a b\nc d", {})
    assert (workspace.setup.solvers, workspace.setup.puzzle.question) == (["components"], "components")


def test_a_lesson_keeps_the_graphs_question_beside_the_teachers(workspace):
    workspace.set_rules({"question": "two-colors"})
    text = write_lesson(Lesson("", (stop_at(workspace.setup, 2, question="Why?"),)))
    (stop,) = read_lesson(text.encode()).stops
    assert (stop.setup, stop.question) == (workspace.setup, "Why?")
    with pytest.raises(InputError):
        read_lesson(text.replace("rules.question", "rules.start").encode())
