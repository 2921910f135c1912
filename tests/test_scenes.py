"""Every run becomes a scene, and all that a scene names has words whose slots the player can fill."""

import json
import re

import pytest

from bfslab.model.titles import player_words
from bfslab.model.words import LANGUAGES, SLOT, explain
from bfslab.payload.comparing import difference_of
from bfslab.payload.scenes import packed_scene
from bfslab.problems import view_of
from solvers import read
from solvers.analysis.recording import trace_of
from solvers.registry import problem_named, problems
from solvers.steps import Crash, Cut
from tests.runs import EVERY_SOLVER, puzzles_for

LAYER_EFFECTS = ("put", "bump", "clear")


def names_in(scene):
    """What Replay.slot can look up."""
    effects = [effect for look in scene["stepLooks"] for effect in look["effects"]]
    return {
        "piece",
        *scene["facts"],
        *scene["columns"],
        *scene["registers"],
        *scene["layers"],
        *scene["board"]["marks"],
        *(target for operation, target, _ in effects if operation in (*LAYER_EFFECTS, "let")),
        *(counter for look in scene["stepLooks"] for counter in look["counts"]),
    }


def sentences_of(scene):
    """Each key that the player asks for, with the values that it has for that key's slots."""
    known = names_in(scene)
    for look in scene["stepLooks"]:
        yield f"step.{look['say']}", known
        yield f"item.{look['item']}", known
    for part in ("headline", "summary"):
        if message := scene[part]:
            yield f"{part}.{message['key']}", set(message["values"])
    for now in {scene["now"], *(look["now"] for look in scene["stepLooks"])} - {""}:
        yield f"now.{now}", known | {"frontier"}
    if scene["status"]:
        yield f"status.{scene['status']}", known
    if scene["remark"]:
        yield f"remark.{scene['remark']}", set(scene["facts"])
    pictures, table, chart = scene["pictures"], scene["table"], scene["chart"]
    plain = {
        "list": [listing["title"] for listing in scene["lists"]],
        "legend": [entry for picture in pictures for entry in picture["legend"]],
        "picture": [picture["name"] for picture in pictures],
        "unit": scene["units"],
        "work": scene["work"],
        "counted": scene["work"],
        "tab": [table["title"]] if table else [],
        "column": table["columns"] if table else [],
        "chart": [chart["title"]] if chart else [],
    }
    yield from ((f"{group}.{name}", set()) for group, names in plain.items() for name in names)


def assert_each_step_lights_its_own_yield(code, trace):
    for kind, line in set(zip(trace.kind.tolist(), trace.line.tolist(), strict=True)):
        assert all(listing["lit"][line] >= 0 for listing in code.values())
        lit = code["generator"]["text"].split("\n")[code["generator"]["lit"][line]]
        if trace.kinds[kind] not in (Crash, Cut):
            assert re.search(rf"yield .*\b{trace.kinds[kind].__name__}\b", lit)


@pytest.mark.parametrize(("problem", "solver"), EVERY_SOLVER)
def test_a_scene_builds_and_has_its_words(problem, solver):
    for puzzle in puzzles_for(problem, solver):
        scene = json.loads(json.dumps(packed_scene(problem, puzzle, solver), allow_nan=False))
        for key, values in sentences_of(scene):
            for language in LANGUAGES:
                slots = {name for name, *_ in SLOT.findall(player_words(problem, language)[key])}
                assert slots <= values, (key, language, puzzle)
        legend = {entry for picture in scene["pictures"] for entry in picture["legend"]}
        assert legend <= set(view_of(problem).palette.legend)
        assert {name for listing in scene["lists"] for name in listing["sort"]} <= set(scene["columns"])
        assert_each_step_lights_its_own_yield(scene["code"], trace_of(problem_named(problem), puzzle, solver))


@pytest.mark.parametrize(
    ("problem", "mistake"), [(name, mistake) for name, of in problems().items() for mistake in of.mistakes]
)
def test_a_first_difference_has_words(problem, mistake):
    found = [difference_of(problem, puzzle, mistake) for puzzle in puzzles_for(problem, mistake, 3)]
    assert found[0]
    for difference in filter(None, found):
        assert len({explain(difference.message, language) for language in LANGUAGES}) == len(LANGUAGES)


def test_a_maze_that_is_one_wall_has_no_route_for_any_solver_or_mistake():
    problem, reading = problem_named("maze"), read("leetcode-1091", "[[1]]")
    assert "nothing to search" in explain(*reading.notes)
    names = [
        name for name in (*problem.solvers, *problem.mistakes) if not problem.unfit(name, reading.puzzle)
    ]
    scenes = [packed_scene("maze", reading.puzzle, name) for name in names]
    assert {(scene["answer"], scene["headline"]["key"]) for scene in scenes} == {(-1, "no_route")}
    assert not any(difference_of("maze", reading.puzzle, name) for name in names if name in problem.mistakes)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("problem", problems())
def test_tools_pieces_and_moves_have_words(problem, language):
    view = view_of(problem)
    keys = {f"brush.{brush.name}" for brush in view.brushes}
    keys |= {f"legend.{look.name}" for looks in view.looks for look in looks if look.name}
    keys |= {f"move.{move}" for order in problem_named(problem).orders[:1] for move in order}
    assert keys <= set(player_words(problem, language))


@pytest.mark.parametrize("problem", problems())
def test_the_rules_state_the_whole_task(problem):
    keys = {"rules", "task.input", "task.output", "task.here"}
    assert keys <= set(player_words(problem, "en"))


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("problem", problems())
def test_a_view_names_only_colors_and_glyphs_that_its_palette_has(problem, theme):
    view = view_of(problem)
    drawn = [*(vars(look) for looks in view.looks for look in looks), *view.palette.legend.values()]
    colors = {each.get(part) for each in drawn for part in ("fill", "disc", "ring", "ink", "line")}
    colors |= {color for mark in view.markers if mark.glyph for color, _ in view.palette.glyphs[mark.glyph]}
    assert colors - {"", None} <= set(view.palette.colors_in(theme))
