"""What the lesson on finding the graph says, stop by stop."""

from collections import Counter
from itertools import product
from math import factorial

import pytest

from bfslab.payload.comparing import work_of
from solvers.states.tiles import estimate
from solvers.steps import Push, Skip
from tests.lessons.claims import check, claim_name, stops_of


@pytest.mark.parametrize("stop", stops_of("states"), ids=claim_name)
def test_a_stop_says_what_its_runs_do(stop):
    check(stop, globals())


def about_where_is_the_graph(_, run):
    return [run.puzzle.start]


def about_a_move_is_an_edge(stop, run):
    return [step.cell for step in run.steps[: stop.until] if isinstance(step, Push)]


def about_repeats_are_turned_away(stop, run):
    popped, waiting, back, new, after = run.steps[stop.until - 1 : stop.until + 4]
    assert (popped.cell, back.cell, after) == ((0, 5), run.puzzle.start, run.next_pop(stop.until))
    assert [*map(type, (waiting, back, new))] == [Skip, Skip, Push]
    return 1, new.cell, waiting.cell


def about_the_goal_is_a_test(_, run):
    return run.answer, run.pops[-1]


def about_the_same_states_as_a_grid(_, run):
    inner = {*product(range(1, 3), range(1, 5))}
    assert not inner & run.distance.keys()
    return len(inner), 4 * 6


def about_when_there_is_no_way(_, run):
    assert not any(level % 2 for state in run.pops for level in state)
    return len(run.pops), run.answer


def about_words_are_vertices(_, run):
    return run.answer, len(run.route("warm"))


def about_a_lock_is_a_maze(_, run):
    assert any("9" in code for code in run.route(run.puzzle.goal))
    return [run.answer]


def about_a_missing_edge(_, right, wrong):
    return right.answer, wrong.answer


about_the_start_is_a_state_too = about_a_missing_edge


def about_a_whole_board_is_one_vertex(_, run):
    sizes = Counter(run.distance.values())
    assert (sizes[1], sizes[2]) == (2, 4)
    return [sizes[8]]


def about_copy_the_state(_, right, wrong):
    return wrong.answer, right.answer


def about_half_of_all_boards(_, run):
    assert run.answer == -1 and 2 * len(run.pops) == factorial(6) == 720
    return len(run.pops), factorial(9) // 2


def about_from_both_ends(stop, plain, both):
    peaks = (work_of("states", plain.puzzle, name)["peak"] for name in stop.setup.solvers[::-1])
    return len(both.pops), len(plain.pops), *peaks


def about_an_estimate_of_what_is_left(_, plain, aimed):
    assert plain.answer == aimed.answer
    assert all(aimed.distance[each] + estimate(aimed.puzzle, each) <= aimed.answer for each in aimed.pops)
    return len(aimed.pops), aimed.answer


def about_three_questions_and_your_turn(_, run):
    return run.puzzle.start, run.answer
