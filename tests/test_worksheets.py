"""Worksheets. Each puzzle is read back from the printed sheet, as a student meets it, and solved anew."""

import os
import re
import subprocess
import sys
from collections import deque
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from bfslab.cli import main
from bfslab.exports.worksheets import MOST_COPIES, is_a_key, own_worksheet, worksheets
from bfslab.model.words import explain
from bfslab.problems import details_of
from bfslab.problems.drill import has_drill
from solvers.analysis.recording import trace_of
from solvers.analysis.running import outcome_of
from solvers.fire import Fire
from solvers.graph.puzzle import Edge, Graph
from solvers.hide_and_seek import Chase
from solvers.islands import Islands
from solvers.maze import Maze
from solvers.messages import InputError
from solvers.registry import problem_named, problems
from solvers.shark import Sea
from solvers.spread import Spread
from solvers.steps import AlsoStart, Pop, Push, Start
from tests.problems import WITH_DRILL

ARROWS = {"0": (0, 1), "90": (1, 0), "180": (0, -1), "270": (-1, 0)}
INITIALS = {"↑": "U", "←": "L", "→": "R", "↓": "D", "X-1": "L", "X+1": "R", "2X": "J"}


@cache
def pages(name, copies=4, seed=3, language="en", order=""):
    """Each sheet with its key."""
    files = worksheets(name, copies, seed, language, order)
    sections = (re.findall("<section.*?</section>", file.decode(), re.S) for file in files)
    return list(zip(*(map(ElementTree.fromstring, each) for each in sections), strict=True))


def text(node):
    return "".join(node.itertext())


def cells(svg):
    return {tuple(map(int, cell.get("data-cell").split(","))): cell for cell in svg.findall("g")}


def table(page, name):
    return [[text(cell) for cell in row] for row in page.findall(f".//table[@class='{name}']/tbody/tr")]


def puzzle_on(name, sheet):
    order = "".join(map(INITIALS.get, re.findall(r"[↑←→↓]|X[-+]1|2X", text(sheet.find("p[@class='order']")))))
    if name == "hide-and-seek":
        return Chase(*map(int, re.findall(r"[NK] = (\d+)", text(sheet))), order)
    if name == "graph":
        edges = tuple(Edge(*edge.get("data-ends").split()) for edge in sheet.findall(".//path"))
        vertices = tuple(sorted(map(text, sheet.findall(".//text"))))
        return Graph(vertices, edges, *re.findall(r"vertex (\w)\b", text(sheet)))
    symbols = {
        at: "#" if cell.find("rect[@class='blocked']") is not None else text(cell) or "."
        for at, cell in cells(sheet.find(".//svg")).items()
    }
    height, width = (last + 1 for last in max(symbols))
    rows = tuple("".join(symbols[row, column] for column in range(width)) for row in range(height))

    def spelled(old, new):
        return tuple(row.translate(str.maketrans(old, new)) for row in rows)

    if name == "maze":
        ends = (next(at for at in symbols if symbols[at] == end) for end in "SE")
        return Maze(spelled("#SE", "W.."), *ends, order)
    if name == "shark":
        return Sea(tuple(tuple(map(int, row)) for row in spelled("S.", "90")), order)
    return (
        Islands(spelled(".", "L"), order)
        if name == "islands"
        else {"spread": Spread, "fire": Fire}[name](rows, order)
    )


def written(place):
    return str(place).replace(" ", "")


def searches_of(steps):
    """For each search: each place's distance and parent, and the queue table's rows."""
    searches, queue, current = [], deque(), None
    for step in steps:
        if type(step) is Start:
            searches.append(({}, []))
            queue, current = deque(), None
        if type(step) is Pop:
            current = queue.popleft()
            searches[-1][1].append(None)
        if type(step) in (Start, AlsoStart, Push):
            queue.append(step.cell)
            searches[-1][0][step.cell] = getattr(step, "distance", 0), current
        if type(step) in (Pop, Push):
            searches[-1][1][-1] = [written(current), ", ".join(map(written, queue)) or "empty"]
    return searches


def filled_grid(svg):
    found = {}
    for (row, column), cell in cells(svg).items():
        distance, arrow = cell.find("text[@class='distance']"), cell.find("path")
        way = arrow is not None and ARROWS[re.search(r"\d+", arrow.get("transform"))[0]]
        if distance is not None:
            found[row, column] = int(distance.text), (row + way[0], column + way[1]) if way else None
    return found


def filled_places(key):
    heads = [text(head) for row in key.findall(".//table[@class='places']/thead/tr") for head in row[1:]]
    rows = table(key, "places")
    distances, parents = ([cell for row in rows[first::2] for cell in row[1:]] for first in (0, 1))
    return {head: pair for head, *pair in zip(heads, distances, parents, strict=True) if pair[0] != "–"}


