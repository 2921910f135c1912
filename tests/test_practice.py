"""Do it yourself, and Break this code: their turns, reasons, boards and links."""

from dataclasses import replace
from itertools import islice

import pytest

from bfslab.model.applying_links import apply_link
from bfslab.model.examples import examples_of
from bfslab.model.links import query_of
from bfslab.model.practice import NO_PRACTICE, PREDICT, SEARCH, Practice, breakable
from bfslab.model.practicing import begin, keep_up, reason_against_hand, take_practice_request
from bfslab.model.setup import checked_setup
from bfslab.model.words import explain
from bfslab.model.workspace import Workspace
from bfslab.payload.fetcher import Immediate
from bfslab.payload.practice import practice_part, search_of
from bfslab.problems.drill import drill_of, variants
from bfslab.problems.turn import END
from solvers import read
from solvers.analysis.counterexamples import example_of
from solvers.analysis.recording import trace_of
from solvers.registry import problem_named, problems
from solvers.steps import Push
from tests.problems import WITH_DRILL

MISTAKES = [(name, mistake) for name, problem in problems().items() for mistake in breakable(problem)]
MAZE = ("maze", "...\n.W.\n...", {})
SHARK = ("shark", "3\n9 1 0\n1 3 0\n0 0 0", {})
ISLANDS = ("islands", "3\n110\n001\n100", {})
FIRE = ("fire", "3 5\n#####\nF.J..\n#####", {})


def followed(name, link):
    workspace = Workspace.opened(name)
    apply_link(workspace, link)
    keep_up(workspace)
    return workspace


def part_of(workspace, language="en"):
    return practice_part(workspace.setup, workspace.practicing, language, Immediate())


@pytest.mark.parametrize("name", WITH_DRILL)
def test_from_any_example_the_turns_are_the_solvers_pushes_and_every_other_choice_has_a_reason(name):
    for index, example in enumerate(examples_of(name).values()):
        workspace = replace(Workspace.opened(name), setup=checked_setup(name, example.puzzle), deals=index)
        if name == "graph" and example.puzzle.weighted:  # Dijkstra has turns of its own
            workspace.change(replace(workspace.setup, solver="bfs"))
        begin(workspace, SEARCH)
        setup, part = workspace.setup, part_of(workspace, ("en", "ko")[index % 2])
        assert reason_against_hand(setup) is None
        trace = trace_of(setup.problem, setup.puzzle, setup.solver)
        distances = [turn for turn in part["turns"] if turn["cell"] >= 0]
        rows = trace.where(Push).tolist()
        assert [(turn["cell"], turn["right"]) for turn in distances] == [
            (trace.cell[row], trace.value[row]) for row in rows
        ]
        assert all(turn["step"] <= row for turn, row in zip(distances, rows, strict=True))
        assert sum(turn["right"] == END for turn in part["turns"]) == len(trace.beginnings)
        for turn in part["turns"]:
            assert turn["right"] not in turn["slips"]
            assert turn["cell"] >= 0 or {turn["right"], *turn["slips"]} >= set(range(part["places"]))


@pytest.mark.parametrize(
    ("board", "turn", "choice", "reason"),
    [
        (MAZE, 0, (1, 0), "(0,0) does push (1,0), but another neighbor comes first"),
        (MAZE, 0, (1, 1), "(1,1) is a wall"),
        (MAZE, 0, (2, 2), "(0,0) is the next to push anything, and it has no move to (2,2)"),
        (MAZE, 0, END, "not over: (0,0) still has a new neighbor"),
        (MAZE, 1, 0, "0 is the distance of (0,0), which pushes (0,1)"),
        (MAZE, 1, 3, "the distance of (0,0) plus one"),
        (MAZE, 2, (0, 0), "(0,0) has been in the queue already, with distance 0"),
        (MAZE, 2, (0, 1), "(0,1) is in the queue already, with distance 1"),
        (MAZE, 4, (2, 0), "(2,0) is pushed later, by (1,0). But (0,1) comes first"),
        (("maze", ".W\n..", {"breaks": "1"}), 0, (0, 1, 0), "the right cell on the wrong board"),
        (("hide-and-seek", "3 4", {}), 4, END, "stops only when it leaves. Before that, 2 pushes more"),
        (("hide-and-seek", "3 4", {}), 4, 6, "6 is past the end"),
        (("hide-and-seek", "3 4", {}), 6, 5, "doesn't push 5: 4 leaves the queue and is the goal"),
        (
            ("graph", "a -- b\nb -- c\nc -- a\nc -- d", {"question": "two-colors"}),
            4,
            "d",
            "b has a neighbor of its own",
        ),
        (ISLANDS, 2, (1, 2), "doesn't push (1,2): all that is left leaves the queue"),
        (ISLANDS, 3, (2, 0), "the scan comes to another such place first"),
        (ISLANDS, 3, (0, 1), "An earlier search has reached (0,1)"),
        (ISLANDS, 3, (2, 2), "(2,2) is water"),
        (FIRE, 9, (1, 1), "The fire gets to (1,1) no later than the runner"),
        (SHARK, 4, (1, 1), "bigger than the shark"),
        (SHARK, 8, (2, 2), "the nearest layer with an edible fish is finished"),
        (SHARK, 9, (1, 0), "the topmost wins: (0,1)"),
    ],
)
def test_a_slip_gets_its_own_reason(board, turn, choice, reason):
    name, text, rules = board
    puzzle = read(name, text, **rules).puzzle
    part = search_of(name, puzzle, problem_named(name).default_for(puzzle), "en")
    number = choice if isinstance(choice, int) else puzzle.space.number(choice)
    assert reason in part["reasons"][part["turns"][turn]["slips"][number]]


