"""The code on screen runs, gives the solver's answers, and is lit where the work is done."""

import ast
import linecache
import re
from textwrap import dedent

import pytest

from bfslab.paths import ASSETS
from bfslab.payload.code import diff_of, listing_of
from bfslab.payload.code.colors import colored
from bfslab.payload.code.listings import WIDTH, listings_of
from bfslab.payload.code.plain import plain_function
from bfslab.payload.scenes import packed_scene
from bfslab.scene.palette import COLORS
from solvers import read, steps
from solvers.analysis.recording import trace_of
from solvers.analysis.running import outcome_of, puzzle_for
from solvers.edition import ruled
from solvers.hide_and_seek import Chase
from solvers.registry import problem_named, problems
from solvers.space import Cells
from solvers.tracing.recorder import record_events
from solvers.tracing.trace import Source
from tests.runs import EVERY_SOLVER, puzzles_for, under_each_rule, usual_for

MISTAKES = [pytest.param(of, name, id=name) for of in problems().values() for name in of.mistakes]


def text_of(problem, solver, form="plain", puzzle=None):
    return listings_of(problem, solver, puzzle or usual_for(problem, solver))[form].text


def module_of(problem, solver, puzzle):
    """The names of the plain text, run by itself."""
    names = {}
    exec(text_of(problem, solver, puzzle=puzzle), names)
    return names


def lit_lines(problem, puzzle, solver, form):
    """For each kind of step, the lines that it lights."""
    trace = trace_of(problem_named(problem), puzzle, solver)
    listing, lit = listing_of(trace, listings_of(problem, solver, puzzle))[form], {}
    lines = listing["text"].split("\n")
    for kind, line in zip(trace.kind, trace.line, strict=True):
        lit.setdefault(trace.kinds[kind].__name__, set()).add(lines[listing["lit"][line]].strip())
    return lit


@pytest.mark.parametrize(("problem", "solver"), EVERY_SOLVER)
def test_the_plain_code_gives_the_same_answers(problem, solver):
    of, compared = problem_named(problem), 0
    for puzzle in (*puzzles_for(problem, solver), *under_each_rule(problem, solver)):
        solve = module_of(problem, solver, puzzle)[ruled(of.solver(solver).run).function.__name__]
        outcome = outcome_of(of, puzzle, solver, limit=30_000)
        if outcome.crashed:
            with pytest.raises((ArithmeticError, LookupError)):
                solve(puzzle_for(of, puzzle, solver))
        elif outcome.answer is not None:
            assert solve(puzzle_for(of, puzzle, solver)) == outcome.answer, puzzle
            compared += 1
    assert compared >= 3


@pytest.mark.parametrize(("problem", "solver"), EVERY_SOLVER)
def test_the_plain_code_has_no_machinery_and_fits_the_screen(problem, solver):
    of = problem_named(problem)
    for text in {text_of(problem, solver, puzzle=puzzle) for puzzle in under_each_rule(problem, solver)}:
        assert not re.search(r"yield|CallStack|\) ->|:=|\bpass\b|from solvers", text)
        assert not any(getattr(node, "annotation", None) for node in ast.walk(ast.parse(text)))
        assert [line for line in text.split("\n") if len(line) > WIDTH] == []
    if solver in of.mistakes:
        assert text_of(problem, solver) != text_of(problem, of.mistakes[solver].solver)


@pytest.mark.parametrize(
    ("problem", "solver", "helper"),
    [
        ("maze", "bfs", "if 0 <= row < height and 0 <= column < width:"),
        ("maze", "wraps-around-rows", "divmod(number, width)"),
        ("hide-and-seek", "bfs", "[x - 1, x + 1, 2 * x]"),
        ("hide-and-seek", "dp", "(JUMP_BACK, (i + 1) // 2, 2)"),
        ("shark", "bfs", "route.append(came_from[route[-1]])"),
    ],
)
def test_helpers_are_listed(problem, solver, helper):
    assert helper in text_of(problem, solver)
    assert helper in text_of(problem, solver, "generator")


