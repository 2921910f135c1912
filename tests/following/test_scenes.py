"""A program's run is drawn with what its problem's view provides."""

from bfslab.payload.program_scene import program_scene
from bfslab.problems import scene_of
from bfslab.scene.replay import Replay
from solvers import read
from tests.following.styles import STYLES, follower_of, saved


def played(folder, name, text):
    """The replay at its end."""
    follower = follower_of(STYLES[name]["task"], saved(folder, name))
    problem = follower.task.problem.name
    puzzle = read(problem, text).puzzle
    scene = program_scene(follower.run_on(puzzle), scene_of(problem, puzzle, "bfs"))
    replay = Replay(scene)
    replay.seek(len(scene.trace))
    return replay


def test_an_edge_is_drawn_as_tried_only_once_a_push_has_gone_along_it(tmp_path):
    replay = played(tmp_path, "python vertices-from-0", "5 3\n1 2\n2 3\n4 5")
    walk = replay.run.layout.walk
    entries = zip(walk.owner, walk.neighbor, walk.tried_at, strict=True)
    assert [entry for entry in entries if entry[2] <= replay.step] == [
        (0, 1, 3),
        (1, 0, 5),
        (1, 2, 6),
        (2, 1, 9),
    ]


def test_the_fire_and_the_runner_have_a_layer_each(tmp_path):
    replay = played(tmp_path, "python fire-and-runner-in-one-queue", "3 5\n#####\n#F.J.\n#####")
    assert replay.layer("fire")[6:8].tolist() == [0, 1]
    assert replay.layer("distance")[6:10].tolist() == [-1, -1, 0, 1]


def test_the_shark_moves_and_grows_between_searches(tmp_path):
    replay = played(tmp_path, "python a-search-for-each-meal", "2\n9 1\n4 1")
    assert (replay.register("shark"), replay.register("size")) == (3, 3)
