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
}
