"""Programs as people keep them, through `check`, `solve --program` and `export --program`."""

import io
import json
import re

import pytest

from bfslab.cli import main
from bfslab.programs import causes
from bfslab.programs.report import notes_on
from bfslab.programs.tasks import task_for
from solvers.analysis.judging import Wanted
from tests.following.styles import STYLES, saved
from tests.needs import need_program

slow = pytest.mark.slow
_TOOLS = {".java": "javac", ".cpp": "g++", ".js": "node"}
_LINE = STYLES["python a-list-that-grows"]["source"]
_KATA = """
function pathFinder(maze) {
  const rows = maze.split("\\n").map((row) => [...row]), todo = [[0, 0, 0]];
  for (const [r, c, steps] of todo) {
    if (rows[r]?.[c] !== ".") continue;
    if (r + c === 2 * rows.length - 2) return steps;
    rows[r][c] = "W";
    console.log(r, c);
    todo.push([r + 1, c, steps + 1], [r, c + 1, steps + 1], [r - 1, c, steps + 1], [r, c - 1, steps + 1]);
  }
  return false;
}
"""


@pytest.fixture
def command(capsys, monkeypatch):
    def run(*words, given=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(given.encode()))))
        status = main([*map(str, words), "--lang", "en"])
        out, errors = capsys.readouterr()
        return status, json.loads(out) if "--json" in words and out else out + errors

    return run


@pytest.fixture
def file(tmp_path):
    def written(name, text, encoding="utf-8"):
        if tool := _TOOLS.get((tmp_path / name).suffix):
            need_program(tool)
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return written


def test_a_failed_check_says_where_the_search_goes_wrong_and_how_to_see_it(command, tmp_path):
    wrong = saved(tmp_path, "python a-list-that-grows", "<= 100000", "<= max(n, k)")
    status, text = command("check", "baekjoon-1697", wrong)
    assert status == 1
    assert re.search(r"`0 <= y <= max\(n, k\)` was false \(y = 8, .*never reaches 8\.", text)
    assert re.search(r"> +\d \| .*<= max\(n, k\)", text)
    assert "judging by its search and its answers: Never goes past K" in text
    assert f"bfs-lab watch baekjoon-1697 '{wrong}'" in text
    assert f"bfs-lab export baekjoon-1697 --program '{wrong}' -o" in text


def test_solve_gives_the_programs_answer_work_and_difference(command, tmp_path):
    wrong = saved(tmp_path, "python tuples", ", (-1, 0), (0, -1)", "")
    maze = "5 3\n111\n001\n111\n100\n111"
    _, found = command("solve", "baekjoon-2178", "--program", wrong, "--json", given=maze)
    assert (found["answer"], found["work"], found["watched"]) == (0, {"pushes": 5, "pops": 5}, True)
    text = "From (2,2) you tried (3,2), (2,3), but never (2,1), and your search never reaches (2,1)."
    assert found["difference"].pop("lines")[0] == 9
    assert found["difference"] == {"cell": [2, 1], "line": 8, "text": text, "search": "wrong"}
    assert command("solve", "baekjoon-2178", "--program", wrong, given="2 2\n11\n01") == (0, "3\n")


def test_a_pass_has_a_note_on_the_file_but_none_on_a_comment(command, file):
    text = "# 숨바꼭질: 'other.txt'\nimport sys\nsys.stdin = open('input.txt')\n" + _LINE
    status, found = command("check", "baekjoon-1697", file("a.py", text, "cp949"), "--cases", 2, "--json")
    assert (status, found["cases"], len(found["notes"])) == (0, 2, 1)
    assert "opens input.txt." in found["notes"][0]


def test_debugging_prints_are_called_that(command, file):
    _, found = command("check", "baekjoon-1697", file("a.py", "print('start')\n" + _LINE), "--json")
    assert (found["verdict"], found["mistakes"]) == ("wrong-answer", [])
    assert "debugging prints" in found["notes"][0] and "debugging prints" in found["difference"]["text"]
    told = command("check", "baekjoon-1697", file("a.py", "print('start')\n" + _LINE))[1]
    assert told.count("debugging prints") == 1


@pytest.mark.parametrize(
    ("name", "no_route", "wanted"),
    [
        ("a.py", "0", ""),
        ("a.py", "-1", "False"),
        ("a.js", "false", ""),
        ("a.js", "-1", "false"),
        ("a.js", "0", ""),
    ],
)
def test_each_language_has_its_own_idea_of_no_route(command, file, name, no_route, wanted):
    source = STYLES["python the-kata-with-complex-numbers"]["source"] if name == "a.py" else _KATA
    source = file(name, re.sub("return [Ff]alse", f"return {no_route}", source))
    _, found = command("solve", "codewars-path-finder", "--program", source, "--json", given='".W\\nW."')
    assert (found["verdict"] == "pass") == ((name, no_route) in [("a.py", "0"), ("a.js", "false")])
    if wanted:
        assert (
            f"the kata wants {wanted} in this language" in command("check", "codewars-path-finder", source)[1]
        )


