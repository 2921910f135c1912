"""What the sheets show, what a press on their handles does, and a person's own try."""

from itertools import combinations

import pytest

from bfslab.model.examples import examples_of
from bfslab.model.words import LANGUAGES, catalogue
from bfslab.payload.editing import run_for
from bfslab.payload.fetcher import Immediate
from bfslab.payload.questions import round_of
from bfslab.problems import scene_of
from bfslab.scene.replay import Replay
from solvers import InputError, read

SMALL = [name for name in examples_of("states") if name not in ("hardest", "unsolvable")]


def scene(text, solver="bfs"):
    return scene_of("states", read("states", text).puzzle, solver)


def sheets(run, name):
    return run.layout.picture_named(name).panels[0].sheets


def sent(text, presses=(), **more):
    board = {"height": 1, "width": 1, "cells": "", "marks": {}, "text": text, "presses": presses}
    setup = {"problem": "states", "language": "en", "board": board, "rules": {}, "settings": {}}
    return run_for(setup | more, Immediate())


@pytest.mark.parametrize("name", SMALL)
def test_cards_keep_apart_and_stand_in_their_layers_and_every_mark_has_words(name):
    run = scene_of("states", examples_of("states")[name].puzzle, "bfs")
    replay = Replay(run)
    replay.seek(len(run.trace))
    distance = replay.layer("distance")
    for sheet in sheets(run, "tree"):
        boxes = [*sheet.spots.values(), *sheet.folds.values()]
        assert all(x - width / 2 >= 0 and x + width / 2 <= sheet.width for x, _, width, _ in boxes)
        for one, other in combinations(boxes, 2):
            assert any(abs(one[at] - other[at]) >= (one[at + 2] + other[at + 2]) / 2 for at in (0, 1))
        by_height = sorted(sheet.spots, key=lambda place: sheet.spots[place][1])
        assert distance[by_height].tolist() == sorted(distance[by_height])
        hidden = {far for place, far in enumerate(distance.tolist()) if far >= 0 and place not in sheet.spots}
        assert hidden == sheet.folds.keys()
    every = [sheet for picture in run.layout.pictures for sheet in picture.panels[0].sheets]
    keys = {
        f"sketch.{mark['say']}" for each in every for mark in (*each.marks, *each.scrolled) if "say" in mark
    }
    keys |= {f"handle.{handle.say}" for each in every for handle in each.handles}
    for words in map(catalogue, LANGUAGES):
        assert [key for key in keys if not {f"boardless.{key}", f"view.states.{key}"} & words.keys()] == []


def test_the_route_is_a_strip_of_its_states_and_a_frame_of_the_film_for_each():
    wide = sheets(scene("cat dog\ncot bat cog dog"), "route")[0]
    assert [mark["text"] for mark in wide.marks if mark["kind"] == "state"] == ["cat", "cot", "cog", "dog"]
    assert len(wide.film) == 4


@pytest.mark.parametrize(
    ("text", "state", "row", "column"),
    [("3 5\n4", (3, 2), 0, 2), ("23", "19", 8, 9), ("1 2\n0 3", (1, 2, 3, 0), 3, 1)],
)
def test_a_state_has_its_cell_on_the_map(text, state, row, column):
    run = scene(text)
    replay = Replay(run)
    replay.seek(len(run.trace))
    spot = replay.layer("spot")[run.trace.space.number(state)]
    assert divmod(spot, sheets(run, "map")[0].heat.columns) == (row, column)


@pytest.mark.parametrize(
    ("text", "presses", "edited"),
    [
        ("1 2\n0 3", [("tile 3 0", ""), ("tile 1 0", "")], "1 0\n3 2"),
        ("3 5\n4\n3 0", [("size A -1", ""), ("water B 0", "5"), ("amount  1", "")], "2 5\n5\n2 5"),
        ("90", [("wheel 0 1", ""), ("wheel 1 -1", ""), ("listed", "11, 22")], "09\n11 22"),
        ("cat dog\ncot", [("goal", "cot"), ("listed", "")], "cat cot"),
    ],
)
def test_presses_edit_the_puzzle(text, presses, edited):
    board = sent(text, presses)["runs"][0]["board"]
    assert read("states", board["text"]).puzzle == read("states", edited).puzzle


@pytest.mark.parametrize("press", [("tile 9 0", ""), ("wheel 0 1", ""), ("tile x 0", ""), ("", "")])
def test_a_press_on_no_handle_is_refused(press):
    with pytest.raises(InputError):
        sent("1 2\n0 3", [press])


def test_a_try_takes_only_legal_moves_and_ends_at_a_goal():
    def attempt(*walk):
        return sent("3 5\n2", walk=[*walk])["attempt"]

    assert attempt()["choices"] == [["(3,0)", "fill A"], ["(0,5)", "fill B"]]
    assert attempt("(3,2)", "(0,5)")["walk"] == ["(0,5)"]
    ended = attempt("(0,5)", "(3,2)", "(0,2)")
    assert (ended["walk"], ended["solved"], ended["choices"]) == (["(0,5)", "(3,2)"], True, [])


def test_predict_asks_how_many_moves_are_new_and_whether_a_repeat_joins():
    questions = round_of("states", read("states", "3 5\n4").puzzle, "bfs", "en")
    rights = {each["ask"]: next(o["label"] for o in each["options"] if o["right"]) for each in questions}
    assert rights["(0,0) has left the queue. How many of its moves give a new state?"] == "2 states"
    assert {"Yes", "No"} <= {*rights.values()}
