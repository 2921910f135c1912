"""Programs on other compilers than Debian's own, and with the names that LeetCode has ready."""

import os
import re
from pathlib import Path

import pytest

from bfslab.programs.building import from_file
from bfslab.programs.building.java import Java
from bfslab.programs.execution import Execution
from solvers import InputError
from tests.following.styles import follower_of
from tests.needs import lacking, need_program
from tests.test_own_files import PROGRAMS

slow = pytest.mark.slow
TASK = "baekjoon-1697"
CPP = """#include <bits/stdc++.h>
using namespace std;
#ifndef _LIBCPP_VERSION
#error not libc++
#endif
int main() {
    int n, k;
    cin >> n >> k;
    map<int, int> time{{n, 0}};
    queue<int> todo;
    for (todo.push(n); !todo.empty(); todo.pop())
        for (int x = todo.front(); int y : {x - 1, x + 1, 2 * x})
            if (0 <= y && y <= max(n, k) && time.emplace(y, time[x] + 1).second) todo.push(y);
    cout << time[k];
}"""
JAVA = """import java.util.*;
HEAD {
    Scanner given = new Scanner(System.in);
    int n = given.nextInt(), k = given.nextInt();
    Map<Integer, Integer> time = new HashMap<>(Map.of(n, 0));
    List<Integer> todo = new ArrayList<>();
    todo.addLast(n);
    while (!todo.isEmpty()) {
        int x = todo.removeFirst();
        for (int y : new int[] {x - 1, x + 1, 2 * x})
            if (0 <= y && y <= Math.max(n, k) && time.putIfAbsent(y, time.get(x) + 1) == null) todo.add(y);
    }
    System.out.println(time.get(k));
}"""
LEETCODE = """class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        assert copy.deepcopy(grid) == deepcopy(grid) and operator.add(1, 1) == add(1, 1) == isqrt(4)
        assert re.match("a", string.ascii_letters) and random.random() < inf and maxsize > comb(4, 2)
        assert bisect.bisect_left([1], 1) == bisect_left([1], 1) and pow(2, 3, 5) == 3 and Counter("a")["a"]
        return len(json.dumps(grid)) and mean([1])
"""


def saved(folder, name, text):
    (folder / name).write_text(text, "utf-8")
    return folder / name


def new_jdk():
    for home in (Path(os.environ.get("JAVA_HOME", "")), *sorted(Path("/usr/lib/jvm").glob("*"))):
        release = (home / "release").read_text() if any(home.glob("bin/javac*")) else ""
        if re.search(r'JAVA_VERSION="(2[1-9]|[3-9][0-9])', release):
            return home
    return lacking("there is no JDK 21 or newer, in JAVA_HOME or in /usr/lib/jvm")


def wrong_step(file):
    """Each program here stays below K, and so misses the way from 4 to 7 by 8."""
    follower = follower_of(TASK, file, time_limit=60)
    run = follower.run_on(follower.task.given_in("4 7"))
    return run.answer, run.unfollowed, run.difference.place


@slow
def test_cxx_names_the_compiler_and_libcxx_gets_gccs_header(tmp_path, monkeypatch):
    need_program("clang++")
    monkeypatch.setenv("CXX", "clang++ -stdlib=libc++")
    assert wrong_step(saved(tmp_path, "a.cpp", CPP)) == (3, "", 8)
    own = saved(tmp_path, "output.txt", "mine")
    file = saved(tmp_path, "b.cpp", PROGRAMS["streams.cpp"].replace("HOME", tmp_path.as_posix()))
    assert (from_file(TASK, file, tmp_path)[1].run("3 17", 60).output, own.read_text()) == ("17", "mine")


@pytest.mark.parametrize("name", ["no-such-compiler -O2", "'"])
def test_a_cxx_that_is_not_there_is_named(tmp_path, monkeypatch, name):
    monkeypatch.setenv("CXX", name)
    with pytest.raises(InputError) as refusal:
        from_file(TASK, saved(tmp_path, "a.cpp", CPP), tmp_path)
    assert refusal.value.message.key == "check.error.no_cxx"


@slow
@pytest.mark.parametrize(
    "text",
    [JAVA.replace("HEAD", "void main()"), JAVA.replace("HEAD", "class A { void main(String[] a)") + "}"],
)
def test_a_new_java_runs_an_instance_main_and_its_list_is_followed(tmp_path, monkeypatch, text):
    monkeypatch.setenv("PATH", f"{new_jdk() / 'bin'}{os.pathsep}{os.environ['PATH']}")
    assert wrong_step(saved(tmp_path, "My main.java", text)) == (3, "", 8)


def test_an_instance_main_is_refused_by_java_17_and_is_a_preview_in_21(tmp_path, monkeypatch):
    def built_by(version):
        told = Execution(0, None, f"javac {version}.0.2", "", 0)
        monkeypatch.setattr("bfslab.programs.building.java.execute", lambda *_: told)
        return from_file(TASK, saved(tmp_path, "a.java", "void main() {}"), tmp_path)[1].command(False)

    monkeypatch.setattr(Java, "tool", lambda _, name: name)
    monkeypatch.setattr(Java, "compile", lambda _, __, place: (place / "Main.class").write_bytes(b"\0\4main"))
    assert ["--enable-preview" in built_by(version) for version in (21, 24, 25)] == [True, True, False]
    with pytest.raises(InputError) as refusal:
        built_by(17)
    assert refusal.value.message.key == "check.error.old_java"


def test_a_leetcode_solution_has_the_judges_names_whatever_lies_beside_it(tmp_path):
    saved(tmp_path, "random.py", "raise SystemExit('a neighbor was run')")
    _, program = from_file("leetcode-200", saved(tmp_path, "a.py", LEETCODE), tmp_path)
    ended = program.run('[["1"]]', 60)
    assert (ended.output, ended.errors) == ("1\n", "")
