"""Seas in the forms that people write, and the damage that must not pass."""

import pytest

from solvers import read
from solvers.shark.puzzle import Sea
from tests.reading.helpers import assert_refused, worded

ROWS = "1 0 4\n0 9 0\n2 6 0\n"


@pytest.mark.parametrize(
    "text",
    [
        *(f"{size}\n{ROWS}" for size in ("3", "3 3", "N = 3", "3.0", "３", "Baekjoon 16236\n3", "반례 1\n3")),
        *(f"{title}\n{ROWS}" for title in ("Sample 3", "Exported: 2024-01-09 10:30", "아기 상어 (Gold 3)")),
        f"입력\n0: 빈 칸\n9: 아기 상어\n출력\n시간을 출력한다.\n예제 입력 1\n3\n{ROWS}예제 출력 1\n2\n출처",
        f"3\n{ROWS}\n답: 2",
        "예제 입력 1 복사 3 1 0 4 0 9 0 2 6 0 예제 출력 1 복사 2",
        "104\n090\n260",
        "1 0 4 0 9 0 2 6 0",
        "3\n1 0 4 0 9 0 2 6 0",
        "3\n1\n0\n4\n0\n9\n0\n2\n6\n0",
        "3 104 090 260",
        "3,1,0,4,0,9,0,2,6,0",
        "3 / 1 0 4 / 0 9 0 / 2 6 0",
        "1,0,4;0,9,0;2,6,0",
        "3\n1, 0, 4\n0, 9, 0\n2, 6, 0",
        "3;;\n1,0;0,0;4,0\n0;9;0\n2;6;0",
        "1.000000000000000000e+00 0.0 4.0\n0e0 9E+00 0\n2. +6 0",
        "Report,,,\n,,,\n1,0,4,\n0,9,0,\n,,,\n2,6,0,\n,,,",
        "Report,,\n,,\n1,,4\n,9,\n2,6,\n,,\n",
        "3,,\n1,,4\n,9,\n2,6,",
        "3\n1\t\t4\n\t9\n2\t6",
        "1,0,4\n,9,0\n2,6,",
        '"3","",""\n"1","0","4"\n"0","9","0"\n"2","6","0"',
        '"1.0","0.0","4.0"\n"0.0","9.0","0.0"\n"2.0","6.0","0.0"',
        ",0,1,2\n0,1,0,4\n1,0,9,0\n2,2,6,0",
        "0,1,2\n1,0,4\n0,9,0\n2,6,0",
        "A,B,C\n1,0,4\n0,9,0\n2,6,0",
        "| 1 | 0 | 4 |\n|:-:|:-:|:-:|\n| 0 | 9 | 0 |\n| 2 | 6 | 0 |",
        "n = 3\nboard = [[1, 0, 4], [0, 9, 0], [2, 6, 0],]",
        '// a sea\n{"n": 3, "sea": [["1","0","4"],["0","9","0"],["2","6","0"]]}',
        "[\n [\n  1,\n  0,\n  4\n ],\n [\n  0,\n  9,\n  0\n ],\n [\n  2,\n  6,\n  0\n ]\n]",
        "listOf(intArrayOf(1,0,4), intArrayOf(0,9,0), intArrayOf(2,6,0))",
        'sys.stdin = io.StringIO("3\\n1 0 4\\n0 9 0\\n2 6 0\\n")',
        '["3", "1 0 4", "0 9 0", "2 6 0"]',
    ],
)
def test_forms_of_one_sea(text):
    assert worded(read("shark", text)).puzzle == Sea(((1, 0, 4), (0, 9, 0), (2, 6, 0)))


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("9", ((9,),)),
        ("1\n9", ((9,),)),
        ("10\n09", ((1, 0), (0, 9))),
        ("2 2\n9 0", ((2, 2), (9, 0))),
        ("2 2\n9 0\n0 1", ((9, 0), (0, 1))),
        ("3,,\n,9,\n,,1", ((3, 0, 0), (0, 9, 0), (0, 0, 1))),
        (",,\n,9,\n,,", ((0, 0, 0), (0, 9, 0), (0, 0, 0))),
        ("2,,\n9,1,\n1,1,", ((9, 1), (1, 1))),
        ("Sheet1\n9,0\n0,1", ((9, 0), (0, 1))),
        ("9,\n,", ((9, 0), (0, 0))),
        ("9,,\n,,\n,,", ((9, 0, 0), (0, 0, 0), (0, 0, 0))),
    ],
)
def test_close_calls(text, rows):
    assert worded(read("shark", text)).puzzle == Sea(rows)


@pytest.mark.parametrize(
    ("text", "key", "fragment"),
    [
        ("2\n" + ROWS, "size.rows", "says 2"),
        ("3,,\n1,0,4\n0,9,0", "size.rows", "2 rows"),
        ("12", "sea.value", "12"),
        ("0\n9", "sea.size", "64"),
        ("65\n9", "sea.size", "64"),
        ("3 1 0 4 0 9 0 2 6", "sea.count", "not 8"),
        ("9 0 1 0 2", "sea.no_square", "5"),
        ("1 0 4\n0 9 0", "sea.not_square", "2 rows of 3"),
        ("3\n1 0 4 0\n9 0\n2 6 0", "row.long", "line 2"),
        ("3\n1 0 4\n0 9 0\n2 6", "row.short", "line 4"),
        ("3\n1 04\n0 9 0\n2 6 0", "sea.value", "“04” at line 2, column 3"),
        ("3\n1 0 4\n0 9 O\n2 6 0", "sea.value", "line 3, column 5"),
        ("3\n1 0 4\n0 9 -1\n2 6 0", "sea.value", "“-1”"),
        ("3\n1 0 4\n0 9 1.5\n2 6 0", "sea.value", "“1.5”"),
        ("NaN,0,4\n0,9,0\n2,6,0", "sea.value", "“NaN” at line 1, column 1"),
        ("about 1,0,4\n0,9,0\n2,6,0", "sea.value", "line 1"),
        ("[[1,0],\n [9,null]]", "sea.value", "line 2, column 5"),
        ("2 1 0 9 7", "sea.value", "line 1, column 9"),
        ("2\n9 0\n0 1²", "sea.value", "“1²”"),
    ],
)
def test_damage_is_named(text, key, fragment):
    assert_refused("shark", text, key, fragment)
