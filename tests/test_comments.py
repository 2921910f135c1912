"""Every comment and docstring on screen is in the reader's language, and nothing else differs."""

import ast
import re
import tomllib
from collections import Counter
from functools import cache
from unicodedata import east_asian_width

import pytest

from bfslab.model.setup import Setup
from bfslab.my_code.starters import starters
from bfslab.payload.building import payload_of
from bfslab.payload.code.colors import COMMENT, stretches
from bfslab.payload.code.comments import comment_files, reworded, translated, translations
from bfslab.payload.code.listings import FILE_NAMES, WIDTH, listings_of, python_listings
from bfslab.payload.fetcher import Immediate
from solvers.registry import exercises
from solvers.search import bfs
from tests.runs import EVERY_SOLVER, under_each_rule, usual_for

BETWEEN_DEFINITIONS = re.compile(r"\n\n(?=\S)")
HANGUL = re.compile("[가-힣]")


@cache
def every_listing():
    """By the definition, since most are in many listings."""
    shipped = (
        listings_of(problem, solver, puzzle)
        for problem, solver in EVERY_SOLVER
        for puzzle in under_each_rule(problem, solver)
    )
    return {
        (FILE_NAMES[form], form, definition)
        for listings in (*shipped, python_listings(bfs))  # that of `bfslab.play`
        for form, listing in listings.items()
        for definition in BETWEEN_DEFINITIONS.split(listing.text)
    }


@cache
def every_starter(language):
    texts = (each["text"] for name in exercises() for each in starters(name, language))
    return [*{definition for text in texts for definition in BETWEEN_DEFINITIONS.split(text)}]


def comments_in(file_name, text):
    parts = (part for letter, part in stretches(file_name, text) if letter == COMMENT)
    return [line.strip() for part in parts for line in part.split("\n") if re.search(r"\w", line)]


def untranslated(file_name, text):
    return [line for line in comments_in(file_name, text) if not HANGUL.search(line)]


def columns(line):
    return len(line) + sum(east_asian_width(letter) == "W" for letter in line)


def test_no_comment_is_left_in_english():
    texts = [(file, translated(file, text, "ko")) for file, _, text in every_listing()]
    texts += [("starter.py", text) for text in every_starter("ko")]
    assert sorted({line for file, text in texts for line in untranslated(file, text)}) == []


def test_each_translation_is_used_and_given_once():
    used = set()
    texts = [(file, text) for file, _, text in every_listing()]
    for file, text in texts + [("starter.py", text) for text in every_starter("en")]:
        reworded(file, text, lambda line: used.add(line) or line)
    assert translations("ko").keys() - used == set()
    given = Counter(line for file in comment_files("ko") for line in tomllib.loads(file.read_text("utf-8")))
    assert [line for line, count in given.items() if count > 1] == []


def test_only_comments_differ_and_they_fit_the_screen():
    def code_in(file, text):
        return [part for letter, part in stretches(file, text) if letter != COMMENT], text.count("\n")

    for file, form, english in every_listing():
        korean = translated(file, english, "ko")
        assert code_in(file, korean) == code_in(file, english)
        assert form == "generator" or [line for line in korean.split("\n") if columns(line) > WIDTH] == []
    for text in every_starter("ko"):
        ast.parse(text)


def test_a_string_is_no_comment_and_an_unknown_comment_stays():
    text = 'x = "# right and down"  # right and down\n# my own words\n'
    assert translated("a.py", text, "ko") == 'x = "# right and down"  # 오른쪽과 아래\n# my own words\n'


@pytest.mark.parametrize("language", ["ko", "en"])
def test_a_payload_has_its_code_and_its_diff_in_its_language(language):
    payload = payload_of(
        Setup("maze", usual_for("maze", "bfs"), "bfs", "marks-on-pop"), language, Immediate()
    )
    shown = [*(code for run in payload["runs"] for code in run["code"].values()), payload["mistake"]["diff"]]
    assert [bool(HANGUL.search(code["text"])) for code in shown] == [language == "ko"] * 7
    for code in shown:
        assert sum(map(int, re.findall(r"\d+", code["colors"]))) == len(code["text"]) + 1
