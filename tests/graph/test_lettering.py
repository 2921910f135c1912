"""What is written in a picture covers nothing. The boxes are those that Pillow was really told to draw."""

import subprocess
import sys
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest
from PIL import ImageDraw

from bfslab.exports.drawing import Drawing, Viewing
from bfslab.exports.images import MOVING, STILL
from bfslab.exports.pen import PIXEL, Pen, lettering
from bfslab.exports.recording import recording_of
from bfslab.exports.vertices import Vertices
from bfslab.model.examples import examples_of
from bfslab.model.setup import Setup
from bfslab.problems import scene_of
from bfslab.problems.graph.editing import board_of, edited
from solvers import read
from solvers.graph import PROBLEM
from tests.browser.server import ROOT
from tests.graph.maps import CITIES, KOREAN, ROADS, overlap, romania


@pytest.fixture
def draw(monkeypatch):
    """Gives the last step's texts with their boxes and sizes, its marks, and points along its edges."""

    def drawn(graph, canvas=STILL, picture="graph"):
        texts, marks, points = [], [], []

        def write(pen, text, at, size, color):
            half = np.divide(lettering(text, round(size), True).size, 2)
            assert (at - half >= 0).all() and (at + half <= pen.image.size).all(), text
            texts.append((text, (*(at - half), *(at + half)), size / PIXEL))

        def line(_, ends, *looks, **more):
            points.extend(np.reshape(ends, (-1, 2)))

        recording = recording_of(Setup("graph", graph, "dijkstra"))
        drawing = Drawing(recording, canvas, Viewing(picture=picture))
        monkeypatch.setattr(Pen, "write", write)
        monkeypatch.setattr(Pen, "disc", lambda _, at, size, *colors: marks.append(box(at, size, size)))
        monkeypatch.setattr(Vertices, "pill", lambda *given: None)
        monkeypatch.setattr(ImageDraw.ImageDraw, "line", line)
        drawing.at(recording.timeline.total)
        return [each for each in texts if each[0]], marks, points

    return drawn


def box(at, across, down):
    return at[0] - across, at[1] - down, at[0] + across, at[1] + down


def assert_clear(texts, marks, points, names):
    assert sorted(text for text, *_ in texts if text in names) == sorted(names)
    assert not [(one[0], other[0]) for one, other in combinations(texts, 2) if overlap(one[1], other[1])]
    assert len(points) > 100 and len(marks) == 2
    for text, place, _ in texts:
        if text in names:
            assert not any(overlap(place, box(point, PIXEL, PIXEL)) for point in points), text
        if text not in ("S", "E") and (text in names or text in {km for *_, km in ROADS}):
            assert not any(overlap(place, mark) for mark in marks), text


@pytest.mark.parametrize("canvas, least", [(STILL, 28), (MOVING, 17)], ids=["png", "gif"])
@pytest.mark.parametrize("names", [CITIES, KOREAN], ids=["en", "ko"])
def test_romania_is_written_large_and_covers_nothing(draw, names, canvas, least):
    texts, marks, points = draw(read("graph", romania(names)).puzzle, canvas)
    assert_clear(texts, marks, points, names)
    assert min(size for text, _, size in texts if text in names) >= least
    assert {km for *_, km in ROADS} | {"418"} <= {text for text, *_ in texts}


@pytest.mark.parametrize("seed", range(4))
def test_it_is_no_luck_of_the_names(draw, seed):
    names = Random(seed).sample(CITIES + KOREAN, len(CITIES))
    assert_clear(*draw(read("graph", romania(names)).puzzle), names)


def test_names_are_clear_in_layers_too(draw):
    assert_clear(*draw(read("graph", romania()).puzzle, picture="layers"), CITIES)


def test_no_badge_of_a_short_name_hides_a_weight(draw):
    texts, *_ = draw(read("graph", romania("abcdefghijklmnopqrst")).puzzle)
    assert not [(one[0], other[0]) for one, other in combinations(texts, 2) if overlap(one[1], other[1])]


def diagram_of(graph):
    return scene_of("graph", graph, PROBLEM.default_for(graph)).layout.pictures[0].panels[0].diagram


def test_stored_positions_stay_and_an_edit_moves_nothing():
    graph = read("graph", romania()).puzzle
    assert diagram_of(edited(graph, board_of(graph))) == diagram_of(graph)
    for stored in (tuple((at * 50, at % 2 * 700) for at in range(20)), ((0, 0),) * 20):
        assert diagram_of(replace(graph, positions=stored)).points == stored


@pytest.mark.parametrize(
    "text",
    [
        "vertices = Bucharest",
        "Bucharest -> Bucharest (2.5)\nBucharest -> Sibiu (3)\nBucharest -> Sibiu (1000000)",
        "\n".join(f"Bucharest -- Village_{at}" for at in range(49)),
        f"{'W' * 60} -- {'가' * 60}",
    ],
    ids=["one", "loops", "star", "longest"],
)
def test_odd_graphs_with_long_names_keep_their_vertices_apart(text):
    for picture in scene_of("graph", read("graph", text).puzzle, "dijkstra").layout.pictures[:2]:
        diagram = picture.panels[0].diagram
        boxes = [box(point, diagram.half, diagram.radius) for point in diagram.points]
        assert len(diagram.names) == len(boxes) and not any(overlap(*pair) for pair in combinations(boxes, 2))


def test_short_names_stay_in_their_vertices():
    assert [name for name, each in examples_of("graph").items() if diagram_of(each.puzzle).names] == [
        "romania"
    ]


def test_graphs_are_read_and_drawn_without_scipy():
    """networkx reads some formats, and would import SciPy in the middle of a call that needs it."""
    tests = ["tests/reading/test_graph_kinds.py::test_what_networkx_writes_has_its_distances", __file__]
    code = "import sys, pytest; sys.modules['scipy'] = None; sys.exit(pytest.main(sys.argv[1:]))"
    chosen = ["-k", "networkx_writes or in_layers_too", "--all", "-p", "no:cacheprovider"]
    done = subprocess.run([sys.executable, "-c", code, *tests, *chosen], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stdout.decode()