@pytest.mark.parametrize(
    ("task", "text", "given", "answer"),
    [
        ("programmers-1844", "const solution = (maps) => maps[0].length;", "[[1,1,1]]", 3),
        (
            "leetcode-200",
            "var numIslands = function (grid) { return +(grid[0][1] === '1'); };",
            '[["0","1"]]',
            1,
        ),
    ],
)
def test_a_javascript_function_gets_the_judges_argument(command, file, task, text, given, answer):
    _, found = command("solve", task, "--program", file("a.js", text), "--json", given=given)
    assert (found["answer"], found["verdict"], found["watched"]) == (answer, "pass", False)


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("a.py", "x = 1\nprint(x", 'File "a.py", line 2'),
        ("a.js", "\nlet let = (", "a.js:2"),
        ("a.txt", "", "not a .py, .java, .cpp or .js file"),
        pytest.param("Mine.java", "class A {\n int x = y; }", "Mine.java:2: error", marks=slow),
        pytest.param("Mine.java", "class A {}", "has no class with", marks=slow),
        pytest.param("a.cpp", "int main() {\n return y; }", "a.cpp:2:", marks=slow),
    ],
)
def test_a_program_that_does_not_build_gets_the_compilers_message(command, file, name, text, told):
    status, said = command("check", "baekjoon-1697", file(name, text))
    assert (status, told in said, "bfs-lab-" in said) == (2, True, False)


@pytest.mark.parametrize(
    "text",
    [
        "n, k = map(int, input().split())\nprint(abs(n - k))",
        "import heapq\nh = [7, 3, 50]\nheapq.heappush(h, 12)\nprint(heapq.heappop(h))",
        _LINE.replace("print(time[k])", "import time\nprint(time.time_ns())"),
    ],
)
def test_a_search_that_cannot_be_trusted_is_not_drawn(command, file, text):
    _, found = command("solve", "baekjoon-1697", "--program", file("a.py", text), "--json", given="5 17")
    assert (found["verdict"], found["watched"]) == ("wrong-answer", False)
    assert found["difference"]["search"] == "unknown"


def test_listening_changes_nothing_that_is_printed(command, file):
    text = STYLES["python tuples"]["source"].replace("while q:", "while q:\n    print(q, type(q), q[0])")
    _, found = command(
        "solve", "baekjoon-2178", "--program", file("a.py", text), "--json", given="2 2\n11\n01"
    )
    assert found["watched"] and found["output"].startswith(
        "deque([(0, 0)]) <class 'collections.deque'> (0, 0)"
    )


@slow
@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        (" and y not in time", "", True),
        ("    if x == k:", "    while len(order) > 500: pass\n    if x == k:", False),
    ],
)
def test_only_a_search_that_queues_places_again_is_said_to_keep_no_visited_set(
    command, file, old, new, named
):
    text = _LINE.replace("time[y] = time[x] + 1", "time.setdefault(y, time[x] + 1)")
    _, found = command(
        "check", "baekjoon-1697", file("a.py", text.replace(old, new)), "--json", "--time-limit", 1
    )
    assert found["verdict"] != "pass"
    assert ("no-visited-set" in found["mistakes"]) == named


@slow
def test_the_search_for_a_cause_ends_with_its_time(command, tmp_path, monkeypatch):
    monkeypatch.setattr(causes, "SECONDS", -1)
    wrong = saved(tmp_path, "python a-list-that-grows", "<= 100000", "<= max(n, k)")
    _, found = command("check", "baekjoon-1697", wrong, "--json")
    assert (found["mistakes"], found["watched"], found["difference"]["line"]) == ([], True, 3)


@slow
def test_export_holds_the_source_as_text_and_never_overwrites_it(command, file, tmp_path):
    source, page = (
        file("a.py", _LINE.replace("<= 100000", "<= max(n, k)") + "# </script><b>"),
        tmp_path / "a.html",
    )
    assert command("export", "baekjoon-1697", "--program", source, "-o", page)[0] == 0
    assert "never reaches" in page.read_text("utf-8") and "</script><b>" not in page.read_text("utf-8")
    for words in (["-o", tmp_path / "a.png"], ["-o", source], ["-o", page, "--solver", "dp"]):
        assert command("export", "baekjoon-1697", "--program", source, *words, given="4 7")[0] == 2


