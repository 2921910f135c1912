"""A map's cells are what single runs give, and it fills in within bounds."""

import csv
import json
from dataclasses import replace
from random import Random

import pytest

from bfslab.explore import filling as fillings
from bfslab.explore.choice import MapChoice, opened
from bfslab.explore.filling import Filling
from bfslab.explore.links import apply_map_link, query_for
from bfslab.explore.maps import OF_MISTAKES, OF_SOLVERS, part_of, puzzle_at
from bfslab.explore.picture import picture_of
from bfslab.explore.table import map_csv
from bfslab.explore.wording import Wording
from bfslab.jobs import scheduler
from bfslab.model.links import query_of, reading_from_query
from bfslab.model.words import LANGUAGES, SLOT, explain
from bfslab.model.workspace import Workspace
from bfslab.scene.packing import packed_bytes
from solvers.analysis import measuring
from solvers.analysis.breaking import breaks
from solvers.analysis.measuring import EXPOSING, CellKind, Result
from solvers.analysis.recording import trace_of
from solvers.analysis.running import outcome_of, right_answer
from solvers.messages import InputError
from solvers.registry import problems
from solvers.shark.puzzle import Grow
from tests.browser.server import eventually

MAZE = "..W..\nW.W.W\n....W\n.WWW.\n....."
FAMILIES = [(name, family) for name, problem in problems().items() for family in problem.families]


def chosen(problem, /, **link):
    choice = MapChoice.on(Workspace.opened(problem))
    apply_map_link(choice, {name.replace("_", "-"): str(value) for name, value in link.items()})
    return choice


def map_of(problem, /, **link):
    choice = chosen(problem, **link)
    assert not choice.workspace.errors
    return choice.map


def filled(map):
    return Filling(map, part_of(map, 0, 10**9).results)


def sampled(map, count=25):
    """Some cells' puzzles, each with what the map has for it."""
    results = filled(map).results
    numbers = Random(0).sample(range(map.size), min(count, map.size))
    found = [(puzzle, results[number]) for number in numbers if (puzzle := puzzle_at(map, number))]
    assert found
    return found


@pytest.mark.parametrize(
    ("problem", "link"),
    [
        ("hide-and-seek", {}),
        ("hide-and-seek", {"n": 90, "k": 300, "jump-cost": "0"}),
        ("hide-and-seek", {"question": "routes", "jump-cost": "0", "order": "JRL"}),
        ("hide-and-seek", {"question": "routes"}),
        ("hide-and-seek", {"moves": "+1,*2", "top": "30", "n": 20}),
        ("hide-and-seek", {"moves": "-3,+5", "window": "10x20"}),
        ("hide-and-seek", {"map": "every-k", "n": 37, "k": 500, "window": "1x100"}),
        ("maze", {"map": "exits", "input": MAZE.replace(".WWW.", ".WWWW")}),
        ("maze", {"map": "exits", "input": MAZE, "moves": "knight"}),
        ("maze", {"map": "exits", "input": MAZE, "breaks": "1"}),
        ("maze", {"map": "exits", "input": MAZE.replace("....W", ".~~.W")}),
        ("maze", {"map": "exits", "input": MAZE.replace("....W", ".~~.W"), "breaks": "2"}),
        ("maze", {"input": MAZE}),
        ("maze", {"input": MAZE.replace("....W", ".~..W"), "moves": "8"}),
        ("shark", {}),
    ],
    ids=str,
)
def test_a_cell_has_the_answer_of_a_single_run(problem, link):
    map = map_of(problem, **link)
    for puzzle, result in sampled(map):
        assert result.value == result.answer == right_answer(map.problem, puzzle)
        assert (result.kind == CellKind.NO_ROUTE) == (result.answer == -1)


@pytest.mark.parametrize(("solver", "counter"), [("bfs", "pushes"), ("dp", "writes")])
def test_a_cell_has_the_work_of_a_recorded_run(solver, counter):
    map = map_of("hide-and-seek", solver=solver, window="10x20", k=10)
    for chase, result in sampled(map):
        assert {counter: result.value} == trace_of(map.problem, chase, solver).work([counter])


def test_a_cell_has_the_final_size_or_the_routes_of_a_single_run():
    map = map_of("shark", color="size")
    for sea, result in sampled(map):
        trace = trace_of(map.problem, sea, "bfs")
        assert result.value == trace.value.max(where=trace.mask(Grow), initial=2)
    map = map_of("hide-and-seek", question="routes", color="routes", window="10x20")
    for chase, result in sampled(map):
        assert (result.answer, result.value) == outcome_of(map.problem, chase, "count").answers


