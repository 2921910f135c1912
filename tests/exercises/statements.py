"""Whether a text is a legal input, by the judges' statements and not by our readers."""

import json
import re

from tests.programs.exercises import route_cells


def sized(text, cell, least, most, gap="", order=1):
    header, *rows = text.split("\n")[:-1]
    height, width = ([*map(int, header.split(" "))] * 2)[:2][::order]
    assert least <= min(height, width) and max(height, width) <= most and len(rows) == height
    assert all(re.fullmatch(gap.join([cell] * width), row) for row in rows)
    return rows


def listed(text, values, most):
    rows = json.loads(text)
    assert 1 <= len(rows) <= most and 1 <= len(rows[0]) <= most
    assert all(len(row) == len(rows[0]) and set(row) <= values for row in rows)
    return rows


def edges(text, header, most):
    sizes = re.match(header, text)
    n, m, *start = map(int, sizes.groups())
    pairs = text[sizes.end() :].splitlines()
    assert 1 <= n <= most and len(pairs) == m and all(re.fullmatch(r"\d+ \d+", pair) for pair in pairs)
    assert all(1 <= int(vertex) <= n for vertex in [*start, *" ".join(pairs).split()])
    return m


def corners(rows):
    return {rows[0][0], rows[-1][-1]}


def kata(text):
    rows = json.loads(text).split("\n")
    return corners(rows) == {"."} and all(re.fullmatch(f"[.W]{{{len(rows)}}}", row) for row in rows)


def chase(text):
    return re.fullmatch(r"\d+ \d+\n", text) and max(map(int, text.split())) <= 100_000


def ladder(text, letters, fewest, most):
    begin, end, words = json.loads(text)
    assert begin != end and len(begin) in letters and fewest <= len(words) == len({*words}) <= most
    return all(re.fullmatch(f"[a-z]{{{len(begin)}}}", word) for word in (begin, end, *words))


def lock(text):
    dead, target = json.loads(text)
    assert 1 <= len(dead) <= 500 and target not in dead
    return all(re.fullmatch("[0-9]{4}", code) for code in (target, *dead))


def nine_tiles(text):
    return re.fullmatch(r"(\d \d \d\n){3}", text) and sorted(text.split()) == [*"012345678"]


def cases(text, length, least=1, most=10**9):
    """`length` gives a case's number of lines from the numbers on its first."""
    count, *lines = text.split("\n")[:-1]
    found = []
    while lines:
        size = length(*map(int, lines[0].split(" ")))
        found.append("\n".join(lines[:size]) + "\n")
        del lines[:size]
    assert least <= len(found) == int(count) <= most
    return found


def field(text):
    (m, n, k), *places = (tuple(map(int, line.split(" "))) for line in text.splitlines())
    return max(m, n) <= 50 and 1 <= k == len({*places}) and all(0 <= x < m and 0 <= y < n for x, y in places)


def charts(text):
    assert text.endswith("\n0 0\n")
    lines = text.splitlines(keepends=True)[:-1]
    while lines:
        size = 1 + int(lines[0].split(" ")[1])
        sized("".join(lines[:size]), "[01]", 1, 50, " ", -1)
        del lines[:size]
    return True


def knight(text):
    side, *numbers = map(int, re.fullmatch(r"(\d+)\n(\d+) (\d+)\n(\d+) (\d+)\n", text).groups())
    return 4 <= side <= 300 and max(numbers) < side


def has_one_of_each(rows, symbols):
    return all("".join(rows).count(symbol) == 1 for symbol in symbols)


def ends_of(text):
    return [frozenset(line.split()) for line in text.splitlines()[1:]]


def simple_graph(text):
    return edges(text, r"(\d+) (\d+)\n", 1000) == len({pair for pair in ends_of(text) if len(pair) == 2})


def loopless_graph(text):
    return 1 <= edges(text, r"(\d+) (\d+)\n", 20_000) <= 200_000 and {*map(len, ends_of(text))} == {2}


def matrix(text):
    cells = [cell for row in listed(text, {0, 1}, 10_000) for cell in row]
    return len(cells) <= 10_000 and 0 in cells


def courses(text):
    count, pairs = json.loads(text)
    assert 1 <= count <= 2000 and len({*map(tuple, pairs)}) == len(pairs) <= 5000
    return all(0 <= a < count and 0 <= b < count for a, b in pairs)


IS_LEGAL = {
    "codewars-path-finder": kata,
    "baekjoon-2178": lambda text: route_cells(sized(text, "[01]", 2, 100), "1") > 0,
    "programmers-1844": lambda text: corners(listed(text, {0, 1}, 100)) == {1} and text.strip() != "[[1]]",
    "leetcode-1091": lambda text: len(rows := listed(text, {0, 1}, 100)) == len(rows[0]),
    "baekjoon-2206": lambda text: corners(sized(text, "[01]", 1, 1000)) == {"0"},
    "baekjoon-1697": chase,
    "baekjoon-13549": chase,
    "baekjoon-12851": chase,
    "baekjoon-16236": lambda text: "".join(sized(text, "[0-69]", 2, 20, " ")).count("9") == 1,
    "baekjoon-2667": lambda text: sized(text, "[01]", 5, 25) and text.split("\n")[0].isdigit(),
    "leetcode-200": lambda text: listed(text, {"0", "1"}, 300),
    "baekjoon-7576": lambda text: {"0", "1"} & {*" ".join(sized(text, "(-1|0|1)", 2, 1000, " ", -1)).split()},
    "leetcode-994": lambda text: listed(text, {0, 1, 2}, 10),
    "baekjoon-4179": lambda text: "".join(sized(text, "[#.JF]", 1, 1000)).count("J") == 1,
    "baekjoon-1260": lambda text: 1 <= edges(text, r"(\d+) (\d+) (\d+)\n", 1000) <= 10_000,
    "baekjoon-2606": lambda text: edges(text, r"(\d+)\n(\d+)\n", 100) >= 0,
    "programmers-43163": lambda text: ladder(text, range(3, 11), 3, 50),
    "leetcode-127": lambda text: ladder(text, range(1, 11), 1, 5000),
    "leetcode-752": lock,
    "baekjoon-1525": nine_tiles,
    "baekjoon-1012": lambda text: all(map(field, cases(text, lambda m, n, k: 1 + k))),
    "baekjoon-4963": charts,
    "baekjoon-1926": lambda text: sized(text, "[01]", 1, 500, " "),
    "baekjoon-7562": lambda text: all(map(knight, cases(text, lambda side: 3))),
    "cses-1193": lambda text: has_one_of_each(sized(text, "[.#AB]", 1, 1000), "AB"),
    "baekjoon-5427": lambda text: all(
        has_one_of_each(sized(each, "[.#@*]", 1, 1000, order=-1), "@")
        for each in cases(text, lambda w, h: 1 + h, most=100)
    ),
    "leetcode-542": matrix,
    "baekjoon-13913": chase,
    "baekjoon-11724": simple_graph,
    "baekjoon-1707": lambda text: all(map(loopless_graph, cases(text, lambda v, e: 1 + e, 2, 5))),
    "leetcode-207": courses,
}
