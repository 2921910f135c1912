"""The code on screen is written for the rules in force, and shows no trace of any other."""

import ast
import re
from dataclasses import fields

import pytest

from bfslab.my_code.starters import has_programs, mistakes_of, program, right_solver
from bfslab.payload.code import diff_of
from bfslab.payload.code.listings import listings_of
from solvers import hide_and_seek, islands, maze, read
from solvers.edition import Change, Edition, Ruled
from solvers.registry import exercises, problem_named
from solvers.steps import finished
from tests.runs import EVERY_SOLVER, under_each_rule, usual_for

# All that code may ask of a puzzle. None of it tells a rule.
BOARD = {
    "maze": {"rows", "shape", "start", "exit"},
    "hide-and-seek": {"n", "k"},
    "shark": {"shape", "shark", "numbers"},
    "islands": {"rows", "shape"},
    "spread": {"rows", "shape"},
    "fire": {"rows", "shape", "runner"},
    "states": {"start", "goal", "dead", "words", "letters", "sizes", "amount", "width"},
    "graph": {"estimate", "vertices", "edges", "start", "exit", "one_way", "in_order"},
}
OTHER_RULES = re.compile(r'mud|"~"|price|paid|knight|all_eight|boards|broken|formula|times', re.IGNORECASE)


def asked_of_the_puzzle(problem, text):
    puzzle = usual_for(problem, next(iter(problem_named(problem).solvers)))
    known = {*dir(puzzle), *(field.name for field in fields(puzzle))}
    nodes = [*ast.walk(ast.parse(text))]
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    return known & (used | {node.arg for node in nodes if isinstance(node, ast.keyword)})


def runs_by_default(problem, solver):
    puzzle = usual_for(problem, solver)
    return not problem_named(problem).rules_of(puzzle) and not getattr(puzzle, "has_mud", False)


def traces_in(solver, text):
    return [] if solver == "joins-corners" else OTHER_RULES.findall(text)  # that mistake is another rule


@pytest.mark.parametrize(("problem", "solver"), EVERY_SOLVER)
def test_no_listing_asks_which_rules_are_in_force(problem, solver):
    listings = [listings_of(problem, solver, puzzle) for puzzle in under_each_rule(problem, solver)]
    for text in {each[form].text for each in listings for form in ("plain", "generator")}:
        assert asked_of_the_puzzle(problem, text) <= BOARD[problem]


@pytest.mark.parametrize(("problem", "solver"), [pair for pair in EVERY_SOLVER if runs_by_default(*pair)])
def test_under_the_default_rules_no_listing_speaks_of_another(problem, solver):
    of, puzzle = problem_named(problem), usual_for(problem, solver)
    texts = [listing.text for listing in listings_of(problem, solver, puzzle).values()]
    texts += [diff_of(of, solver, puzzle)["text"]] if solver in of.mistakes else []
    assert traces_in(solver, "\n".join(texts)) == []


@pytest.mark.parametrize("name", [*filter(has_programs, exercises())])
def test_a_starter_fakes_no_rule(name):
    problem, exercise = exercises()[name]
    for solver in (right_solver(name), *mistakes_of(name)):
        text = program(name, solver)
        assert asked_of_the_puzzle(problem.name, text) <= BOARD[problem.name]
        assert exercise.rules or traces_in(solver, text) == []


@pytest.mark.parametrize(
    ("problem", "solver", "text", "rules", "shown"),
    [
        ("maze", "bfs", "..\n..", {}, "MOVES = ((-1, 0), (0, -1), (0, 1), (1, 0))"),
        ("maze", "bfs", "..\n..", {"order": "DRLU"}, "MOVES = ((1, 0), (0, 1), (0, -1), (-1, 0))"),
        ("maze", "bfs", "..\n..", {"moves": "knight"}, "MOVES = ((-2, -1), (-2, 1),"),
        ("maze", "bfs", ".~\n..", {}, "return paid[current]"),
        ("maze", "dijkstra", ".~\n..", {}, "offer = cost + price(maze, neighbor)"),
        ("maze", "a-star", "..\n..", {"moves": "8"}, "return max(down, across)"),
        ("maze", "bfs-breaks", "..\n..", {"breaks": "2"}, "BOARDS = 3"),
        ("hide-and-seek", "bfs", "4 7", {"order": "JLR"}, "return [2 * x, x - 1, x + 1]"),
        ("hide-and-seek", "bfs", "4 7", {"moves": "-3,+5"}, "MOVES = ((1, -3), (1, 5))"),
        ("hide-and-seek", "bfs", "4 7", {"top": "30"}, "LINE_END = 30"),
        ("hide-and-seek", "array-one-short", "4 7", {}, "LINE_END = 100000"),
        ("hide-and-seek", "never-past-k", "4 7", {"top": "30"}, "limit = max(start, target)"),
        ("islands", "bfs", "2\n10\n01", {"moves": "8"}, "def all_eight("),
    ],
)
def test_another_rule_shows_in_both_forms(problem, solver, text, rules, shown):
    listings = listings_of(problem, solver, read(problem, text, **rules).puzzle)
    assert shown in listings["plain"].text
    assert shown in listings["generator"].text


@pytest.mark.parametrize(
    ("package", "text", "rules", "answer"),
    [
        (maze, ".W\nW.", {"moves": "8"}, 1),
        (maze, ".~\nW.", {}, 6),
        (hide_and_seek, "0 2", {"moves": "-3,+5"}, 2),
        (hide_and_seek, "4 7", {"top": "7"}, 3),
        (islands, "2\n10\n01", {"moves": "8"}, 1),
    ],
)
def test_the_public_solvers_follow_the_rules(package, text, rules, answer):
    assert finished(package.bfs(read(package.PROBLEM.name, text, **rules).puzzle))[1] == answer


def test_a_change_that_no_longer_matches_is_refused():
    source = maze.bfs.function
    with pytest.raises(ValueError, match="matches bfs 0 times"):
        Ruled(source, lambda _: Edition((Change(source, "no such text", ""),)))(None)
