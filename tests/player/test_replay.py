"""The Python replay and the JavaScript replay reach the same state, and count positions alike."""

from dataclasses import asdict

import numpy as np
import pytest

from bfslab.exports.sentences import player_key
from bfslab.model.titles import player_words
from bfslab.model.words import SLOT, catalogue, say
from bfslab.payload.building import translated
from bfslab.payload.scenes import packed, packed_scene
from bfslab.problems import scene_of
from bfslab.scene.replay import Replay
from bfslab.scene.timeline import Timeline
from solvers import read
from solvers.space import Cells, CellsWithState, Positions, Vertices
from tests.made_runs import DEQUE, MANY_STARTS, SENSELESS, STACK, scene_from
from tests.player.node import in_node
from tests.runs import EVERY_SOLVER, puzzles_for

MOST_STEPS = 40  # of each run


def steps_of(scene):
    """Spread over the run, and one of each look."""
    spread = np.linspace(1, len(scene.trace), MOST_STEPS).astype(int)
    return sorted({*spread.tolist(), *(np.unique(scene.steps.look, return_index=True)[1] + 1).tolist()})


def question_for(scene, language):
    replay, counters = Replay(scene), {name for look in scene.steps.looks for name in look.counts}
    names = {*scene.steps.columns, *replay.registers, *replay.layers, *counters, "focus", "unheard_of"}
    lists = [each.name for each in scene.layout.lists]
    (sent,) = translated([packed(scene, ())], language)
    return {"scene": sent, "steps": steps_of(scene), "lists": lists, "names": sorted(names)}


def states_in_python(problem, scene, question, language):
    replay = Replay(scene)
    for step in question["steps"]:
        replay.seek(step)
        key = player_key(problem, f"step.{replay.step_look.say}", language)
        slots = {name: replay.slot(name) for name, *_ in SLOT.findall(catalogue(language)[key])}
        yield {
            "layers": {name: layer.tolist() for name, layer in replay.layers.items()},
            "lists": {name: list(replay.lists[name]) for name in question["lists"]},
            "numbers": {name: replay.number(name) for name in question["names"]},
            "sentence": say(language, key, **slots),
        }


def assert_same_states(problem, scenes, language="ko"):
    questions = [question_for(scene, language) for scene in scenes]
    answers = in_node("playing.js", "states", questions, player_words(problem, language))
    for scene, question, states in zip(scenes, questions, answers, strict=True):
        assert states == list(states_in_python(problem, scene, question, language))


@pytest.mark.parametrize(("problem", "solver"), EVERY_SOLVER)
def test_every_solver_and_mistake(problem, solver):
    puzzles = puzzles_for(problem, solver, 1)
    # That mistake runs on a line of 100,000 positions.
    chosen = puzzles[:1] if solver == "visited-before-range" else [puzzles[0], puzzles[1], puzzles[-1]]
    assert_same_states(problem, [scene_of(problem, puzzle, solver) for puzzle in chosen])


def test_runs_from_events():
    scenes = [scene_from(steps, mistaken=True) for steps in (MANY_STARTS, STACK, DEQUE, SENSELESS)]
    assert_same_states("hide-and-seek", scenes, "en")


@pytest.mark.parametrize(
    ("space", "places"),
    [
        (Cells(3, 4), [(0, 0), (2, 3), (-2, 1), (0, 4), (-1, -1), (3000, -2000)]),
        (CellsWithState(3, 4, 2), [(0, 0, 0), (2, 3, 1), (1, 0, 1), (-2, 1, 1), (3, 4, 0)]),
        (Positions(), [0, 7, -1, -2, 2_000_000]),
        (Vertices(("s", "서울", "10")), ["s", "서울", "10"]),
    ],
)
def test_places_have_the_same_names(space, places):
    named = in_node(
        "playing.js", "names", {"kind": space.kind, **asdict(space)}, list(map(space.number, places))
    )
    assert named == [str(place).replace(" ", "") if isinstance(place, tuple) else place for place in places]


@pytest.mark.parametrize("meeting", [(3, 9), (9, 3), (5, 5)])
def test_compared_runs_are_at_the_same_steps(meeting):
    puzzle = read("maze", "...\n.W.\n...").puzzle
    scenes = [packed_scene("maze", puzzle, solver) for solver in ("bfs", "pops-from-back")]
    timeline = Timeline(tuple(scene["steps"] for scene in scenes), meeting)
    wanted = [[timeline.step_of(run, position) for run in (0, 1)] for position in range(timeline.total + 1)]
    assert in_node("playing.js", "stepsTogether", scenes, meeting) == wanted