@pytest.mark.parametrize(
    ("problem", "text", "solver", "form", "wanted"),
    [
        ("maze", "..\nW.", "bfs", "plain", {
            "Start": {"frontier = deque([(maze.start, 0)])"},
            "Pop": {"current, distance = frontier.popleft()"},
            "Push": {"frontier.append((neighbor, distance + 1))"},
            "Skip": {'if maze.rows[row][column] == "W":', "if neighbor in visited:"},
            "Arrive": {"return distance  # no shorter way is left"},
        }),
        ("maze", "..\nW.", "bfs", "java", {
            "Pop": {"int[] current = frontier.poll();"},
            "Push": {"frontier.add(new int[] {r, c, distance + 1});"},
            "Skip": {"if (maze[r][c] == 'W') continue;", "if (visited[r][c]) continue;"},
        }),
        ("hide-and-seek", "0 2", "bfs", "cpp", {
            "Pop": {"frontier.pop();"},
            "Push": {"frontier.push({neighbor, seconds + 1});"},
            "Arrive": {"return seconds;"},
        }),
        ("maze", "..\nW.", "relaxation", "plain", {
            "Keep": {"if distance[current] + 1 < distance[neighbor]:"},
            "Relax": {"distance[neighbor] = distance[current] + 1"},
        }),
        ("maze", ".W\nW.", "recursive", "plain", {
            "Write": {"best[cell] = steps"},
            "Return": {"return  # all four ways are tried"},
            "NoRoute": {"return -1"},
        }),
        ("hide-and-seek", "13 0", "visited-before-range", "plain", {
            "Crash": {"if neighbor >= 0 and visited[neighbor]:"},
        }),
        ("shark", "2\n9 1\n1 0", "bfs", "plain", {
            "Spot": {"prey.append(current)"},
            "Pick": {"meal = min(prey)  # topmost, then leftmost"},
            "CallMother": {"return seconds"},
        }),
    ],
)  # fmt: skip
def test_the_lit_line_does_the_work(problem, text, solver, form, wanted):
    lit = lit_lines(problem, read(problem, text).puzzle, solver, form)
    assert {kind: lit[kind] for kind in wanted} == wanted


def test_shapes_that_no_solver_has_yet(monkeypatch):
    source = dedent("""\
        def search(
            starts: list[int], top: int = 9
        ) -> int:
            seen: set[int]
            for start in starts:
                yield Start(start)
            yield from (AlsoStart(start) for start in starts)
            for x in starts:
                if x < 0:
                    yield Skip(x, OUTSIDE)  # 바깥
                elif x > top:
                    top = x
                elif x == top:
                    yield Skip(x, SEEN)
                else:
                    if x:
                        yield Skip(x, WALL)
                    else:
                        top += len("칸") + (yield from search([]))
                        yield (PushFront if x else Push)(
                            x, top
                        )
            if top:
                yield NoRoute()
            else:
                top = 1
            return top
        """)
    monkeypatch.setitem(linecache.cache, "<shapes>", (0, None, source.splitlines(True), "<shapes>"))
    exec(compile(source, "<shapes>", "exec"), names := dict(vars(steps)))
    plain = plain_function(names["search"])
    assert "\n".join(plain.lines) == dedent("""\
        def search(starts, top=9):
            for x in starts:
                if x < 0:
                    continue  # 바깥
                if x > top:
                    top = x
                elif x == top:
                    continue
                else:
                    if x:
                        continue
                    top += len("칸") + search([])
            if top:
                pass
            else:
                top = 1
            return top""")
    assert [plain.rows[line - 1] for line in (10, 14, 17, 20, 24)] == [2, 6, 9, 11, 12]


def test_a_module_is_imported_from_once():
    assert text_of("graph", "dijkstra").startswith("from heapq import heappop, heappush\n\n")


def test_a_listing_does_not_depend_on_the_walls():
    one, other = (packed_scene("maze", read("maze", text).puzzle, "bfs")["code"] for text in (".", ".W\nW."))
    assert [listing["text"] for listing in one.values()] == [listing["text"] for listing in other.values()]


