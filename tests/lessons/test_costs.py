"""What the lesson on costs says, stop by stop."""

from collections import deque

import networkx as nx
import pytest

from bfslab.payload.comparing import work_by_size
from solvers.maze.puzzle import price
from tests.lessons.claims import Run, check, claim_name, stops_of


@pytest.mark.parametrize("stop", stops_of("costs"), ids=claim_name)
def test_a_stop_says_what_its_runs_do(stop):
    check(stop, globals())


def about_bfs_in_the_mud(stop, run):
    best = Run(stop.setup.problem, run.puzzle, "dijkstra")
    route, cheapest = run.route(run.puzzle.exit), best.route(run.puzzle.exit)
    assert {row for row, _ in route} == {0} and (2, 2) in cheapest
    paid = sum(price(run.puzzle, cell) for cell in route[1:])
    return paid, len(route) - 1, len(cheapest) - 1, best.answer


def about_fewest_edges_or_least_cost(_, run):
    cost, cheapest = nx.single_source_dijkstra(run.network, "s", "t")
    assert len(cheapest) - 1 == 2 * run.answer
    return run.route("t"), nx.path_weight(run.network, run.route("t"), "weight"), cheapest, cost


def about_a_first_repair_queue_it_again(_, run):
    first, second = run.offers(run.puzzle.exit)
    return first, second, len(run.pushes), len(run.distance)


def about_stopping_too_soon(_, right, wrong):
    return wrong.answer, right.answer


def about_a_move_that_is_free(_, right, wrong):
    assert wrong.pops.index(4) < wrong.pops.index(6) and wrong.parent[5] == 4
    return right.answer, *right.route(10)[1:-1], wrong.answer, 4, 6, 5, wrong.distance[5]


def about_0_1_bfs(stop, run):
    assert [step.cell for step in run.steps[2 : stop.until]] == [2, 4, 6] and run.parent[5] == 6
    first = run.next_pop(stop.until)
    return first.cell, first.distance, 5, run.distance[5]


def about_the_deque_stays_in_order(_, run):
    times, most = deque([0]), 0
    for step in run.steps:
        if "pops" in step.counts:
            times.popleft()
        elif hasattr(step, "end"):
            (times.appendleft if step.end == "front" else times.append)(step.distance)
        assert list(times) == sorted(times)
        most = max(most, len(set(times)))
    return [most]


def about_dijkstra_the_cheapest_first(stop, run):
    assert (run.steps[stop.until - 1].cell, run.steps[stop.until - 1].distance) == ("a", 2)
    (other,) = set(run.network["s"]) - {"a"}
    return other, run.offers(other)[0]


def about_a_better_offer(stop, run):
    old, new = run.offers("b")
    assert (run.steps[stop.step].cell, run.of_kind("Outdated")[0].cell) == ("b", "b")
    return f"{run.distance['a']} + {run.network['a']['b']['weight']} = {new}", old


def about_final_when_it_leaves(_, run):
    assert run.offers("t") == [14, run.answer]
    return run.parent["t"], run.answer


def about_what_the_order_saves(_, again, dijkstra):
    assert len(again.pops) > len(set(again.pops)) and len(dijkstra.pops) == len(set(dijkstra.pops))
    assert again.answer == dijkstra.answer
    return len(again.pops), len(dijkstra.pops), again.answer


def about_a_cost_plus_estimate(stop, run):
    waiting = {step.cell: step for step in run.steps[: stop.until] if step in run.of_kind("Aim")}
    del waiting[0, 1]
    assert min(waiting, key=lambda cell: waiting[cell].left) == (0, 2)
    sums = {cell: f"{aim.distance} + {aim.left} = {aim.distance + aim.left}" for cell, aim in waiting.items()}
    leaving = run.next_pop(stop.until).cell
    return sums[0, 2], leaving, sums[leaving]


def about_a_search_with_a_direction(_, dijkstra, aimed):
    assert aimed.answer == 8 and aimed.pops == aimed.route(aimed.puzzle.exit)
    assert {aim.distance + aim.left for aim in aimed.of_kind("Aim")} == {8, 10}
    return len(aimed.pops), len(dijkstra.pops)


def about_an_estimate_that_is_too_low(_, dijkstra, aimed):
    assert dijkstra.answer == aimed.answer
    return aimed.answer, len(aimed.pops), len(dijkstra.pops)


def about_the_estimate_alone(_, aimed, greedy):
    def muddy(run):
        return sum(run.puzzle.rows[row][column] == "~" for row, column in run.route(run.puzzle.exit))

    assert len(greedy.steps) < len(aimed.steps) and muddy(greedy) > muddy(aimed)
    return len(greedy.pops), len(aimed.pops), greedy.answer, aimed.answer


def about_from_both_ends(stop, one, both):
    assert one.answer == both.answer
    chart, cells = work_by_size("maze", {}), tuple(size**2 for size in stop.setup.problem.sizes)
    assert chart["bfs"] == chart["bidirectional"] == cells
    return len(both.pops), len(one.pops)


def about_meeting_in_the_mud(_, dijkstra, both):
    assert both.puzzle == stops_of("costs")[0].setup.puzzle
    assert all(
        row == 0 and both.puzzle.rows[0][column] == "~"
        for row, column in (both.pops[-1], both.steps[-1].cell)
    )
    return both.answer, dijkstra.answer


def about_choosing_a_search_and_your_turn(stop, run):
    assert run.answer == Run(stop.setup.problem, run.puzzle, "dijkstra").answer
