"""Every maze solver under every rule, against networkx."""

import json
from itertools import pairwise, product
from random import Random

import networkx as nx
import pytest

from bfslab.cli import main
from bfslab.model.lessons import read_lesson
from bfslab.payload.questions import round_of
from bfslab.problems import details_of, scene_of
from bfslab.scene.replay import Replay
from solvers import read
from solvers.analysis.recording import trace_of
from solvers.analysis.running import outcome_of, right_answer
from solvers.maze import PROBLEM, Maze
from solvers.maze.contrasts import estimate
from solvers.maze.editions import under_rules
from solvers.maze.puzzle import BREAKS, MOVES
from solvers.messages import InputError
from solvers.steps import PopLeast
from tests.shared_data import data_file

SQUARED_LENGTHS = {"4": {1}, "8": {1, 2}, "knight": {5}}
ANY_ROUTE, FEWEST_MOVES = ("dfs", "greedy"), ("bfs", "bidirectional")


def mazes(moves, breaks, muddy, count=40):
    random = Random(f"{moves} {breaks} {muddy}")
    for _ in range(count):
        height, width = random.randint(1, 7), random.randint(1, 7)
        weights = (5, random.uniform(0, 6), random.uniform(1, 9) * muddy)
        cells = [random.choices(".W~", weights, k=width) for _ in range(height)]
        start, exit_ = ((random.randrange(height), random.randrange(width)) for _ in range(2))
        for row, column in (start, exit_):
            cells[row][column] = cells[row][column].replace("W", ".")
        yield Maze(tuple(map("".join, cells)), start, exit_, random.choice(PROBLEM.orders), moves, breaks)


def graph_of(maze):
    """Its vertices are (row, column, walls broken)."""
    graph, cells = nx.DiGraph(), list(product(*map(range, maze.shape)))
    graph.add_node((*maze.start, 0))
    for (r, c), (s, d), broken in product(cells, cells, range(int(maze.breaks) + 1)):
        after = broken + (maze.rows[s][d] == "W")
        if (r - s) ** 2 + (c - d) ** 2 in SQUARED_LENGTHS[maze.moves] and after <= int(maze.breaks):
            graph.add_edge((r, c, broken), (s, d, after), weight=5 if maze.rows[s][d] == "~" else 1)
    return graph


def least(maze, graph, weight):
    lengths = nx.shortest_path_length(graph, (*maze.start, 0), weight=weight)
    return min((length for place, length in lengths.items() if place[:2] == maze.exit), default=-1)


@pytest.mark.parametrize(("moves", "breaks", "muddy"), [*product(MOVES, BREAKS, (False, True))])
def test_every_solver_that_fits_gives_a_legal_route_and_what_it_promises(moves, breaks, muddy):
    for maze in mazes(moves, breaks, muddy, 60 if breaks == "0" else 15):
        graph = graph_of(maze)
        cheapest, fewest = least(maze, graph, "weight"), least(maze, graph, None)
        assert right_answer(PROBLEM, maze) == cheapest, maze
        for solver in PROBLEM.fitting(maze):
            trace = trace_of(PROBLEM, maze, solver)
            route = [(*place, 0)[:3] for place in details_of(PROBLEM, maze, solver, trace)["route"]]
            if cheapest == -1:
                assert (trace.answer, route) == (-1, []), (solver, maze)
                continue
            assert (route[0], route[-1][:2]) == ((*maze.start, 0), maze.exit), (solver, maze)
            assert trace.answer == sum(graph.edges[move]["weight"] for move in pairwise(route)), (
                solver,
                maze,
            )
            if solver in FEWEST_MOVES:
                assert len(route) - 1 == fewest, (solver, maze)
            elif solver not in ANY_ROUTE:
                assert trace.answer == cheapest, (solver, maze)


@pytest.mark.parametrize("moves", MOVES)
def test_the_estimate_is_never_too_high(moves):
    maze = Maze(("." * 11,) * 10, (2, 3), (2, 3), moves=moves)
    lengths = nx.shortest_path_length(graph_of(maze), (2, 3, 0))
    assert len(lengths) == 110
    assert all(under_rules(estimate)(maze, place[:2]) <= length for place, length in lengths.items())


@pytest.mark.parametrize("solver", ["dijkstra", "a-star", "greedy"])
def test_the_first_chip_of_a_priority_queue_is_the_one_that_leaves(solver):
    for maze in mazes("8", "0", True):
        scene = scene_of("maze", maze, solver)
        replay, ranks = Replay(scene), scene.layout.lists[0].sort
        for row in scene.trace.where(PopLeast).tolist():
            replay.seek(row)
            first = min(replay.lists["frontier"], key=lambda at: [replay.number(name, at) for name in ranks])
            assert scene.trace.cell[first] == scene.trace.cell[row]


