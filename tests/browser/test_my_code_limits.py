"""Programs that go wrong in the browser's Python, and what they can't do there."""

import json
import re

import pytest
from playwright.sync_api import expect

from bfslab.cli import main
from tests.browser.desk import Desk, sees_that_code_is_held
from tests.programs.slips import FOLDER, SLIPS
from tests.test_other_tools import LEETCODE

ANSWER = "print(2)"  # for the input below

EXERCISES = {
    "maze.py": "codewars-path-finder",
    "hide_and_seek.py": "baekjoon-1697",
    "shark.py": "baekjoon-16236",
}
HABITS = [
    "print(len(open(0).read().split()))",
    "import sys\nsys.stdin = open('data/in.txt')\nprint(len(input().split()))",
    "import os\nat = os.path.dirname(__file__)\n"
    "words = open(os.path.join(at, 'a', 'input.txt')).read().split()\n"
    "open(os.path.join(at, 'output.txt'), 'w').write(str(len(words)))",
    "import os\nos.write(1, b'%d' % len(os.read(0, 99).split()))",
    "import atexit, io, os, sys\nsys.stdout = kept = io.StringIO()\n"
    "atexit.register(lambda: os.write(1, kept.getvalue().encode()))\nprint(2)",
    "import sys\nprint(len(sys.stdin.buffer.readline().split()))\nsys.stdout.close()\nexit()",
    "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(2)).start()",
    "import sys\nsys.setrecursionlimit(10**6)\n"
    "f = lambda n: n and f(n - 1) + 1\nprint(f(200_000) // 100_000)",
    "\ufeff이름 = '둘'\nif __name__ == '__main__':\n    print(len(이름 * 2))",
]
SPOILER = """import builtins, collections, json, math, os, sys
print(2)
open("left", "w").close()
builtins.mark = collections.deque = json.loads = math.inf = builtins.print = builtins.len = 0
sys.setrecursionlimit(70)
os.chdir("/")
os.close(0)"""
WITNESS = """import builtins, collections, math, os
f = lambda n: n and f(n - 1)
assert not (hasattr(builtins, "mark") or os.path.exists("left") or f(900))
print(len(collections.deque([math.inf / math.inf, input()])))"""


@pytest.fixture
def desk(lab):
    opened = Desk(lab).open("baekjoon-1697")
    opened.input.fill("4 7")
    return opened


def test_the_habits_of_judges_programs_work_and_no_run_spoils_the_next(desk):
    for text in (*HABITS, SPOILER, WITNESS):
        assert desk.run(text) == "pass", (text, desk.printed.inner_text(), desk.verdict.inner_text())
    assert desk.choose("leetcode-200").run(LEETCODE, '[["1"]]') == "pass", desk.verdict.inner_text()


def test_what_cannot_run_says_why(desk):
    assert desk.check("n, k = map(int, input().split())\n\ndef f():\n    return [][n]\nf()") == "crash"
    expect(desk.faulty).to_have_text("return [][n]")
    expect(desk.verdict).to_contain_text(re.compile("line 4.*IndexError"))
    others = {
        "Main.java": (FOLDER / "Main.java").read_text("utf-8"),
        "main.cpp": "#include <queue>\nusing namespace std;\nint main() {}",
        "main.js": "const n = 1;\nconsole.log(n);",
    }
    for file, text in others.items():
        assert desk.check(text) is None
        expect(desk.verdict).to_contain_text(f"bfs-lab watch baekjoon-1697 {file}")
    assert desk.run(ANSWER, "4") is None
    expect(desk.verdict).to_contain_text("should hold just N K")
    assert desk.run("import numpy", "4 7") == "crash"
    expect(desk.verdict).to_contain_text("standard library")
    assert desk.choose("leetcode-200").check("def islands(grid):\n    return 1") == "wrong-answer"
    expect(desk.verdict).to_contain_text("a function named numIslands")


def test_runaways_are_stopped_and_the_next_run_works(desk):
    runaways = [
        ("x = 0\nwhile True: x += 1", {"time-out"}, "at line 2"),
        ("while True:\n    print('x' * 5000)", {"output-limit"}, "printing too much"),
        ("kept = []\nwhile True:\n    kept.append(bytes(10**7))", {"memory-limit"}, "too much memory"),
        (
            "kept = []\nwhile True: kept.append((0,) * len(kept[:1]) * 90)",
            {"memory-limit", "time-out"},
            "Look for",
        ),
        ("sum(range(10**15))", {"time-out"}, "started again"),
        ("import os\nos._exit(3)", {None}, "started again"),
    ]
    for text, verdicts, words in runaways:
        assert desk.run(text) in verdicts, (text, desk.verdict.inner_text())
        expect(desk.verdict).to_contain_text(words)
        assert desk.run(ANSWER) == "pass", text


def test_a_check_is_ended_by_stop_and_by_another_press(desk):
    def begin_endless_check():
        desk.source.fill("while True: pass")
        desk.page.get_by_test_id("run").click()
        expect(desk.page.get_by_test_id("progress")).to_contain_text("cases passed")

    begin_endless_check()
    assert desk.press("stop") is None
    expect(desk.verdict).to_contain_text("Stopped")
    begin_endless_check()
    assert desk.check("if") == "crash"
    assert desk.run(ANSWER, "4 7") == "pass"


def test_the_worker_reaches_neither_our_server_nor_another(desk, app_url):
    sees_that_code_is_held(desk, f"{app_url}/_stcore/health")


@pytest.mark.parametrize("file", EXERCISES)
def test_the_programs_of_the_check_tests_get_the_same_verdicts(file, lab, tmp_path, capsys):
    desk, right = Desk(lab).open(EXERCISES[file]), (FOLDER / file).read_text("utf-8")
    assert desk.check(right) == "pass"
    for name, slip in SLIPS.items():
        if slip.file != file:
            continue
        path = slip.command(tmp_path)[-1]
        main(["check", EXERCISES[file], path, "--json", "--lang", "en"])
        there, here = json.loads(capsys.readouterr().out), desk.check(right.replace(slip.old, slip.new))
        # Which limit a flood meets first depends on the machine.
        assert here == there["verdict"] or {here, there["verdict"]} == {"time-out", "memory-limit"}, name
        if here in ("wrong-answer", "crash") and there["fully_shrunk"]:
            told = desk.verdict.inner_text()
            assert f"on case {there['cases']}" in told, name
            if "A smaller failing input may exist" not in told:
                assert desk.input.input_value() == there["input"], name
                assert not there["difference"] or there["difference"]["text"] in told, name