def test_a_small_board_stays_and_a_large_one_gives_way_under_its_rules():
    small = followed("maze", {"input": "..\n..", "compare": "recursive"})
    begin(small, SEARCH)
    assert (small.setup.puzzle.rows, small.setup.solvers) == (("..", ".."), ["bfs"])
    large = followed("maze", {"input": "\n".join(["." * 12] * 12), "order": "DRLU", "moves": "8"})
    begin(large, SEARCH)
    first = large.setup.puzzle
    assert (first.shape, first.order, first.moves) == ((5, 5), "DRLU", "8")
    take_practice_request(large, "another")
    assert large.setup.puzzle != first
    printed = variants("maze", drill_of("maze").on_paper, 1, "DRLU")
    assert first.rows not in [puzzle.rows for puzzle, _ in islice(printed, 3)]


@pytest.mark.parametrize(
    ("name", "link", "told"),
    [
        ("maze", {"input": "\n".join(["." * 9] * 9)}, "it takes up to"),
        ("maze", {"input": "..\n..", "solver": "dfs"}, "one plain BFS"),
        ("islands", {"input": "2\n00\n00"}, "no search begins"),
    ],
)
def test_what_cannot_be_done_by_hand_ends_the_practice_and_stays(name, link, told):
    workspace = followed(name, {**link, "practice": "search"})
    assert (workspace.practice, workspace.setup) == (NO_PRACTICE, followed(name, link).setup)
    assert told in explain(workspace.notes[-1])


@pytest.mark.parametrize(("name", "mistake"), MISTAKES)
def test_code_to_break_is_right_at_first_and_wrong_on_its_counterexample(name, mistake):
    workspace = followed(name, {"break": mistake})
    assert workspace.setup.compare == mistake
    assert "still right" in part_of(workspace)["verdict"] and not part_of(workspace)["found"]
    workspace.put(example_of(workspace.setup.problem, mistake))
    found = part_of(workspace, "ko")["found"]
    assert found["right"] != found["wrong"]


def test_an_edit_that_the_code_cannot_run_on_is_told_and_can_be_taken_back():
    workspace = followed("maze", {"break": "stops-at-first-push"})
    muddy = workspace.setup.puzzle
    for puzzle, told in ((read("maze", "..\n..").puzzle, "can't run"), (muddy, "still right")):
        workspace.take(puzzle)
        keep_up(workspace)
        assert told in part_of(workspace)["verdict"]
    assert workspace.setup.compare == "stops-at-first-push"


@pytest.mark.parametrize("practice", [PREDICT, SEARCH, Practice("break", "never-past-k")])
def test_a_link_holds_the_practice(practice):
    sender = followed("hide-and-seek", {"input": "2 9", "compare": "dp"})
    begin(sender, practice)
    receiver = followed("hide-and-seek", query_of(sender.setup, "en", sender.practicing))
    assert (receiver.practicing, receiver.setup) == (practice, sender.setup)


@pytest.mark.parametrize("link", [{"break": "marks-on-pop"}, {"practice": "all"}])
def test_a_link_to_an_unknown_practice_says_so(link):
    workspace = followed("maze", link)
    assert workspace.practice == NO_PRACTICE and "not something to practice" in explain(workspace.errors[0])