def test_a_board_that_the_judge_cannot_give_is_refused(command, tmp_path):
    source = saved(tmp_path, "python the-kata-with-complex-numbers")
    status, text = command("solve", "maze", "--program", source, "--moves", "8", given="..\n..")
    assert (status, "can't describe this board" in text) == (2, True)


@slow
def test_a_board_past_the_judges_limits_is_shown_with_a_note(command, tmp_path):
    source, page = saved(tmp_path, "python tuples"), tmp_path / "a.html"
    rows = ["1" + "0" * 398 + "1"] * 300
    assert (
        command(
            "export", "baekjoon-2178", "--program", source, "-o", page, given="\n".join(["300 400", *rows])
        )[0]
        == 0
    )
    assert re.search(r'"notes":\["[^"]*Baekjoon 2178', page.read_text("utf-8"))


@pytest.mark.parametrize(("printed", "count"), [("1 3\n1 2", 0), ("DFS: 1 2\nBFS: 1 2", 1)])
def test_only_an_answer_of_another_form_gets_a_note_on_the_form(printed, count):
    assert (
        len([*notes_on(task_for("baekjoon-1260"), (), printed, Wanted(None, (None,), ("1 2\n1 2",)))])
        == count
    )


@pytest.mark.parametrize("missing", ["0", pytest.param("None", marks=slow), pytest.param("''", marks=slow)])
def test_a_cause_is_named_whatever_a_program_prints_for_an_exit_that_it_misses(command, tmp_path, missing):
    (tmp_path / "main.py").write_text(f"""
from collections import deque
n, m = map(int, input().split())
grid, cells, queue = [input() for _ in range(n)], {{(0, 0): 1}}, deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for y, x in (r + 1, c), (r, c + 1):
        if y < n and x < m and grid[y][x] == "1" and (y, x) not in cells:
            cells[y, x] = cells[r, c] + 1
            queue.append((y, x))
print(cells.get((n - 1, m - 1), {missing}))
""")
    status, said = command("check", "baekjoon-2178", tmp_path / "main.py")
    assert status == 1
    assert "Likely cause, judging by its search and its answers: Moves only right and down" in said


def test_a_start_whose_value_was_not_seen_is_not_shown_as_unset(command, file):
    text = """n, m = map(int, input().split())
grid, cells, queue = [input() for _ in range(n)], {(0, 0): 1}, [(0, 0)]
for r, c in queue:
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and grid[y][x] == "1" and (y, x) not in cells:
            cells[y, x] = cells[r, c] + 1 + (y == x)
            queue.append((y, x))
print(cells[n - 1, m - 1])"""
    _, said = command("solve", "baekjoon-2178", "--program", file("a.py", text), given="2 2\n11\n01")
    assert re.search(r"0 \| \? +2 +0 \| 1 +2\n", said) and "“?” is a start" in said


def test_a_search_that_takes_no_step_is_not_read_as_one_of_flat_indices(command, file):
    text = """w = h = 0
def fill(x, y, number):
    seen[y][x] = number
    for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1):
        nx, ny = x + dx, y + dy
        if 0 <= nx < w and 0 <= ny < h and land[ny][nx] and not seen[ny][nx]:
            fill(ny, nx, number)
while (size := [*map(int, input().split())])[0]:
    land, count = [[*map(int, input().split())] for _ in range(size[1])], 0
    seen = [[0] * 50 for _ in range(50)]
    for i in range(size[1]):
        for j in range(size[0]):
            if land[i][j] and not seen[i][j]:
                fill(i, j, count := count + 1)
    print(count)"""
    given = "2 2\n1 0\n0 1\n0 0"
    _, said = command("solve", "baekjoon-4963", "--program", file("a.py", text), given=given)
    assert "`0 <= nx < w` was false (nx = 1, w = 0)" in said


_DAY_PER_POP = """m, n = map(int, input().split())
box = [[*map(int, input().split())] for _ in range(n)]
def spread(queue, gap):
    day = 0
    while queue:
        r, c = queue.pop(0)
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < n and 0 <= x < m and box[y][x] == 0:
                box[y][x] = 1
                queue.append((y, x))
        day += 1
    return day
ripe = [(r, c) for r in range(n) for c in range(m) if box[r][c] == 1]
print(spread(ripe, -1))"""


def test_a_wrong_number_is_traced_into_the_function_that_gave_it(command, file):
    source = file("a.py", _DAY_PER_POP)
    _, found = command("solve", "baekjoon-7576", "--program", source, "--json", given="2 2\n1 0\n0 0")
    assert (found["difference"]["search"], sorted(found["difference"]["lines"][:2])) == ("right", [4, 11])


