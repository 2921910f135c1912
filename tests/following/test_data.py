"""A run that comes from a browser is checked."""

import pytest

from bfslab.model.words import explain
from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.tasks import task_for
from solvers.tracing.source import Source

SOURCE = Source("a.py", "one\ntwo\nthree")
START, POP = ["s", [0, 0], 1, -1], ["<", [0, 0], 2, 0]
SAID = {"key": "finding.unstarted", "values": {"cell": {"cell": [0, 1]}}}
FINDING = {
    "kind": "unstarted",
    "row": 1,
    "said": SAID,
    "place": [0, 1],
    "search": "wrong",
    "lines": [2, 3],
    "right_step": None,
}
DATA = {
    "input": "2 2\n11\n01\n",
    "verdict": "wrong-answer",
    "output": "0",
    "errors": "",
    "unfollowed": "",
    "is_whole": True,
    "finding": FINDING,
    "causes": ["pops-from-back", "made-up"],
    "moves": [START, POP],
}


def run_of(data):
    return ProgramRun.from_data(task_for("baekjoon-2178", SOURCE), SOURCE, data)


def test_a_run_keeps_its_finding_and_only_the_causes_that_exist():
    run = run_of(DATA)
    assert explain(run.difference.said) == "Your program starts no search from (0,1)."
    assert (run.difference.place, run.lines, run.causes) == ((0, 1), (2, 3), ("pops-from-back",))


@pytest.mark.parametrize(
    "change",
    [
        {"input": "2 2"},
        {"verdict": "great"},
        {"output": "x" * 200_000},
        {"errors": None},
        {"unfollowed": "no_queue"},
        {"finding": FINDING | {"lines": [4]}},
        {"finding": FINDING | {"row": 3}},
        {"finding": FINDING | {"search": "great"}},
        {"finding": FINDING | {"said": SAID | {"key": "check.passed"}}},
        {"finding": FINDING | {"said": SAID | {"values": {}}}},
        {"table": ["dist", 9, 0, []]},
        {"moves": 3},
        {"moves": [POP]},
        {"moves": [START, POP, POP]},
        {"moves": [START, ["+", [0, 1], 2, 1]]},
        {"moves": [["s", [0, 0], 4, -1]]},
        {"moves": [["s", [10**12, 0], 1, -1]]},
        {"moves": [["s", "0", 1, -1]]},
        {"moves": [START] * 200_000},
    ],
    ids=lambda change: str(change)[:40],
)
def test_what_is_no_run_is_refused(change):
    with pytest.raises(ValueError):
        run_of(DATA | change)
