"""Programs in many styles are followed: a right one with no finding, and a wrong one to its fault."""

import json
from itertools import islice
from random import Random

import pytest

from bfslab.model.words import LANGUAGES, explain
from bfslab.payload.fetcher import Immediate
from bfslab.payload.program import program_payload, setup_for
from bfslab.programs.following.program_run import ProgramRun
from solvers import read
from solvers.analysis.running import outcome_of
from tests.following.styles import STYLES, follower_of, saved

_EVERYDAY = ("python tuples", "python priority-queue")


def tiered(name, *values):
    return pytest.param(name, *values, marks=() if name in _EVERYDAY else pytest.mark.slow)


@pytest.mark.parametrize("name", [*map(tiered, STYLES)])
def test_a_right_program_is_followed_and_takes_no_wrong_step(tmp_path, name):
    follower = follower_of(STYLES[name]["task"], saved(tmp_path, name))
    task, problem = follower.task, follower.task.problem

    def is_small(puzzle):
        return 30 < outcome_of(problem, puzzle, problem.default_for(puzzle), 2000).steps < 2000

    for puzzle in (task.sample, *islice(filter(is_small, task.inputs.random(Random(1))), 4)):
        run = follower.run_on(puzzle)
        assert (run.verdict, run.unfollowed, follower.inquiry_on(puzzle)[0].witness) == ("pass", "", None)
        assert ProgramRun.from_data(task, run.source, run.as_data()).moves == run.moves


@pytest.mark.parametrize(
    ("name", "slip"), [tiered(name, slip) for name, style in STYLES.items() for slip in style["slips"]]
)
def test_a_slip_is_found_at_its_cell_and_its_line(tmp_path, name, slip):
    task = STYLES[name]["task"]
    run = follower_of(task, saved(tmp_path, name, slip["old"], slip["new"])).run_on(
        read(task, slip["input"]).puzzle
    )
    found = run.difference
    assert (found.kind, json.loads(json.dumps(found.place))) == (slip["kind"], slip.get("cell"))
    assert slip["line"] in run.source.text.splitlines()[run.line_of(found) - 1]
    for language in LANGUAGES:
        payload = program_payload(setup_for(run), run, language, Immediate())
        (right, own), difference = payload["runs"], payload["mistake"]["difference"]
        assert payload["program"]["said"] == explain(found.said, language)
        assert difference["steps"][0] <= right["steps"] and difference["steps"][1] <= own["steps"]
        assert all(f"step.{look['say']}" in payload["words"] for look in own["stepLooks"])