def test_a_search_that_crashes_on_other_boards_is_not_called_right(command, file):
    source = file("a.py", _DAY_PER_POP.replace("y < n and 0 <= x < m", "y < max(n, m) > x >= 0"))
    _, found = command("solve", "baekjoon-7576", "--program", source, "--json", given="2 2\n1 0\n0 0")
    assert (found["verdict"], found["difference"]["search"]) == ("wrong-answer", "unknown")


def test_a_search_that_queues_only_the_neighbors_of_its_start_is_not_said_to_start_there(command, file):
    text = """def around(r, c):
    for cell in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        queue.append(cell)
while (size := [*map(int, input().split())])[0]:
    land, count, queue = [input().split() for _ in range(size[1])], 0, []
    for i, j in [(i, j) for i in range(size[1]) for j in range(size[0])]:
        if land[i][j] == "1":
            land[i][j], count = "0", count + 1
            around(i, j)
        while queue:
            r, c = queue.pop(0)
            if 0 <= r < size[1] and 0 <= c < size[0] and land[r][c] == "1":
                land[r][c] = "0"
                around(r, c)
    print(count)"""
    source, given = file("a.py", text), "2 2\n0 1\n1 0\n0 0"
    _, found = command("solve", "baekjoon-4963", "--program", source, "--json", given=given)
    assert (found["watched"], found["difference"]["search"]) == (True, "unknown")


def test_true_distances_count_the_ways_past_the_end_of_our_line(command, file):
    text = """n, k = map(int, input().split())
time, queue = {n: 0}, [n]
while k not in time:
    x = queue.pop(0)
    for y in x + 1, x - 1, 2 * x:
        if y >= 0 and y not in time:
            time[y] = time[x] + (y != 2 * x)
            queue.insert(0, y) if y == 2 * x and y < 40 else queue.append(y)
print(time[k])"""
    _, said = command("solve", "baekjoon-13549", "--program", file("a.py", text), given="4 6")
    assert re.search(r" 1 \[ 2\] +1 +0 .* 1 \[ 1\] +1 +0 ", said), said


def test_the_tables_of_several_searches_are_not_shown_as_one(command, file):
    text = """n, m = map(int, input().split())
grid, answers = [input() for _ in range(n)], []
for gap in [(r, c) for r in range(n) for c in range(m) if grid[r][c] == "1"]:
    cells, queue = {(0, 0): 1}, [(0, 0)]
    while queue:
        r, c = queue.pop(0)
        for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= y < n and 0 <= x < m and (grid[y][x] == "0" or (y, x) == gap) and (y, x) not in cells:
                cells[y, x] = cells[r, c] + 1
                queue.append((y, x))
    answers.append(cells.get((n - 1, m - 1), -1))
print(max(answers, default=n + m - 1))"""
    _, said = command("solve", "baekjoon-2206", "--program", file("a.py", text), given="2 5\n01000\n01010")
    assert "gives “8”" in said and "True distances" not in said


@slow
def test_a_mistake_that_gives_the_right_answer_is_no_cause_of_a_wrong_one(command, file):
    text = """def solution(maps):
    queue = [(0, 0, 1)]
    while queue:
        r, c, cells = queue.pop(0)
        if (r, c) == (len(maps) - 1, len(maps[0]) - 1):
            return cells
        if maps[r][c]:
            maps[r][c] = 0
            for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                if 0 <= y < len(maps) and 0 <= x < len(maps[0]) and maps[y][x]:
                    queue.append((y, x, cells + 1))
    return 0"""
    _, found = command("check", "programmers-1844", file("a.py", text), "--json")
    assert (found["expected"], found["got"], found["mistakes"]) == (-1, 0, [])


def test_layers_that_javascript_walks_by_an_index_are_followed(command, file):
    text = """const [n, k] = require("fs").readFileSync(0, "utf8").split(" ").map(Number), time = {[n]: 0};
    for (let layer = [n]; time[k] === undefined; ) {
      const next = [];
      for (let i = 0; i < layer.length; i++)
        for (const y of [layer[i] - 1, layer[i] + 1, 2 * layer[i]])
          if (y >= 0 && y <= Math.max(n, k) && !(y in time)) time[y] = time[layer[i]] + 1, next.push(y);
      layer = [...next];
    }
    console.log(time[k]);"""
    _, found = command("solve", "baekjoon-1697", "--program", file("a.js", text), "--json", given="4 7")
    assert (found["difference"]["search"], found["difference"]["lines"][0]) == ("wrong", 6)
