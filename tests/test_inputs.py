"""Random boards, and the inputs that programs are tested with."""

from itertools import islice, product
from random import Random
from zlib import crc32

import pytest

from bfslab.model.words import LANGUAGES, say
from solvers.analysis.counterexamples import example_of
from solvers.analysis.recording import trace_of
from solvers.analysis.running import right_answer
from solvers.fire.inputs import random_fire
from solvers.graph.generating import MOST_DEGREE, random_graph
from solvers.islands.inputs import random_islands
from solvers.maze.generating import STYLES, random_maze
from solvers.registry import problems
from solvers.shark.generating import random_sea
from solvers.shark.puzzle import Eat, Grow
from solvers.spread.inputs import random_spread
from solvers.steps import WALL, Skip
from tests.problems import ENTRIES, is_legal

MAZE, SHARK = problems()["maze"], problems()["shark"]
each_problem = pytest.mark.parametrize("problem", problems().values(), ids=problems())


@each_problem
def test_every_input_and_every_cut_is_legal_and_cuts_are_simpler(problem):
    inputs = problem.inputs
    examples = [example_of(problem, name) for name in problem.mistakes]
    for puzzle in [
        *inputs.boundaries.values(),
        *examples,
        *inputs.extremes,
        *islice(inputs.random(Random(1)), 18),
    ]:
        if getattr(puzzle, "has_mud", False):  # a mistake's example; no judge has mud
            continue
        assert is_legal(problem.name, problem.write(puzzle))
        for smaller in inputs.smaller(puzzle):
            assert inputs.complexity(smaller) < inputs.complexity(puzzle)
            assert is_legal(problem.name, problem.write(smaller))


@each_problem
def test_random_inputs_are_legal_and_varied(problem):
    puzzles = list(islice(problem.inputs.random(Random(2)), 300))
    assert all(is_legal(problem.name, problem.write(puzzle)) for puzzle in puzzles)
    assert len({puzzle.shape for puzzle in puzzles}) > 15


@each_problem
def test_boundaries_have_words_and_these_answers(problem):
    name, answers = problem.name, ENTRIES[problem.name].BOUNDARY_ANSWERS
    assert [right_answer(problem, puzzle) for puzzle in problem.inputs.boundaries.values()] == answers
    for language, key, part in product(LANGUAGES, problem.inputs.boundaries, ("name", "why")):
        assert say(language, f"boundary.{name}.{key}.{part}")


def test_the_shark_boundaries_show_what_their_names_say():
    grown = trace_of(SHARK, SHARK.inputs.boundaries["past-nine"], "bfs")
    assert grown.value[grown.where(Grow)].max() == 10
    trace = trace_of(SHARK, SHARK.inputs.boundaries["blocker-becomes-food"], "bfs")
    blockers = trace.cell[trace.mask(Skip) & (trace.value == WALL)]
    assert set(blockers) & set(trace.cell[trace.where(Eat)])


@pytest.mark.parametrize("style", STYLES)
def test_random_mazes_have_their_size_and_a_route(style):
    sizes = [*product(range(1, 9), repeat=2), (1, 1024), (1024, 2), (6, 300), (40, 41)]
    solved = 0
    for seed, size in enumerate(sizes):
        maze = random_maze(*size, style, seed)
        assert {(len(maze.rows), len(row)) for row in maze.rows} == {size}
        assert maze.rows[0][0] == maze.rows[-1][-1] == "."
        assert maze == random_maze(*size, style, seed)
        solved += right_answer(MAZE, maze) >= 0
    assert solved >= len(sizes) * (0.85 if style == "scattered" else 1)


def test_random_seas_have_meals_and_growth():
    assert random_sea(1, 0).rows == ((9,),)
    assert random_sea(64, 0).shape == (64, 64)
    traces = [trace_of(SHARK, random_sea(6, seed), "bfs") for seed in range(30)]
    assert all(Grow in trace.kinds for trace in traces)
    assert sum(len(trace.where(Eat)) >= 5 for trace in traces) >= 25


@pytest.mark.parametrize(
    ("make", "arguments", "cause"),
    [
        (random_maze, (0, 5, "loops", 0), "sides"),
        (random_maze, (5, 5, "caves", 0), "style"),
        (random_sea, (65, 0), "side"),
    ],
)
def test_generators_refuse_what_they_cannot_make(make, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        make(*arguments)


# Each maker, the symbols that its density counts, and a checksum of the board of side 11 and seed 5.
DENSITIES = {
    "maze": (lambda side, *rest: random_maze(side, side, "scattered", *rest), "W", 3746601508),
    "shark": (random_sea, range(1, 7), 3498107787),
    "islands": (random_islands, "L", 2849941679),
    "spread": (random_spread, "#", 692185405),
    "fire": (random_fire, "#", 4072785159),
}


@pytest.mark.parametrize("name", DENSITIES)
def test_a_random_board_has_its_density_and_by_default_a_seed_keeps_its_board(name):
    make, counted, checksum = DENSITIES[name]
    assert crc32(repr(make(11, 5).rows).encode()) == checksum
    for percent in (0, 20, 70, 100):
        count = sum(cell in counted for row in make(60, 1, percent).rows for cell in row)
        assert count / 36 == pytest.approx(percent, abs=5)
        assert make(1, 1, percent).shape == (1, 1)


def test_a_random_graph_has_its_degree_and_by_default_a_seed_keeps_its_graph():
    assert crc32(repr([*map(tuple, random_graph(11, "undirected", 5).edges)]).encode()) == 1380172799
    for degree in range(MOST_DEGREE + 1):
        edges = [len(random_graph(size, "directed", 1, degree).edges) for size in (1, 2, 60, 200)]
        assert edges == pytest.approx([0, min(degree, 1), 30 * degree, 100 * degree], rel=0.05)
