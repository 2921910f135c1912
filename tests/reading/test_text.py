"""What all readers share: encodings, several inputs in one text, the wrong page, and limits."""

from unicodedata import normalize

import pytest

from bfslab import explain
from bfslab.model.lessons import read_lesson
from solvers import read
from solvers.problem import AmbiguousInput, Choice
from solvers.reading import MAX_BYTES
from solvers.registry import problems
from tests.reading.helpers import assert_refused, cause, note_keys, refusal

SAMPLES = {"maze": ".W.\n...\nW..\n", "hide-and-seek": "6 23\n", "shark": "2\n9 1\n0 3\n"}


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Zürich,Genève\nGenève,Köln"),
        ("cp1252", "Århus,St John’s,3\nSt John’s,Conceição,4"),
        ("cp949", "똠방,서울\n서울,햏자"),
        *((each, "서울,대전\n대전,부산") for each in ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp949")),
    ],
)
def test_a_file_reads_as_its_text(encoding, text):
    assert read("graph", text.encode(encoding)).puzzle == read("graph", text).puzzle


@pytest.mark.parametrize("name", ["Café", "대전"])
def test_a_name_in_pieces_is_the_same_name(name):
    assert set(read("graph", f"a,{name}\n{normalize('NFD', name)},b").puzzle.vertices) == {"a", "b", name}


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b"PK\x03\x04\x14\x00", "document"),
        (b"{\\rtf1 ...}", "document"),
        (b"\xff\xfe.\x00.", "not_text"),
        ("..W".encode("utf-16-le"), "not_text"),
        (b"....\n.\x01..", "not_text"),
        ("..\ud800", "not_text"),
    ],
)
def test_what_is_not_text(data, key):
    assert_refused("maze", data, key)


@pytest.mark.parametrize("name", problems())
@pytest.mark.parametrize("text", ["", " \r\n\t\n", "\ufeff", "예제 입력 1 복사\n", "```\n```"])
def test_empty_input_shows_an_example_that_can_be_read(name, text):
    from_error = refusal(name, text).message
    assert from_error.key == "error.empty"
    example = explain(from_error).split("“")[1].split("”")[0]
    assert problems()[name].fits_judge(read(name, example).puzzle)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("hide-and-seek", "예제 입력 1\n1 2\n예제 출력 1\n1\n예제 입력 2\n6 23\n예제 출력 2\n3"),
        ("hide-and-seek", "1 2\nOutput\n1\nInput\n6 23"),
        ("shark", "```\n2\n9 0\n0 0\n```\nand\n```\n2\n9 1\n0 3\n```"),
        ("shark", "a = [[9, 0], [0, 0]]\nb = [[9, 1], [0, 3]]"),
        ("maze", 'String a = "...\\n" +\n"...",\n  b = ".W.\\n" +\n"...\\n" + "W..";'),
        ("maze", 'a = "\\n".join(["...", "..."])\nb = "\\n".join([".W.", "...", "W.."])'),
        ("maze", 'test(f("...\\n..."), 3)\ntest(f(".W.\\n...\\nW.."), 4)'),
    ],
)
def test_of_several_inputs_the_reader_asks_which(name, text):
    error = refusal(name, text)
    assert isinstance(error, AmbiguousInput)
    assert error.choice == Choice("case", ("1", "2"))
    reading = read(name, text, case="2")
    assert reading.puzzle == read(name, SAMPLES[name]).puzzle
    assert "case" in note_keys(reading)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_skipped_title_is_told(name):
    reading = read(name, "\nFor my class\n" + SAMPLES[name])
    assert [(note.key, note.values["line"]) for note in reading.notes] == [("note.line_skipped", 2)]


@pytest.mark.parametrize(("page", "owner"), [(a, b) for a in SAMPLES for b in SAMPLES if a != b])
def test_input_on_the_wrong_page_points_to_the_right_one(page, owner):
    assert refusal(page, "예제 입력 1\n" + SAMPLES[owner]).message.values["problem"] == owner


def test_a_sea_that_lacks_its_shark_is_told_so_though_it_could_be_a_maze():
    error = refusal("shark", "2\n0 1\n0 0")
    assert (error.message.key, cause(error).key) == ("error.perhaps_other_problem", "error.sea.no_shark")


LIMITS = {
    "bytes": ("maze", b"." * (MAX_BYTES + 1), "bytes", "8 MB"),
    "bytes of text": ("maze", "…" * (MAX_BYTES // 3 + 1), "bytes", "8 MB"),
    "wide maze": ("maze", "." * 1025, "sides", "1024"),
    "tall maze": ("maze", ".\n" * 1025, "sides", "1024"),
    "map header": ("maze", "type octile\nheight 99999\nwidth 99999\nmap\n.", "sides", "1024"),
    "padded with spaces": ("maze", "#\n" * 1000 + "S" + " " * 1_000_000 + "E", "sides", "1024"),
    "commas": ("maze", "," * 3_000_000, "cells", "1024"),
    "lines": ("maze", ".\n" * 1_000_000, "lines", "100,000"),
    "sea": ("shark", ("2 " * 65 + "\n") * 65, "sides", "64"),
    "long sea": ("shark", "9 " * 1_000_000, "characters", "200,000"),
    "nested maze": ("maze", "[" * 100_000, "nesting", "8"),
    "nested chase": ("hide-and-seek", "[" * 100_000, "nesting", "8"),
    "brackets": ("maze", "[]" * 100_000, "tokens", "30,000"),
    "fences": ("maze", "```\n" * 1000, "sections", "200"),
    "digits": ("hide-and-seek", "1 " + "9" * 100_000, "digits", "40"),
}


@pytest.mark.parametrize("case", LIMITS)
def test_a_refusal_names_its_limit(case):
    name, data, key, limit = LIMITS[case]
    assert_refused(name, data, f"limit.{key}", limit)


def test_the_largest_puzzles_are_read():
    assert read("maze", ("." * 1024 + "\n") * 1024).puzzle.shape == (1024, 1024)
    assert read("shark", "64\n9" + " 1" * (64 * 64 - 1)).puzzle.shape == (64, 64)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp949"])
def test_a_lesson_shares_the_decoder_and_keeps_its_own_characters(encoding):
    title = "“미로” ‘１’…"
    text = f'version = 1\r\ntitle = "{title}"\r\n[[stop]]\r\nproblem = "maze"\r\ninput = ".."\r\n'
    assert read_lesson(text.encode(encoding)).title == title
