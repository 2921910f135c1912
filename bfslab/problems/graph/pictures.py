"""The four pictures of a run on a graph."""

from collections import Counter
from dataclasses import replace

from bfslab.problems.graph.curving import Pairs
from bfslab.problems.graph.editing import pairs_of, texts_of
from bfslab.problems.graph.lettering import Texts, lettered, width_of
from bfslab.problems.graph.placing import in_layers
from bfslab.problems.graph.results import forest_of
from bfslab.scene.board import Board
from bfslab.scene.effects import NONE
from bfslab.scene.layout import Panel, Picture
from bfslab.scene.network import Diagram, Walk
from solvers.analysis.recording import trace_of
from solvers.graph import PROBLEM
from solvers.graph.puzzle import SHEET, Graph

_ENTRIES = ("entry", "entry_tried", "entry_tree")  # in the legend of the matrix and the lists


def pictures_of(
    graph: Graph, board: Board, walk: Walk, panel: Panel, legend: tuple[str, ...], too_high: list[str]
) -> tuple[Picture, ...]:
    """`panel` says how vertices are colored and numbered, and `legend` explains that."""
    assert board.network
    size, pairs = len(graph.vertices), pairs_of(graph)
    decimals = max((len(str(edge.weight).partition(".")[2]) for edge in graph.edges), default=0)
    number = width_of(f"{panel.high:,.{decimals * (panel.layer == 'cost')}f}")
    marked = tuple(vertex for vertex in board.marks.values() if vertex != NONE)
    texts = texts_of(graph)
    estimates = texts.estimates if graph.question == "distance" else ()
    texts = replace(texts, number=max(number, texts.number), marked=marked, estimates=estimates)
    sheet = replace(panel, rows=SHEET[1], columns=SHEET[0], kind="diagram")
    drawn = (*legend, "tree_edge", "other_edge")
    entries = (*(name for name in legend if name not in ("route", "cycle")), *_ENTRIES)
    longest = max(Counter(walk.owner).values(), default=1)
    layered = _layers(graph, pairs, replace(texts, estimates=()))
    others = (
        Picture("layers", (replace(sheet, diagram=layered),), drawn),
        Picture("matrix", (replace(panel, rows=size, columns=size, kind="matrix"),), entries),
        Picture("lists", (replace(panel, rows=size, columns=longest, kind="lists"),), entries),
    )
    if not board.network.points:
        return others
    diagram = lettered(board.network.points, pairs, texts)
    diagram = replace(diagram, too_high=tuple(map(graph.space.number, too_high)))
    drawn += ("estimate",) * bool(texts.estimates) + ("too_high",) * bool(too_high)
    return Picture("graph", (replace(sheet, diagram=diagram),), drawn), *others


def _layers(graph: Graph, pairs: Pairs, texts: Texts) -> Diagram:
    """Whichever solver is shown, the layers are those of the question's plain search, run to its end."""
    solver = {"distance": "bfs", "topological": "kahn"}.get(graph.question, "components")
    distance = forest_of(trace_of(PROBLEM, replace(graph, exit=None), solver)).distance
    layers: list[list[int]] = [[] for _ in range(max(distance.values(), default=-1) + 1)]
    for vertex, layer in distance.items():  # in the order of finding, so tree edges don't cross
        layers[layer].append(vertex)
    unreached = [vertex for vertex in range(len(graph.vertices)) if vertex not in distance]
    return in_layers(layers, unreached, pairs, texts)
