"""Every hand-written solver keeps to its puzzle's search: its starts, its moves, its goal and its needs."""

from dataclasses import replace
from heapq import heappop, heappush
from itertools import count, islice
from math import prod
from random import Random

import pytest

from solvers.analysis.running import run_of
from solvers.fire.puzzle import TooLate
from solvers.graph.estimates import with_true_estimates
from solvers.graph.generating import STYLES, random_graph
from solvers.graph.puzzle import Enter
from solvers.hide_and_seek import Chase
from solvers.maze.puzzle import Keep, Relax, Write
from solvers.registry import problems
from solvers.search import Boardless, Needs
from solvers.shark.puzzle import Eat
from solvers.space import Discovered
from solvers.steps import SEEN, Arrive, Pop, Push, Skip, Start, finished
from solvers.tracing.recorder import record
from tests.solvers.puzzles import SOLVERS

ANY_ROUTE = ("dfs", "greedy")  # theirs need not be the cheapest
COUNT_MOVES = ("bfs", "dfs", "bidirectional", "deepening")  # whatever a move costs


def boards(problem, random):
    """The judges' boards have no mud, weights, arrows or short lines."""
    for puzzle in problem.inputs.random(random):
        if problem.name == "graph":
            puzzle = random_graph(random.randint(1, 12), random.choice(STYLES), random.random())
            puzzle = replace(puzzle, exit=random.choice([None, *puzzle.vertices]))
            puzzle = with_true_estimates(puzzle) if puzzle.exit else puzzle
        elif problem.name == "hide-and-seek":
            puzzle = Chase(random.randrange(30), random.randrange(60))
        elif problem.name == "maze" and random.random() < 0.5:
            puzzle = replace(puzzle, rows=tuple(row.replace("...", ".~.") for row in puzzle.rows))
        yield puzzle


def puzzles_for(problem, solver):
    random = Random(solver)
    for board in islice(boards(problem, random), 5000):
        rules = {name: rule.values for name, rule in problem.rules.items()}
        given = {name: random.choice(values) for name, values in rules.items() if random.random() < 0.6}
        puzzle = problem.with_rules(board, given)
        is_whole_known = len(getattr(puzzle, "goal", "")) < 9  # the oracle visits all that it can reach
        if is_whole_known and prod(puzzle.shape) <= 150 and not problem.unfit(solver, puzzle):
            yield puzzle


def distances(search, starts=None, counting=False):
    """Dijkstra, on the contract alone."""
    found, turn = {}, count()
    waiting = [(0, next(turn), start) for start in starts or search.starts]
    while waiting:
        distance, _, place = heappop(waiting)
        if place not in found:
            found[place] = distance
            for there, cost in search.moves(place):
                far = distance + (1 if counting else cost)
                if isinstance(search, Boardless) or not search.obstacle(there, far):
                    heappush(waiting, (far, next(turn), there))
    return found


def nearest_goal(search, counting=False):
    goals = (
        (far, place) for place, far in distances(search, None, counting).items() if search.is_goal(place)
    )
    return min(goals, default=(-1, None))


def needed_answer(search, puzzle, counting):
    if search.needs is Needs.GOAL:
        far = nearest_goal(search, counting)[0]
        return far + (getattr(search, "may_leave", False) and far >= 0)
    if search.needs is Needs.REACH:
        return len(distances(search))
    if search.needs is Needs.DISTANCES:
        found = distances(search)
        has_all = len(found) == prod(puzzle.shape) - puzzle.count("#")
        return max(found.values(), default=0) if has_all else -1
    if search.needs is Needs.AREAS:
        return len({frozenset(distances(search, [start])) for start in search.starts})
    far, goal = nearest_goal(search)
    return far + needed_answer(search.after(goal), puzzle, counting) if goal else 0


def turns_of(steps):
    """Each pop, with the steps that follow it up to the next pop or start."""
    turn = []
    for step in steps:
        if isinstance(step, Pop | Start) and turn:
            yield turn
        turn = [step] if isinstance(step, Pop | Start) else [*turn, step] if turn else []
    yield from [turn] if turn else []


def assert_queue_follows(search, solver, steps):
    own, rival, is_both_ways = search, getattr(search, "rival", None), solver == "bidirectional"
    for first, *rest in turns_of(steps):
        if isinstance(first, Start):
            own = rival if rival and first.cell in rival.starts else search
            assert first.cell in own.starts or (is_both_ways and search.is_goal(first.cell))
            continue
        moves = [*own.moves(first.cell)]
        tried = [step for step in rest if "edges" in step.counts]
        open_places = {s.cell for s in tried if not isinstance(s, Skip) or s.reason == SEEN}
        late = {step.cell for step in tried if isinstance(step, TooLate)}
        assert all(own.obstacle(cell, first.distance + 1) for cell in late)
        places = {there for there, _ in moves if there != first.cell} - late
        assert open_places - {first.cell} <= places
        if tried and rest[-1] is not steps[-1]:
            assert places <= open_places
        for push in (step for step in rest if isinstance(step, Push)):
            costs = (
                [1]
                if solver in (*COUNT_MOVES, "components", "two-colors")
                else [c for to, c in moves if to == push.cell]
            )
            assert push.distance - first.distance in costs
        for step in rest:
            assert not isinstance(step, Arrive | Eat) or search.is_goal(step.cell)
            search = search.after(step.cell) if isinstance(step, Eat) else search


def edges_without_a_queue(puzzle, steps):
    """Those that the relaxation and the recursions go along."""
    route = [getattr(puzzle, "start", None)]
    for step in steps:
        if isinstance(step, Relax | Keep):
            yield puzzle.space.place(step.source), puzzle.space.place(step.cell)
        elif isinstance(step, Write | Enter) and (depth := getattr(step, "steps", getattr(step, "depth", 0))):
            route[depth:] = [step.cell]
            yield route[-2], route[-1]


@pytest.mark.parametrize(("name", "solver"), SOLVERS)
def test_a_solver_keeps_to_its_puzzles_search(name, solver):
    problem = problems()[name]
    puzzles = [*islice(puzzles_for(problem, solver), 40)]
    assert len(puzzles) == 40
    for puzzle in puzzles:
        search = problem.search(puzzle) if problem.has_board else puzzle
        steps, answer = finished(run_of(problem, puzzle, solver))
        if not (solver == "bidirectional" and getattr(puzzle, "directed", False)):  # it goes against arrows
            assert_queue_follows(search, solver, steps)
        for here, there in edges_without_a_queue(puzzle, steps):
            assert there in dict(search.moves(here))
        if solver in ("two-colors", "kahn"):  # their answers are not about routes
            continue
        needed = needed_answer(search, puzzle, counting=name == "graph" and solver in COUNT_MOVES)
        is_loose = solver in ANY_ROUTE or (solver in COUNT_MOVES and getattr(puzzle, "has_mud", False))
        assert answer >= needed >= 0 or answer == needed if is_loose else answer == needed


def test_places_are_numbered_as_they_are_discovered():
    steps = [Start("0000"), Pop("0000", 0), Skip("9000", SEEN), Push("1000", 1), Push((1, "a"), 1)]
    trace = record([*steps, Pop((1, "a"), 1)], Discovered())
    assert trace.cell.tolist() == [0, 0, 1, 2, 3, 3]
    assert [*map(trace.space.name, range(4))] == ["0000", "9000", "1000", "(1,a)"]