@pytest.mark.parametrize(("moves", "breaks", "muddy"), [*product(("4", "knight"), "02", (False, True))])
def test_each_question_has_one_right_answer_in_both_languages(moves, breaks, muddy):
    for maze, language in product(mazes(moves, breaks, muddy, 6), ("en", "ko")):
        for solver in PROBLEM.fitting(maze):
            rights = [sum(o["right"] for o in q["options"]) for q in round_of("maze", maze, solver, language)]
            assert set(rights) == {1}, (solver, maze)


@pytest.mark.parametrize(
    ("text", "rules", "default", "unfit"),
    [
        ("..\n..", {}, "bfs", {"requeue", "bfs-breaks", "stops-at-first-push", "one-visited-set"}),
        ("..\n..", {"moves": "8"}, "bfs", {"recursive", "right-and-down-only"}),
        (".~\n..", {}, "dijkstra", {"relaxation", "recursive", "pops-from-back"}),
        ("..\n..", {"breaks": "1"}, "bfs-breaks", {"bfs", "a-star", "marks-on-pop", "dijkstra-breaks"}),
        (".~\n..", {"breaks": "3"}, "dijkstra-breaks", {"bfs-breaks", "dijkstra"}),
    ],
)
def test_the_rules_choose_the_default_and_rule_out_what_makes_no_sense(text, rules, default, unfit):
    maze = read("maze", text, **rules).puzzle
    assert PROBLEM.default_for(maze) == default
    assert all(PROBLEM.unfit(name, maze) for name in unfit)


def test_bfs_pays_more_in_mud():
    maze = read("maze", ".~\n..").puzzle
    assert [outcome_of(PROBLEM, maze, name).answer for name in ("bfs", "dijkstra")] == [6, 2]


def test_a_muddy_maze_is_read_back_as_it_was_written():
    for maze in mazes("4", "0", True, 600):
        assert read("maze", PROBLEM.write(maze), order=maze.order).puzzle == maze


@pytest.mark.parametrize(
    ("text", "options", "rows"),
    [
        (".~.\n.#.", {}, ".~. .W."),
        ("...\n~~~\n...", {}, "... ~~~ ..."),
        ("2 3\n. ~ .\n. W .", {}, ".~. .W."),
        ('[[".", "~"], ["W", "."]]', {}, ".~ W."),
        ("~~~\n.~.\n...\n~~~", {}, ".~. ..."),
        ("S~.\n~W~\n.~E", {}, ".~. ~W~ .~."),
        # A ~ that means something else stays what it is.
        ("~~~\n...\n.W.\n~~~", {}, "... .W."),
        ("...\n...\n~~~\n.W.\n...", {"case": "2"}, ".W. ..."),
        ("S..\n.W.\n.W~", {}, "... .W. .W."),
        ("...\n~~.\n...", {"wall": "~"}, "... WW. ..."),
        ("~~#~\n#~~~", {"wall": "#"}, "..W. W..."),
    ],
)
def test_a_tilde_is_mud_where_it_is_nothing_else(text, options, rows):
    assert read("maze", text, **options).puzzle.rows == tuple(rows.split())


def test_a_short_row_in_a_muddy_maze_is_not_blamed_on_the_mud():
    with pytest.raises(InputError) as refusal:
        read("maze", "..~.\n.W~.\n...\n....")
    assert "stray" not in refusal.value.message.key


@pytest.mark.parametrize(
    ("exercise", "wall", "rules"),
    [
        ("baekjoon-2178", "0", {}),
        ("baekjoon-2206", "1", {"breaks": "1"}),
        ("leetcode-1091", "1", {"moves": "8"}),
    ],
)
def test_the_judges_answers(exercise, wall, rules):
    cases = json.loads(data_file("exercises.json").read_text("utf-8"))
    cases = [case for case in cases if case["exercise"] == exercise]
    assert cases
    for case in cases:
        grid = json.loads(case["input"]) if exercise == "leetcode-1091" else case["input"].split()[2:]
        rows = tuple("".join("W" if str(cell) == wall else "." for cell in row) for row in grid)
        maze = Maze(rows, (0, 0), (len(rows) - 1, len(rows[0]) - 1), **rules)
        moves = -1 if "W" in rows[0][0] + rows[-1][-1] else right_answer(PROBLEM, maze)
        assert (moves + 1 if moves >= 0 else -1) == int(case["output"]), case


def test_the_rules_are_flags_and_fields_of_a_lesson(tmp_path, capsys):
    (file := tmp_path / "maze.txt").write_text(".WW\nWWW\nWW.")
    assert main(["solve", "maze", str(file), "--moves", "8", "--breaks", "1"]) == 0
    assert capsys.readouterr().out == "2\n"
    stop = 'problem = "maze"\ninput = ".WW\\nWWW\\nWW."\nrules = { moves = "8", breaks = "1" }'
    lesson = read_lesson(f'version = 1\ntitle = "T"\n[[stop]]\ntitle = "S"\ntext = "x"\n{stop}'.encode())
    setup = lesson.stops[0].setup
    assert (setup.solver, right_answer(PROBLEM, setup.puzzle)) == ("bfs-breaks", 2)