@pytest.mark.parametrize(
    ("problem", "text", "options", "offered"),
    [
        ("maze", "..\nW.\n..", {}, True),
        ("maze", "..\nW.", {"moves": "8"}, False),
        ("maze", "..\nW.", {"order": "DRLU"}, False),
        ("maze", "E.\nWS", {}, False),
        ("maze", ".~\n..", {}, False),
        ("hide-and-seek", "4 7", {}, True),
        ("hide-and-seek", "4 7", {"moves": "+1,*2"}, False),
        ("hide-and-seek", "4 7", {"top": "30"}, False),
        ("islands", "2\n10\n01", {}, True),
        ("islands", "2\n10\n01", {"moves": "8"}, False),
        ("islands", "2 3\n101\n010", {}, False),
    ],
)
def test_java_and_cpp_are_offered_only_where_they_are_true_of_the_puzzle(problem, text, options, offered):
    puzzle = read(problem, text, **options).puzzle
    code = packed_scene(problem, puzzle, "bfs")["code"]
    assert ("java" in code, "cpp" in code) == (offered, offered and problem != "islands")


@pytest.mark.parametrize(("solver", "search"), [("bfs", "nearest_layer"), ("full-scan", "whole_sea")])
def test_the_sharks_solvers_list_one_hunt_and_their_own_search(solver, search):
    defined = re.findall(r"^def (\w+)", text_of("shark", solver), re.MULTILINE)
    assert defined == [solver.replace("-", "_"), "hunt", search, "neighbors", "walk_back"]
    assert "route = search(sea, fish, shark, size)" in text_of("shark", solver)


def test_a_students_program_is_only_colored_and_lit():
    source = Source("Main.java", "\ufeff\r\n// <b>🦈\x0c\r\nint x = 1;\r\n")
    code = listing_of(record_events([(steps.Start((0, 0)), 3)], Cells(1, 1), source, 0))
    assert code == {"plain": {"text": "\n// <b>🦈\x0c\nint x = 1;", "colors": "1p8c1p3k5p1n2p", "lit": [2]}}
    assert colored("notes", "int x") == {"text": "int x", "colors": "6p"}


@pytest.mark.parametrize(("problem", "name"), MISTAKES)
def test_a_diff_is_of_the_plain_code(problem, name):
    for puzzle in under_each_rule(problem.name, name):
        diff = diff_of(problem, name, puzzle)
        rows = list(zip(diff["sides"], diff["text"].split("\n"), strict=True))
        wrong = {line.strip() for line in text_of(problem.name, name, puzzle=puzzle).split("\n")}
        assert {"right", "mistake"} & set(diff["sides"])
        assert all(line.strip() in wrong for side, line in rows if side in ("mistake", "same"))
        assert "yield" not in diff["text"]


def test_a_diff_keeps_a_guard_whole():
    diff = diff_of(problem_named("hide-and-seek"), "visited-before-range", Chase(13, 0))
    rows = zip(diff["sides"], diff["text"].split("\n"), strict=True)
    assert [(side, line.strip()) for side, line in rows if side != "same"] == [
        ("mistake", "if neighbor >= 0 and visited[neighbor]:"),
        ("mistake", "continue"),
        ("right", "if visited[neighbor]:"),
        ("right", "continue"),
    ]


@pytest.mark.parametrize("theme", COLORS)
def test_syntax_colors_can_be_read_on_every_background(theme):
    def luminance(color):
        parts = [byte / 255 for byte in bytes.fromhex(color[1:])]
        red, green, blue = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in parts)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    css = (ASSETS / "player" / "styles" / "4-code.css").read_text("utf-8")
    inks = [pair[theme == "dark"] for pair in re.findall(r"light-dark\((#\w+), (#\w+)\)", css)]
    assert len(inks) == 4
    for ink in (*inks, COLORS[theme]["muted"]):
        for paper in ("panel", "lit", "added", "removed"):
            darker, lighter = sorted(map(luminance, (ink, COLORS[theme][paper])))
            assert lighter / darker >= 4.5, (ink, paper)
