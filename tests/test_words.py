"""The two catalogues stay in step, and their sentences fit the values put into them."""

import re
import tomllib
from collections import Counter

import pytest

from bfslab.model import words
from bfslab.model.words import LANGUAGES, SLOT, catalogue, explain, language_of, say, word_files
from solvers.messages import InputError, message

PAIRS = ("이/가", "을/를", "은/는", "과/와", "으로/로")
# Quotes and brackets are not read aloud. 로 may go on, as in 로는 and 로부터; 이며 and 이면 fit any value.
BARE_PARTICLE = re.compile(r"\}[”’\"')\]*`]*(?:으?로|[과와][는의도]?(?![가-힣])|[이가을를은는](?![가-힣]))")
ASIDE = re.compile(r"(?<=[가-힣])\([^()]*\)")  # in 풀이({name})는, the particle belongs to 풀이

# Each value, and how it ends when read aloud.
ENDINGS = {
    "vowel": [2, 4, 5, 9, 12, (0, 2), (3, 4), "큐", "K"],
    "ㄹ": [1, 7, 8, -1, 21, (2, 1), (0, 7), "출발", "L"],
    "other consonant": [0, 3, 6, 10, 20, 100, 1000, 100_000, (2, 0), (1, 3), (4, 10), "벽", "N"],
}


@pytest.fixture
def fill(monkeypatch):
    def filled(sentence, **values):
        monkeypatch.setattr(words, "catalogue", lambda _: {"test": sentence, "inner": "{n}칸"})
        return say("ko", "test", **values)

    return filled


def keys_in(table, prefix=""):
    for name, entry in table.items():
        yield from keys_in(entry, f"{prefix}{name}.") if isinstance(entry, dict) else [prefix + name]


def slot_names(text):
    return {name for name, _, _ in SLOT.findall(text)}


def has_bare_particle(text):
    return BARE_PARTICLE.search(ASIDE.sub("", text))


def forms_in(language):
    slots = [(key, slot) for key, text in catalogue(language).items() for slot in SLOT.finditer(text)]
    return [(key, slot[2], slot[3]) for key, slot in slots if slot[2] is not None]


def test_both_languages_have_the_same_keys():
    assert catalogue("en")
    assert catalogue("en").keys() ^ catalogue("ko").keys() == set()


def test_both_languages_have_the_same_slots():
    english, korean = catalogue("en"), catalogue("ko")
    shared = english.keys() & korean.keys()
    assert [key for key in shared if slot_names(english[key]) != slot_names(korean[key])] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_defined_twice(language):
    files = word_files(language)
    counts = Counter(key for file in files for key in keys_in(tomllib.loads(file.read_text("utf-8"))))
    assert [key for key, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_slot_is_misspelled(language):
    assert [key for key, text in catalogue(language).items() if re.search(r"\{\w", SLOT.sub("", text))] == []


def test_plurals_are_english_and_particles_are_korean_in_the_right_order():
    assert [key for key, first, second in forms_in("en") if not (first + second).isascii()] == []
    swapped = [key for key, first, second in forms_in("ko") if f"{second}/{first}" in PAIRS]
    assert swapped + [key for key, first, _ in forms_in("ko") if first.isascii()] == []


def test_no_fixed_particle_follows_a_slot():
    assert {key: text for key, text in catalogue("ko").items() if has_bare_particle(text)} == {}


def test_fixed_particles_are_told_from_other_words():
    assert all(
        map(has_bare_particle, ["{n}을 꺼냅니다", "{n}로는", "“{name}”이 없다", "({r},{c})와", "{n}가."])
    )
    assert not any(
        map(has_bare_particle, ["{n:을/를} 꺼냅니다", "{n}칸을", "{n}가지", "{n}이므로", "풀이({name})는"])
    )


@pytest.mark.parametrize("pair", PAIRS)
@pytest.mark.parametrize("ending", ENDINGS)
def test_korean_particles_fit(fill, pair, ending):
    after_consonant, after_vowel = pair.split("/")
    short = ending == "vowel" or (ending, pair) == ("ㄹ", "으로/로")
    for value in ENDINGS[ending]:
        expected = fill("{n}", n=value) + (after_vowel if short else after_consonant)
        assert fill(f"{{n:{pair}}}", n=value) == expected


@pytest.mark.parametrize(
    ("n", "text"), [(0, "0 moves"), (1, "1 move"), (2, "2 moves"), (21, "21 moves"), (10_001, "10,001 moves")]
)
def test_english_plurals(fill, n, text):
    assert fill("{n:move/moves}", n=n) == text


def test_cells_lists_and_inner_messages(fill):
    assert fill("{cells:을/를}", cells=[(0, 1), (2, 3)]) == "(0,1), (2,3)을"
    assert fill("{far:이/가}", far=message("inner", n=2)) == "2칸이"


def test_a_value_is_never_read_as_a_sentence(fill):
    assert fill("{name} {n}", name=r"{n} \1", n=5) == r"{n} \1 5"


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_error_is_explained_with_its_values(language):
    assert "maz" in explain(InputError("error.unknown_problem", name="maz", known=["shark"]), language)


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("ko-KR", "ko"),
        ("ko_KR.UTF-8", "ko"),
        ("Korean_Korea", "ko"),
        ("en-GB", "en"),
        ("C", "en"),
        (None, "en"),
    ],
)
def test_language_of_a_locale(name, language):
    assert language_of(name) == language