@pytest.mark.parametrize(
    ("name", "order"), [*((name, "") for name in WITH_DRILL), ("maze", "DRLU"), ("hide-and-seek", "JRL")]
)
def test_the_key_agrees_with_the_solver_on_the_printed_puzzle(name, order):
    problem = problem_named(name)
    for sheet, key in pages(name, order=order):
        puzzle = puzzle_on(name, sheet)
        assert not order or puzzle.order == order
        trace = trace_of(problem, puzzle, "bfs")
        assert text(key.find(".//output[@name='answer']")) == str(trace.answer)

        searches = searches_of(problem.solvers["bfs"].run(puzzle))
        asked = {"shark": searches[:1], "fire": searches[1:]}.get(name, searches)
        assert [row[1:] for row in table(key, "queue") if row[1]] == [
            row for _, rows in asked for row in rows
        ]
        reached = {place: facts for places, _ in asked for place, facts in places.items()}
        if name in ("graph", "hide-and-seek"):
            assert filled_places(key) == {
                str(place): [str(distance), "–" if parent is None else str(parent)]
                for place, (distance, parent) in reached.items()
            }
        else:
            assert filled_grid(key.findall(".//svg")[-1]) == reached

        details = details_of(problem, puzzle, "bfs", trace)
        if name == "fire":
            assert filled_grid(key.find(".//svg")) == {
                at: (minute, None) for at, (minute, _) in searches[0][0].items()
            }
        if name == "islands":
            assert sorted(map(int, text(key.find(".//output[@name='sizes']")).split(","))) == details["sizes"]
        if name == "shark":
            assert [row[1:] for row in table(key, "meals") if row[1]] == [
                [f"({meal['row']},{meal['column']})", str(meal["seconds"]), str(meal["size_after"])]
                for meal in details["meals"]
            ]


@pytest.mark.parametrize("name", WITH_DRILL)
def test_sheets_differ_are_alike_in_work_and_give_away_only_the_first_row(name):
    made = pages(name)
    assert len({puzzle_on(name, sheet) for sheet, _ in made}) == 4
    pops = [sum(bool(row[1]) for row in table(key, "queue")) for _, key in made]
    assert min(pops) >= 0.7 * max(pops)
    for sheet, key in made:
        assert [text(cell) for cell in sheet.iter("td") if text(cell)] == table(key, "queue")[0][1:]
        assert table(key, "queue")[-1][1:] == ["", ""]
        assert not any(map(text, sheet.iter("output"))) and not any(map(filled_grid, sheet.iter("svg")))
    ((korean, _),) = pages(name, 1, language="ko")
    assert "이웃 순서" in text(korean) and not re.search("[a-z]{3}", " ".join(korean.itertext()))


def test_the_same_seed_gives_the_same_files_in_another_process(tmp_path):
    script = (
        "from bfslab.cli import main\n"
        f"for name in {WITH_DRILL}:\n"
        "    main(['worksheet', name, '--copies=2', '--seed=7', '--lang=en', '-o', name + '.html'])"
    )
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[1]), "PYTHONHASHSEED": "12"}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True)
    for name in WITH_DRILL:
        files = tuple((tmp_path / f"{name}{ending}.html").read_bytes() for ending in ("", "-key"))
        assert files == worksheets(name, 2, 7, "en")


def test_another_seed_gives_other_puzzles_and_more_copies_begin_with_the_same():
    def puzzles(**options):
        return [puzzle_on("maze", sheet) for sheet, _ in pages("maze", **options)]

    assert puzzles(copies=2) == puzzles()[:2]
    assert not set(puzzles(seed=4)) & set(puzzles())


@pytest.mark.slow
@pytest.mark.parametrize("name", WITH_DRILL)
def test_there_are_enough_variants_for_a_hall(name):
    puzzles = [puzzle_on(name, sheet) for sheet, _ in pages(name, MOST_COPIES)]
    assert len(puzzles) == MOST_COPIES
    different = puzzles[:40] if name == "hide-and-seek" else puzzles
    assert len(set(different)) == len(different)


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("maze --copies 0 -o a.html", "from 1 to 200, not 0"),
        ("maze --copies many -o a.html", "can't be “many”"),
        ("maze --seed -1 -o a.html", "The seed must be"),
        ("maze --order UUDD -o a.html", "UUDD"),
        ("graph --order ULRD -o a.html", "takes no --order"),
        ("mace -o a.html", "mace"),
        ("maze -o a.pdf", "must end in .html"),
        ("maze -o nowhere/a.html", "nowhere"),
    ],
)
def test_the_command_names_what_is_wrong_and_writes_nothing(words, told, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["worksheet", "--lang", "en", *words.split()]) == 2
    assert told in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", [name for name in problems() if has_drill(name)])
def test_any_small_board_of_a_teacher_gives_a_sheet_or_a_reason(name):
    problem, made = problems()[name], 0
    for puzzle in islice(problem.inputs.random(Random(1)), 40):
        try:
            sheet, key = own_worksheet(name, puzzle, "ko")
        except InputError as error:
            assert explain(error)
            continue
        made += 1
        answer = outcome_of(problem, puzzle, "bfs").answer
        assert re.search(rf"<output name='\w+'>{answer}<".encode(), key) and is_a_key(key)
        assert not re.search(rb"<output name='\w+'>[^<]", sheet)
    assert made >= 5


def test_the_command_takes_a_board_of_any_shape_and_refuses_mud(tmp_path, capsys):
    board, output = tmp_path / "board.txt", tmp_path / "own.html"
    command = ["worksheet", "maze", "--board", str(board), "--lang", "en", "-o", str(output)]
    board.write_text("S..\n.WE\n")
    assert main(command) == 0
    assert re.findall(
        r'data-cell="(\d,\d)"[^>]*><rect[^>]*><rect class="blocked"', output.read_text("utf-8")
    ) == ["1,1"]
    assert main([*command, "--copies", "3"]) == 2
    board.write_text("S~E\nmud ~\n")
    assert main(command) == 2 and "cost differently" in capsys.readouterr().err
