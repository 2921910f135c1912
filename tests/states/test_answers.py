"""The four kinds against their known figures, and against networkx on graphs that are listed in full."""

import json
from collections import Counter
from itertools import pairwise, permutations, product
from random import Random

import networkx as nx
import pytest

from bfslab.cli import main
from bfslab.model.examples import examples_of
from bfslab.my_code.starters import program
from bfslab.payload.comparing import work_of
from bfslab.problems import details_of, scene_of
from solvers import read
from solvers.analysis.recording import trace_of
from solvers.analysis.running import outcome_of
from solvers.states import PROBLEM, Jugs, Lock, Tiles
from solvers.states.generating import another_like, random_jugs, random_ladder, random_lock
from solvers.states.large import HARDEST, out_of_order, plain
from solvers.states.tiles import estimate
from solvers.steps import Pop


def ladder_graph(ladder):
    words = {ladder.start, *ladder.listed}
    graph = nx.DiGraph((a, b) for a in words for b in ladder.listed if sum(map(str.__ne__, a, b)) == 1)
    graph.add_nodes_from(words)
    return graph, {ladder.goal}


def lock_graph(lock):
    torus = nx.cycle_graph("0123456789")
    for _ in lock.goal[1:]:
        torus = nx.relabel_nodes(nx.cartesian_product(torus, nx.cycle_graph("0123456789")), "".join)
    torus.remove_edges_from([*torus.edges(lock.listed)])
    return torus, {lock.goal}


def jugs_graph(jugs):
    def is_move(old, new):
        changed = [at for at in range(len(old)) if old[at] != new[at]]
        at_an_end = any(new[at] in (0, jugs.sizes[at]) for at in changed)
        return at_an_end and (len(changed) == 1 or (len(changed) == 2 and sum(old) == sum(new)))

    states = [*product(*(range(size + 1) for size in jugs.sizes))]
    graph = nx.DiGraph(pair for pair in permutations(states, 2) if is_move(*pair))
    return graph, {state for state in states if jugs.amount in state}


