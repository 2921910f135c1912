"""The frontier's size is that of the player's list, and that of plainly written searches."""

import json
from collections import deque
from random import Random

import pytest

from bfslab.cli import main
from bfslab.edge_cases.cases import cases_of
from bfslab.payload.comparing import work_of
from bfslab.payload.frontier_line import frontier_part
from bfslab.problems import scene_of
from bfslab.scene.replay import Replay
from solvers.analysis.recording import trace_of
from solvers.graph.generating import random_graph
from solvers.hide_and_seek import Chase
from solvers.maze.generating import random_maze
from solvers.registry import problems
from solvers.steps import Outdated
from solvers.tracing.frontier import frontier_sizes
from tests.runs import example_for
from tests.solvers.puzzles import MAZE, SOLVERS, line_graph, maze_graph, open_maze


def assert_as_listed(problem, puzzle, solver):
    scene, lengths = scene_of(problem, puzzle, solver, limit=1500), []
    replay = Replay(scene)
    for step in range(1, len(scene.trace) + 1):
        replay.seek(step)
        lengths.append(len(replay.lists["frontier"]))
    assert frontier_sizes(scene.trace).tolist() == lengths, (puzzle, solver)
    return scene.trace


@pytest.mark.parametrize("name", problems())
def test_the_size_at_each_step_is_that_of_the_players_list(name):
    problem = problems()[name]
    runs = [(example_for(name, solver), solver) for each, solver in SOLVERS if each == name]
    runs += [(case.setup.puzzle, each) for case in cases_of(name) for each in case.setup.solvers[-1:]]
    runs += [
        (each, solver) for each in problem.inputs.boundaries.values() for solver in problem.fitting(each)
    ]
    for puzzle, solver in runs:
        if problem.solver(solver).has_frontier:
            assert_as_listed(name, puzzle, solver)


def test_an_outdated_entry_leaves_once_whether_or_not_it_is_first_shown_leaving():
    chases = [Chase(n, 40, jump_cost="0") for n in range(8)]
    graphs = [random_graph(12, "weighted", seed) for seed in range(8)]
    for name, puzzles, solver in (("hide-and-seek", chases, "zero-one"), ("graph", graphs, "dijkstra")):
        assert any([Outdated in assert_as_listed(name, each, solver).kinds for each in puzzles])  # noqa: C419


def longest_queue(neighbors, start, goal):
    queue, seen, most = deque([start]), {start}, 1
    while queue and (place := queue.popleft()) != goal:
        new = [each for each in dict.fromkeys(neighbors(place)) if each not in seen]
        seen.update(new)
        queue.extend(new)
        most = max(most, len(queue))
    return most


def longest_stack(neighbors, start, goal):
    stack, seen, most = [start], set(), 1
    while stack and (place := stack.pop()) != goal:
        if place not in seen:
            seen.add(place)
            stack += [each for each in neighbors(place)[::-1] if each not in seen]
            most = max(most, len(stack))
    return most


def deepest_call(neighbors, place, goal, seen):
    seen.add(place)
    below = [0]
    for each in neighbors(place):
        if each not in seen and goal not in seen:
            below.append(deepest_call(neighbors, each, goal, seen))
    return 1 + max(below)


@pytest.mark.parametrize("seed", range(12))
def test_the_peak_is_that_of_a_plain_search(seed):
    maze, graph = random_maze(7, 9, "scattered", seed), random_graph(14, "undirected", seed)
    cells, (n, k) = maze_graph(maze), sorted(Random(seed).sample(range(200), 2))
    line = line_graph(k + 1)

    def beside(cell):
        return sorted(cells[cell])  # up, left, right, down

    def joined(vertex):
        return sorted({end for edge in graph.edges if vertex in edge[:2] for end in edge[:2]} - {vertex})

    def moves(x):
        return [y for y in (x - 1, x + 1, 2 * x) if y in line]

    assert work_of("maze", maze, "bfs")["peak"] == longest_queue(beside, maze.start, maze.exit)
    assert work_of("maze", maze, "dfs")["peak"] == longest_stack(beside, maze.start, maze.exit)
    assert work_of("graph", graph, "bfs")["peak"] == longest_queue(joined, "a", None)
    assert work_of("graph", graph, "dfs")["peak"] == deepest_call(joined, "a", None, set())
    assert work_of("hide-and-seek", Chase(n, k), "bfs")["peak"] == longest_queue(moves, n, k)


def test_on_an_open_board_a_queue_holds_a_diagonal_and_a_recursion_every_cell():
    assert [work_of("maze", open_maze(6), name)["peak"] for name in ("bfs", "recursive")] == [6, 36]


@pytest.mark.parametrize(("solver", "peak"), [("bfs", 4), ("dp", None)])
def test_solve_gives_no_peak_for_a_solver_with_no_frontier(solver, peak, tmp_path, capsys):
    (tmp_path / "in.txt").write_text("4 7")
    assert main(["solve", "hide-and-seek", str(tmp_path / "in.txt"), "--solver", solver, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["peak"] == peak


@pytest.mark.parametrize("side", [1, 4, 11, 60])
def test_the_line_has_few_points_all_true_and_the_first_peak_among_them(side):
    trace = trace_of(MAZE, random_maze(side, side, "loops", 1), "dfs")
    sizes, part = [0, *frontier_sizes(trace).tolist()], frontier_part(trace)
    points = dict(zip(*part["sizes"].values(), strict=True))
    assert points.items() <= set(enumerate(sizes))
    assert {0, sizes.index(part["peak"]), len(trace)} <= points.keys()
    assert part["peak"] == max(sizes) and len(points) <= 302
