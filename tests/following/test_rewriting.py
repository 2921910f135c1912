"""The listening copy of Java, C++ and JavaScript behaves as the program does, and tells what it did."""

import tomllib
from pathlib import Path

import pytest

from bfslab.programs.building import cpp, from_file
from bfslab.programs.following.record import Record
from bfslab.programs.heard.events import Window
from tests.needs import need_program

pytestmark = pytest.mark.slow
PROGRAMS = tomllib.loads(Path(__file__).with_name("rewriting.toml").read_text("utf-8"))
CLANG = "clang++ -stdlib=libc++"
_TOOLS = {".java": "javac", ".cpp": "g++", ".js": "node", ".mjs": "node"}


@pytest.fixture
def built(tmp_path, monkeypatch):
    def build(name, text, task="baekjoon-1697", compiler=""):
        need_program(compiler.partition(" ")[0] or _TOOLS[Path(name).suffix])
        monkeypatch.setenv("CXX", compiler)
        (tmp_path / name).write_text(text, "utf-8")
        (tmp_path / "build").mkdir()
        return from_file(task, tmp_path / name, tmp_path / "build")[1]

    return build


def events_in(heard):
    return Record(heard, [], Window()).events


def told(program, heard):
    """Each site that was heard, by its name, by its text and by neither."""
    for line in heard.splitlines():
        if line.startswith("@"):
            _, number, *value = line.split()
            site = program.sites[int(number)]
            for called in (f" {site.name}", f" {site.text}", ""):
                yield f"{site.kind} {site.line}{called} = {' '.join(value)}"


@pytest.mark.parametrize(("name", "compiler"), [*((name, "") for name in PROGRAMS), ("macros.cpp", CLANG)])
def test_the_copy_prints_the_same_and_tells_of_each_thing_at_its_line(built, name, compiler):
    program = built(name, PROGRAMS[name]["source"], compiler=compiler)
    plain, listening = (program.run("5 7\n", 60, window) for window in (None, Window()))
    assert (plain.status, plain.output) == (listening.status, listening.output) == (0, "2\n")
    assert {*PROGRAMS[name]["heard"]} - {*told(program, listening.heard)} == set()
    events = {
        " ".join(map(str, (each.sign, each.line, *each.numbers))) for each in events_in(listening.heard)
    }
    assert {*PROGRAMS[name]["queues"]} - events == set()

    kinds = [site.kind for site in program.sites]
    kept = tuple(number for number, kind in enumerate(kinds) if kind == "enter")
    narrow = program.run("5 7\n", 60, Window(most=3, first=5, each=1, kept=kept)).heard.splitlines()
    others = [line.split()[1] for line in narrow[3:] if line.startswith("@")]
    assert all(not line.startswith("@") or int(line.split()[1]) in kept for line in narrow[:3])
    assert len({*others}) == len(narrow) - 3 > 0


def test_a_site_that_does_not_compile_costs_only_the_sites(built):
    text = """#include <queue>
    struct { int bits : 4; } packed;
    int main() { std::queue<int> q; q.push(5); return packed.bits > 0; }"""
    program = built("a.cpp", text)
    assert (program.run("", 60, Window()).heard, program.sites) == ("+ 0 3 0 5\n", [])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.js", "const q = [];\nq.push(5);\nif (q.length) process.exit(3);"),
        (
            "a.cpp",
            "#include <cstdlib>\n#include <queue>\nint main() { std::queue<int> q; q.push(5); exit(3); }",
        ),
        (
            "A.java",
            "class A { public static void main(String[] a) {\n"
            "var q = new java.util.ArrayDeque<Integer>(); q.add(5);\nSystem.exit(3); } }",
        ),
    ],
)
def test_an_exit_is_heard_at_its_line(built, name, text):
    program = built(name, text)
    ended = program.run("", 60, Window())
    assert (ended.status, [event.numbers for event in events_in(ended.heard)]) == (3, [(5,)])
    assert "exit 3 = 3" in told(program, ended.heard)


_CRASHES = """#include <queue>
int down(int depth) {
    return depth < 0 ? 0 : down(depth + 1) % 7 + down(depth + 2);
}
int main() { std::queue<int> q; q.push(5);
    return down(0);
}"""


def test_a_crash_in_cpp_gets_the_line_of_the_last_site_where_no_sanitizer_is(built, monkeypatch):
    monkeypatch.setattr(cpp, "_SANITIZING", ("-fsanitize=nothing",))
    ended = built("a.cpp", _CRASHES).run("", 60, Window())
    assert (ended.status < 0, len(events_in(ended.heard))) == (True, 1)
    assert ended.errors in ("a.cpp:2\n", "a.cpp:3\n")


_SOLUTION = """class Solution {
    static const int LAND = '1';
public:
    int numIslands(const vector<vector<char>>& grid) const { cout << "a note"; return grid[0][1] == LAND; }
};
int main() { return Solution().numIslands({}); }"""


@pytest.mark.parametrize(
    ("task", "text", "given", "answer", "compiler"),
    [
        ("leetcode-200", _SOLUTION, '[["0","1"]]', "1", CLANG),
        (
            "programmers-1844",
            "#include <vector>\n#define int long long\n"
            "int solution(std::vector<std::vector<signed>> maps) { return -maps[1][0]; }",
            "[[1,0],[7,1]]",
            "-7",
            "",
        ),
        (
            "codewars-path-finder",
            "#include <string>\nint path_finder(std::string maze) { return maze.find('\\n'); }",
            '".W\\n.."',
            "2",
            "",
        ),
        (
            "programmers-1844",
            "#include <cstdio>\nint solution(int a) { return a; }\n"
            'int main() { printf("%d", solution(getchar())); }',
            "[[1]]",
            "91",
            "",
        ),
    ],
)
def test_a_cpp_function_is_called_as_the_judge_calls_it(built, task, text, given, answer, compiler):
    ended = built("a.cpp", text, task, compiler).run(given + "\n", 60)
    assert (ended.status, ended.output.strip(), ended.errors) == (0, answer, "a note" * ("note" in text))


def test_a_cpp_function_may_take_several_arguments_and_give_any_json(built):
    text = """#include <string>
    #include <vector>
    using namespace std;
    vector<vector<string>> solution(long long n, vector<string>& words, string last) {
        return {{to_string(n), words[1]}, {}, {last}};
    }
    int main() { return bfs_lab::call(3, solution); }"""
    program = built(
        "a.cpp", f'#include "{cpp.HARNESS}/caller.hpp"\n#include "{cpp.HARNESS}/caller.cpp"\n{text}'
    )
    assert program.run('[-5000000000,["a","b,]"],"\\"c\\n"]\n', 60).output == (
        '[["-5000000000", "b,]"], [], ["\\u0022c\\u000a"]]\n'
    )
