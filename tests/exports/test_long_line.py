"""A long line keeps its true shares, and every jump on it is equally long."""

from itertools import pairwise

import numpy as np
import pytest
from PIL import ImageColor

from bfslab.exports.drawing import Canvas, Drawing, Viewing
from bfslab.exports.pen import PIXEL
from bfslab.exports.recording import recording_of
from bfslab.model.setup import checked_setup
from bfslab.scene.palette import COLORS
from solvers.hide_and_seek import Chase


def drawn(chase, solver="", picture=""):
    recording = recording_of(checked_setup("hide-and-seek", chase, solver))
    drawing = Drawing(recording, Canvas(600, 400, 12, labeled=False), Viewing(picture=picture))
    return drawing, drawing.at(recording.timeline.total)


def pixels_in(image, area):
    box = [round(edge / PIXEL) for edge in (area.x, area.y, area.x + area.width, area.y + area.height)]
    return np.array(image.crop(box), int).reshape(-1, 3)


def share_of(color, pixels):
    """The pixels that are nearer to this color than to any other of the picture's."""
    return (np.abs(pixels - ImageColor.getrgb(COLORS["light"][color])).sum(axis=1) < 130).mean()


def test_the_line_is_amber_for_the_share_that_is_queued():
    drawing, image = drawn(Chase(0, 30_000))
    queued = len(drawing.replays[0].lists["frontier"]) / 30_002
    assert queued > 0.1
    assert share_of("queued", pixels_in(image, drawing.layouts[0][0][0])) == pytest.approx(queued, abs=0.03)


def test_jumps_are_equally_long_and_walks_are_short():
    drawing, _ = drawn(Chase(0, 3001))
    area = drawing.layouts[0][0][1]
    moves = [pair for pair in pairwise(area.panel.wave.route) if pair[0].position > 20]
    lengths = {True: [], False: []}
    for start, end in moves:
        lengths[end.jump].append(abs(area.x_of(end.position) - area.x_of(start.position)))
    assert max(lengths[True]) == pytest.approx(min(lengths[True]))
    assert max(lengths[False]) < min(lengths[True]) / 10


@pytest.mark.parametrize(
    ("chase", "labels", "seconds"),
    [
        (Chase(30, 239), ["30", "60 (×2)", "120 (×2)", "240 (×2)", "239 (−1)"], 4),
        (Chase(30, 239, jump_cost="0"), ["30", "240 (×8)", "239 (−1)"], 1),
        (Chase(3000, 0), ["3000", "0 (3,000 × −1)"], 3000),
    ],
)
def test_the_route_names_its_moves_and_ends_at_the_answer(chase, labels, seconds):
    route = drawn(chase)[0].layouts[0][0][1].panel.wave.route
    assert [landing.label for landing in route if landing.label] == labels
    assert (route[-1].seconds, route[-1].position) == (seconds, chase.k)


@pytest.mark.slow
@pytest.mark.parametrize("picture", ["layers", "line"])
@pytest.mark.parametrize("solver", ["bfs", "dp"])
def test_the_walk_back_hides_nothing_under_its_route(solver, picture):
    drawing, image = drawn(Chase(5000, 0), solver, picture)
    route = share_of("route", pixels_in(image, drawing.layouts[0][0][-1]))
    assert route < 0.03 and (route > 0 or picture == "line")  # where N and K cover its two ends
