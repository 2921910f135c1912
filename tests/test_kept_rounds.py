"""A browser finds a stored round by its run's id and its questions. These are as 64aa71c gave them."""

import pytest

from bfslab.payload.practice import search_of
from bfslab.payload.questions import round_of
from bfslab.payload.scenes import packed_scene
from solvers import read
from solvers.registry import problem_named

ROUNDS = [
    ("maze", "...\n.W.\n...", "e5852c8bbb3724e7", [3, 4, 11, 12, 18, 21], 15),
    ("hide-and-seek", "3 10", "5a513539b6fc4344", [4, 5, 12, 17, 27, 29], 21),
    ("shark", "3\n9 1 0\n1 0 0\n0 0 0", "5d1e49db9c112235", [1, 17, 51], 47),
    ("graph", "a -- b\na -- c\nb -- d\nc -- d", "8e0e60cf6212b84f", [2, 3, 4, 6, 7], 7),
    ("islands", "1101\n1100\n0001", "736e4e5c52d5afe5", [1, 18, 19, 25, 26], 11),
    ("spread", "3 2\n1 0 0\n0 0 0", "4986eea9437f541d", [1, 8, 21], 11),
    ("fire", "4 4\n####\n#JF#\n#..#\n#..#", "eb5cd9c197035167", [6, 16, 34, 35, 39, 40], 16),
]


@pytest.mark.parametrize(("name", "text", "run", "steps", "turns"), ROUNDS, ids=[row[0] for row in ROUNDS])
def test_a_round_is_still_known_by_what_a_release_stored(name, text, run, steps, turns):
    puzzle = read(name, text).puzzle
    solver = problem_named(name).default_for(puzzle)
    assert packed_scene(name, puzzle, solver)["id"] == run
    assert [question["step"] for question in round_of(name, puzzle, solver, "en")] == steps
    assert len(search_of(name, puzzle, solver, "en")["turns"]) == turns