@pytest.mark.parametrize(
    ("problem", "mistake"),
    [(name, each) for name in ("hide-and-seek", "shark") for each in problems()[name].mistakes],
)
def test_a_cell_exposes_a_mistake_just_when_its_input_breaks_it(problem, mistake):
    map = map_of(problem, mistake=mistake)
    map = replace(map, rows=map.rows[3:5], columns=map.columns[:8])
    for puzzle, result in sampled(map, 16):
        assert (result.kind in EXPOSING) == breaks(map.problem, mistake, puzzle)
        setup, _ = opened(map, puzzle)
        assert setup.compare == mistake


def test_a_mistake_is_wrong_by_so_much_or_crashes_or_floods_or_is_cut():
    def result(mistake, n, k):
        return filled(
            replace(map_of("hide-and-seek", mistake=mistake), rows=range(n, n + 1), columns=range(k, k + 1))
        ).results[0]

    assert result("never-past-k", 4, 7) == (CellKind.VALUE, 1, 3, 2)
    assert result("swaps-n-and-k", 4, 0) == (CellKind.VALUE, -1, 3, 4)
    assert result("first-arrival-only", 0, 2) == (CellKind.VALUE, -1, 1, 2)
    assert result("visited-before-range", 13, 0) == (CellKind.CRASH, None, None, 13)
    assert result("no-visited-set", 34, 0) == (CellKind.RUNAWAY, None, None, 34)
    assert result("no-visited-set", 13, 0) == (CellKind.CUT, None, None, 13)


def test_a_count_that_no_browser_could_hold_has_a_look_of_its_own():
    link = {"question": "routes", "moves": "+99,+100", "top": 7000, "k": 6965, "window": "10x20"}
    for more in ({"color": "routes"}, {"mistake": "first-arrival-only"}):
        map = map_of("hide-and-seek", **link, **more)
        map = replace(map, rows=map.rows[:1], columns=map.columns[:1])  # 35 of each move, in any order
        assert filled(map).results == [(CellKind.VAST, None, None, None)]
        assert "10¹⁵" in map_csv(map, filled(map).results, "en").decode()


def test_a_search_that_is_cut_gives_no_answer_for_what_it_has_not_reached(monkeypatch):
    monkeypatch.setattr(measuring, "STEP_LIMIT", 40)
    for link in ({"map": "every-k", "window": "1x100"}, {"solver": "bfs", "window": "10x20"}):
        results = filled(map_of("hide-and-seek", **link)).results
        assert {result.kind for result in results} == {CellKind.VALUE, CellKind.CUT}
        assert {result.value for result in results if result.kind == CellKind.CUT} == {None}


@pytest.mark.parametrize("problem", [name for name, family in FAMILIES if family == "hiding"])
def test_a_share_counts_the_seeded_boards_that_break_the_mistake_and_one_of_them_opens(problem):
    whole = map_of(problem, map="hiding")
    map = replace(whole, rows=whole.rows[5:6], columns=whole.columns[2:3])
    boards = map.members(map.cell(0))
    breaking = [board for board in boards if breaks(map.problem, map.solver, board)]
    assert filled(map).results[0][1:] == (
        round(100 * len(breaking) / len(boards)),
        len(breaking),
        len(boards),
    )
    assert puzzle_at(map, 0) == breaking[0]
    for cell in (0, whole.size - 1):
        setup, _ = opened(whole, puzzle_at(whole, cell))
        assert reading_from_query(map.problem, query_of(setup, "en")).puzzle == setup.puzzle


def test_bottlenecks_and_shortcuts_are_counted_and_the_table_has_each_input():
    filling = filled(map_of("maze", input=MAZE))
    assert picture_of(filling, "en")["headline"] == "The answer is 10, with 9 bottlenecks and 5 shortcuts"
    rows = [*csv.reader(map_csv(filling.map, filling.results[:7], "en").decode("utf-8-sig").splitlines())]
    assert rows[:2] == [
        ["row", "column", "answer", "answer before", "note"],
        ["0", "1", "-1", "10", "no route is left"],
    ]
    assert rows[7] == ["1", "2", "", "", "not run"]


@pytest.mark.slow
def test_from_0_the_worst_k_is_76459():
    headline = picture_of(filled(map_of("hide-and-seek", map="every-k")), "en")["headline"]
    assert headline == "From 0, the worst is 25 seconds, first at K\xa0=\xa076,459"


@pytest.mark.parametrize(("problem", "family"), FAMILIES)
def test_every_map_has_its_words_and_comes_back_from_its_link(problem, family):
    told = {"row", "column", "value", "answer", "against", "counter"}
    for color in chosen(problem, map=family).colors:
        for mistake in problems()[problem].mistakes if color in OF_MISTAKES else [""]:
            map = map_of(problem, map=family, color=color, mistake=mistake)
            assert map.solver == mistake or color in OF_SOLVERS
            assert map_of(problem, **query_for(map, "en")) == map
            few = filled(replace(map, rows=map.rows[:1], columns=map.columns[:2]))
            for language in LANGUAGES:
                assert Wording(map, language).say("name")
                for state in (few, Filling(few.map)):
                    words = json.loads(json.dumps(picture_of(state, language)))["words"]
                    assert {slot for text in words.values() for slot, *_ in SLOT.findall(text)} <= told
        assert map_csv(few.map, few.results, "ko").count(b"\n") > 1


