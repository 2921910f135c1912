"""The Java on the Code tab reads the judge's input and prints the right output."""

import subprocess
from itertools import islice
from random import Random

import pytest

from bfslab.payload.code.listings import WIDTH, listings_of
from solvers.registry import problem_named
from tests.needs import need_program
from tests.runs import usual_for
from tests.solvers.puzzles import solved


@pytest.mark.slow
@pytest.mark.parametrize("name", ["islands", "spread", "fire"])
def test_the_java_program_is_right_as_it_is_copied(name, tmp_path):
    need_program("javac")
    problem, text = (
        problem_named(name),
        listings_of(name, "bfs", usual_for(name, "bfs"))["java"].colored["text"],
    )
    assert max(map(len, text.split("\n"))) <= WIDTH
    (tmp_path / "Main.java").write_text(text, "utf-8")
    subprocess.run(["javac", "Main.java"], cwd=tmp_path, check=True)
    inputs = problem.inputs
    for puzzle in [*inputs.boundaries.values(), *inputs.extremes, *islice(inputs.random(Random(1)), 12)]:
        given, result = problem.write(puzzle), solved(problem, puzzle, "bfs")
        run = subprocess.run(["java", "Main"], cwd=tmp_path, input=given, capture_output=True, text=True)
        printed = list(map(int, run.stdout.replace("IMPOSSIBLE", "-1").split()))
        assert printed == [result["answer"], *result.get("sizes", ())], given