def tiles_graph(tiles):
    graph, size = nx.Graph(), len(tiles.start)
    for board in permutations(range(size)):
        graph.add_node(board)
        for ends in nx.grid_2d_graph(size // tiles.width, tiles.width).edges:
            a, b = (row * tiles.width + column for row, column in ends)
            if 0 in (board[a], board[b]):
                graph.add_edge(board, tuple(board[{a: b, b: a}.get(at, at)] for at in range(size)))
    return graph, {(*range(1, size), 0)}


def any_lock(random):
    lock = random_lock(random, random.randint(1, 2), 9, random.randint(0, 14))
    return Lock(lock.goal, (*lock.listed, *random.choices([lock.start, lock.goal], k=random.random() < 0.2)))


def any_jugs(random):
    sizes = random_jugs(random, *random.choice([(2, 9), (3, 4)])).sizes
    return Jugs(sizes, random.randint(0, 10), tuple(random.choice([0, random.randint(0, n)]) for n in sizes))


def any_tiles(random):
    height, width = random.choice([(2, 2), (2, 2), (2, 3), (3, 2), (1, 3), (3, 1)])
    return Tiles(tuple(random.sample(range(height * width), height * width)), width)


KINDS = {
    "words": (
        lambda random: random_ladder(random, random.randint(1, 4), random.randint(1, 25)),
        ladder_graph,
    ),
    "lock": (any_lock, lock_graph),
    "jugs": (any_jugs, jugs_graph),
    "tiles": (any_tiles, tiles_graph),
}


@pytest.mark.parametrize("kind", KINDS)
def test_every_solver_finds_a_shortest_route_of_the_whole_graph(kind):
    (make, graph_of), random, answers = KINDS[kind], Random(kind), set()
    for puzzle in (make(random) for _ in range(40)):
        graph, goals = graph_of(puzzle)
        distances = nx.single_source_shortest_path_length(graph, puzzle.start)
        fewest = min((distances[goal] for goal in goals & distances.keys()), default=-1)
        answers.add(fewest)
        assert plain(puzzle) == fewest
        assert not puzzle.obstacle() or fewest == -1
        assert puzzle.obstacle() or fewest >= 0 or kind != "tiles"
        for solver in PROBLEM.fitting(puzzle):
            trace = trace_of(PROBLEM, puzzle, solver)
            route = details_of(PROBLEM, puzzle, solver, trace)["route"]
            route = [sum(board, ()) for board in route] if kind == "tiles" else route
            assert (trace.answer, len(route)) == (fewest, fewest + 1), (puzzle, solver)
            assert not route or (route[0] == puzzle.start and route[-1] in goals)
            assert all(graph.has_edge(*move) for move in pairwise(route))
    assert -1 in answers and len(answers) > 4


@pytest.mark.parametrize(
    ("text", "answer", "states"),
    [
        ("hit cog\nhot dot dog lot log cog", 4, 7),
        ("3 5\n4", 6, 15),
        ("2 6\n5", -1, 8),
        ("5555", 20, 10_000),
        ("1 2 3\n5 4 0", -1, 360),
    ],
)
def test_known_figures(text, answer, states):
    measures = work_of("states", read("states", text).puzzle, "bfs")["measures"]
    assert (measures["answer"], measures["kept"]) == (answer, states)


def test_half_of_the_boards_of_two_by_three_can_be_solved_in_at_most_21_moves():
    graph, (goal,) = tiles_graph(Tiles((1, 2, 3, 4, 5, 0), 3))
    distances = nx.single_source_shortest_path_length(graph, goal)
    assert {board for board in graph if not Tiles(board, 3).obstacle()} == distances.keys()
    assert (len(distances), plain(Tiles(max(distances, key=distances.get), 3))) == (360, 21)
    assert all(estimate(Tiles(board, 3), board) <= far for board, far in distances.items())


@pytest.mark.slow
def test_an_unsolvable_8_puzzle_uses_up_its_states_and_says_why():
    scene = scene_of("states", examples_of("states")["unsolvable"].puzzle, "bfs")
    layers = Counter(scene.trace.value[scene.trace.where(Pop)].tolist())
    assert (scene.trace.answer, layers.total(), max(layers)) == (-1, 181_440, 31)
    assert (scene.layout.summary.key, scene.layout.summary.values) == ("why_not.odd_pairs", {"pairs": 1})


def test_the_hardest_8_puzzle_takes_31_moves_and_so_its_route_has_a_board_for_each_distance():
    assert out_of_order(31) == HARDEST == read("states", "8 6 7 / 2 5 4 / 3 0 1").puzzle
    assert [outcome_of(PROBLEM, HARDEST, solver).answer for solver in ("a-star", "bidirectional")] == [31, 31]
    assert all(b.start in a.neighbors(a.start) for a, b in pairwise(map(out_of_order, range(32))))


def test_random_deals_another_puzzle_of_the_same_kind():
    for example in examples_of("states").values():
        dealt = {another_like(example.puzzle, Random(seed)) for seed in range(5)}
        assert {type(each) for each in dealt} == {type(example.puzzle)} and len(dealt) > 1


def test_solve_gives_the_route_and_its_moves(tmp_path, capsys):
    (tmp_path / "jugs.txt").write_text("3 5\n2\n")
    assert main(["solve", "states", str(tmp_path / "jugs.txt"), "--kind", "jugs", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["answer"], result["peak"], result["moves"]) == (2, 3, ["fill B", "B→A"])
    assert result["route"] == [[0, 0], [0, 5], [3, 2]]


def test_a_wrong_program_on_a_puzzle_with_no_board_gets_its_report(tmp_path, capsys):
    (tmp_path / "lock.py").write_text(program("leetcode-752", "no-wrap"))
    (tmp_path / "in.txt").write_text('[["0001"], "0009"]')
    main(
        ["solve", "leetcode-752", str(tmp_path / "in.txt"), "--program", str(tmp_path / "lock.py"), "--json"]
    )
    found = json.loads(capsys.readouterr().out)
    assert (found["verdict"], found["answer"], found["difference"]["search"]) == (
        "wrong-answer",
        11,
        "unknown",
    )
