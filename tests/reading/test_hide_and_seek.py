"""N and K in the forms that people write, and the damage that must not pass."""

import pytest

from solvers import read
from solvers.hide_and_seek.puzzle import Chase
from tests.reading.helpers import assert_refused, note_keys, worded


@pytest.mark.parametrize(
    "text",
    [
        *(
            "6 2300",
            "6\t2300",
            "6;2300",
            "6, 2300",
            "6,2300,",
            "6，２３００",
            "6 -> 2300",
            "6 → 2300",
            "6 / 2300",
        ),
        *("6 2,300", "6,2,300", '6,"2,300"', "6 2_300", "6.0 2300.0", "6e0 2.3E+03", "+6 2300", "06 2300"),
        *("(6, 2300)", "[6, 2300]", "[[6, 2300]]", '"6 2300\\n"', "`6 2300`", "solve(6, 2300);", "> 6 2300"),
        *(
            "N = 6\nK = 2300",
            "K=2300,N=6",
            "n6 k2300",
            "k, n = 2300, 6",
            "K=2300 6",
            "2300, N=6",
            "N\n6\nK\n2300",
        ),
        *("int n = 6, k = 2300;", '{"k": 2300, "n": 6}', "from 6 to 2300", "target: 2300\nstart: 6"),
        *(
            "수빈 6, 동생 2300",
            "동생은 2300, 수빈이는 6",
            "N: 6 and K: 2,300",
            "6 2300 # the sample",
            "6 2300 // 11",
        ),
        *("K,N\n2300,6", "K,2300\nN,6", '"N","K"\n"6","2300"', "N,K,answer\n6,2300,11", ",N,K\n0,6,2300"),
        *('id,K,N\n1,"2,300",6', "| K | N |\n|---|---|\n| 2300 | 6 |", "N K answer\n6 2300 11"),
        *("K,N,note\n2300,6,\n", "K (goal),N (start)\n2300,6", "K value,N value\n2300,6"),
        *("Sample Input 1\n6 2300\nSample Output 1\n11", "Input: 6 2300\nOutput: 11", "#1\n6 2300"),
        *(
            "1697번: 숨바꼭질\n6 2300",
            "Problem 1697, part 2\n=====\n6 2300",
            "```\n6 2300\n```\n```\n11\n```",
        ),
        "예제 입력 1 복사 6 2300 예제 출력 1 복사 11",
        "시간 제한\t메모리 제한\t제출\n2 초\t128 MB\t1234\t567\n"
        "입력\nN(0 ≤ N ≤ 100,000)과 K가 주어진다.\n예제 입력 1\n6 2300",
    ],
)
def test_forms_of_one_chase(text):
    assert worded(read("hide-and-seek", text)).puzzle == Chase(6, 2300)


@pytest.mark.parametrize(
    ("text", "chase", "notes"),
    [
        ("6,230", Chase(6, 230), ["chase.comma"]),
        ("6,230 4", Chase(6230, 4), ["chase.thousands"]),
        ("100,000,7", Chase(100_000, 7), ["chase.comma"]),
        ("Goal\n1 2", Chase(1, 2), []),
        ("K=1 N=2", Chase(2, 1), ["chase.k_first"]),
        ("K(1) N(2)", Chase(2, 1), ["chase.k_first"]),
        ("0,0", Chase(0, 0), []),
        ("0 1,000,000", Chase(0, 1_000_000), ["chase.thousands"]),
        ("Week 3\n1 2", Chase(1, 2), ["line_skipped"]),
    ],
)
def test_guesses_are_told(text, chase, notes):
    reading = read("hide-and-seek", text)
    assert (reading.puzzle, note_keys(reading)) == (chase, notes)


@pytest.mark.parametrize(
    ("text", "key", "fragment"),
    [
        ("예제 입력 1\n6", "chase.missing", "K is missing"),
        ("Week 3\n6", "chase.missing", "K is missing"),
        ("100,000", "chase.missing", "K is missing"),
        ("K = 6", "chase.missing", "N is missing"),
        ("N=, K=6", "chase.missing", "N is missing"),
        ("N,K\n6,", "chase.missing", "K is missing"),
        ("N,K\n,6", "chase.missing", "N is missing"),
        ("N,K", "chase.missing", "N is missing"),
        ("N=6 N=7", "chase.twice", "column 5"),
        ("6 23\n7 24", "chase.count", "4 numbers"),
        ("6,5 23", "chase.count", "3 numbers"),
        ("6,230,400", "chase.commas", "6,230,400"),
        ("100 000", "chase.padded", "K is 000"),
        ("6 100.000", "chase.point", "K is 100.000"),
        ("6 −23", "chase.negative", "K is negative"),
        ("6 1e7", "chase.too_large", "1,000,000"),
        ("6 1e999", "chase.too_large", "1,000,000"),
        ("6 2O", "chase.not_a_number", "“2O” at line 1, column 3"),
        ("6 10^5", "chase.not_a_number", "10^5"),
        ("6 10²", "chase.not_a_number", "10²"),
        ("6 10k", "chase.not_a_number", "10k"),
        ("6 10만", "chase.not_a_number", "10만"),
        ("6 NaN", "chase.not_a_number", "NaN"),
        ("Problem 1697, part 2", "chase.not_a_number", "Problem"),
    ],
)
def test_damage_is_named(text, key, fragment):
    assert_refused("hide-and-seek", text, key, fragment)
