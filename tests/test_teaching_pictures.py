"""What the pictures teach is so: rings, the queue's two layers, islands' tints and the shark's growth."""

from itertools import islice, pairwise, product
from random import Random

import numpy as np
import pytest
from PIL import Image

from bfslab.exports.sentences import sentences_of
from bfslab.problems import scene_of
from bfslab.scene.coloring import coloring_of
from bfslab.scene.effects import NONE
from bfslab.scene.replay import Replay
from solvers import read
from solvers.registry import problems
from tests.runs import puzzles_for

# Its first growth makes the 2 edible and opens the bottom row; the 6 is never passed.
WALLED_SEA = "4\n9 1 1 2\n3 3 3 3\n0 0 6 6\n0 0 6 0"


def scene(problem, text, solver="bfs"):
    return scene_of(problem, read(problem, text).puzzle, solver)


def at_end(run):
    replay = Replay(run)
    replay.seek(len(run.trace))
    return replay


def grey(color):
    return Image.new("RGB", (1, 1), color).convert("L").getpixel((0, 0))


@pytest.mark.parametrize(("side", "every"), [(9, 1), (30, 1), (100, 5), (300, 20)])
def test_rings_can_be_told_apart_in_grey_at_every_size(side, every):
    [panel] = scene("maze", "\n".join(["." * side] * side)).layout.panels
    coloring = coloring_of(panel)
    assert coloring.every == every
    assert len(coloring.colors) * every > 2 * (side - 1)
    steps = [abs(grey(one) - grey(other)) for one, other in pairwise(coloring.colors)]
    assert min(steps) >= 10
    assert min(steps[3::4]) >= 45  # where one ring ends and the next begins


def test_a_long_winding_run_has_colors_up_to_its_last_distance():
    text = "\n".join(["." * 9] * 9)
    [near], [far] = (scene("maze", text, solver).layout.panels for solver in ("bfs", "dfs"))
    assert far.high > 2 * near.high
    short, long = (coloring_of(panel, darkest=far.high).colors for panel in (near, far))
    assert long[: len(short)] == short
    assert len(set(long[len(short) :]) - set(short)) > 10


@pytest.mark.parametrize(
    ("problem", "solver"), [(name, solver) for name, of in problems().items() for solver in of.solvers]
)
def test_a_queue_that_is_said_to_hold_two_layers_never_holds_more(problem, solver):
    for puzzle in puzzles_for(problem, solver, randoms=4):
        run = scene_of(problem, puzzle, solver)
        replay, divided = Replay(run), run.layout.lists[0].divided
        for step in range(min(len(run.trace), 1500) if divided else 0):
            replay.seek(step + 1)
            values = run.steps.columns["value"][list(replay.lists["frontier"])].tolist()
            assert values == sorted(values) or run.layout.lists[0].sort
            assert set(values) <= {replay.register("layer"), replay.register("layer") + 1}, (puzzle, step)


def test_islands_with_one_cell_of_water_between_them_differ_in_tint():
    random = Random(5)
    text = "\n".join("".join(random.choices("01", (6, 4), k=16)) for _ in range(16))
    replay = at_end(scene("islands", text))
    island, tint = (replay.layer(name).reshape(16, 16) for name in ("island", "tint"))
    land = list(map(tuple, np.argwhere(island != NONE)))
    near = [
        (one, other)
        for one, other in product(land, land)
        if island[one] < island[other] and np.abs(np.subtract(one, other)).max() <= 2
    ]
    assert len(near) > 100
    assert all(tint[one] != tint[other] for one, other in near)


def test_growth_gives_each_cell_the_size_that_first_reaches_it():
    assert Replay(scene("shark", WALLED_SEA)).layer("growth").reshape(4, 4).tolist() == [
        [2, 2, 2, 2],
        [3, 3, 3, 3],
        [3, 3, 6, 6],
        [3, 3, 6, 6],
    ]


def test_the_moment_of_growth_points_out_what_is_new():
    run = scene("shark", WALLED_SEA)
    [sentence] = [each for each in sentences_of("shark", run, "en") if "grows" in each]
    assert "1 more fish" in sentence and "8 cells" in sentence
    opened, edible = run.layout.pictures[0].shapes
    assert edible.spots == [(0, 3)]
    assert opened.spots == [(1, 0), (1, 1), (1, 2), (1, 3), (2, 0), (2, 1), (3, 0), (3, 1)]


def test_a_journey_is_as_long_as_the_answer_and_numbers_every_meal():
    for sea in islice(problems()["shark"].inputs.random(Random(8)), 25):
        run = scene_of("shark", sea, "bfs")
        shapes = next(each for each in run.layout.pictures if each.name == "journey").shapes
        trails = [each.spots for each in shapes if each.kind == "trail"]
        swum = [np.abs(np.subtract(*pair)).sum() for spots in trails for pair in pairwise(spots)]
        assert swum == pytest.approx([1] * run.trace.answer)
        meals = run.layout.table.rows
        discs = [
            pair
            for each in shapes
            if each.kind == "discs"
            for pair in zip(each.labels, each.spots, strict=True)
        ]
        assert discs[1:] == [(number, (row, column)) for number, row, column, *_ in meals]
        assert run.layout.finale == ("journey" if meals else "")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("5 17", "10 → 20 is allowed, but skipped. The search stops at K + 1 = 18"),
        ("9 4", "9 → 18 is allowed, but skipped. K is behind N"),
        ("0 3", "from 0 to -1 is skipped: the line begins at 0"),
    ],
)
def test_a_skipped_move_says_why(text, reason):
    assert any(reason in each for each in sentences_of("hide-and-seek", scene("hide-and-seek", text), "en"))