def test_a_link_keeps_what_is_sound_and_a_window_stays_on_the_line():
    choice = chosen("hide-and-seek", map="nope", mistake="plain-queue", n="-1", k=999_999, window="3x3")
    assert [explain(error).split("“")[1][:3] for error in choice.workspace.errors] == ["nop", "3x3", "-1”"]
    map = choice.map
    assert (map.solver, map.puzzle.jump_cost, map.rows[0], map.columns[-1]) == (
        "plain-queue",
        "0",
        0,
        100_000,
    )
    assert chosen("graph", question="components").map.lacks_mistake


def test_a_map_follows_the_visitors_board_but_not_to_one_of_its_own_cells():
    visitors = Workspace.opened("maze")
    choice = MapChoice.on(visitors)
    before, cell = choice.map, puzzle_at(choice.map, 1)
    choice.known += (cell,)
    visitors.put(cell)
    choice.keep_up_with(visitors)
    assert choice.map == before
    visitors.read(MAZE, {})
    choice.keep_up_with(visitors)
    assert choice.map.puzzle.rows == tuple(MAZE.split())


def test_a_kept_board_stands_in_for_the_example_but_not_for_another_persons_large_board():
    board = {"height": 1, "width": 3, "cells": packed_bytes(bytes(3)), "marks": {"start": 0, "exit": 2}}
    for link, rows in (({}, 1), ({"board": "too-large"}, 9)):
        choice = chosen("maze", **link)
        choice.take_kept({"epoch": choice.workspace.epoch, "revision": 1, "board": board})
        assert (len(choice.map.rows), bool(choice.workspace.errors), choice.awaits) == (rows, bool(link), "")


@pytest.fixture
def owner():
    yield "explorer"
    scheduler.release_all(lambda _: True)
    assert eventually(lambda: not scheduler._running)


def test_a_map_comes_in_parts_up_to_its_budget_and_the_next_visitor_gets_them_at_once(owner, monkeypatch):
    monkeypatch.setattr(fillings, "_QUOTAS", (3000, 10_000))
    monkeypatch.setattr(fillings, "BUDGET", 13_000)
    map = map_of("hide-and-seek", solver="bfs", k=7)
    filling = Filling(map)
    filling.advance(owner)
    assert filling.busy and filling.parts == 1
    assert eventually(lambda: filling.advance(owner) or not filling.busy)
    assert filling.results == filled(map).results[: len(filling.results)]
    assert picture_of(filling, "en")["progress"].startswith(f"Stopped after {len(filling.results)} of 800")
    again = Filling(map)
    again.advance("another")
    assert again.results == filling.results


def test_maps_leave_workers_and_waiting_places_to_others_and_give_way_to_a_newer_map(owner, monkeypatch):
    monkeypatch.setattr(scheduler, "MAX_WAITING", 2)
    monkeypatch.setattr(scheduler, "MAX_LONG", 0)
    first, second = (Filling(map_of("hide-and-seek", map="every-k", n=n)) for n in (1, 2))
    first.advance(owner)
    second.advance("another")
    assert (first.waiting, second.waiting, second.failure, scheduler._running) == (True, True, None, [])
    assert [job.call[1][0] for job in scheduler._jobs.values()] == [first.map]
    second.advance(owner)
    assert [job.call[1][0] for job in scheduler._jobs.values()] == [second.map]


def test_an_unfinished_map_claims_nothing_of_the_cells_that_were_not_run():
    map = map_of("maze", map="toggles", input="...\nWW.\n...")
    whole = filled(map)
    assert picture_of(whole, "en")["headline"] == "The answer is 4, with 3 bottlenecks and 0 shortcuts"
    for count in (0, 2):
        broken = Filling(map, whole.results[:count], failure=InputError("error.job_failed"))
        picture = picture_of(broken, "en")
        assert picture["headline"] == "This map is unfinished"
        assert picture["progress"] == f"It was interrupted after {count} of 9 cells."
    for steps in (0, fillings.BUDGET):
        headline = picture_of(Filling(map, whole.results[:2], steps=steps), "en")["headline"]
        assert headline == "So far, in 2 of 9 cells: The answer is 4, with 1 bottleneck and 0 shortcuts"
    cut = Filling(map, [Result(CellKind.CUT)] * 9)
    assert picture_of(cut, "en")["headline"] == "No run here has got to an answer."
