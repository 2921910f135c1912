"""The catalogues in assets/words and assets/problems, and the filling of their sentences.

`{n}` is a value. `{n:move/moves}` adds the English noun in the right number.
`{n:이/가}` adds the Korean particle that fits; the form for after a consonant comes first.
assets/player/core/words.js fills the player's sentences by the same rules.
"""

import locale
import os
import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from bfslab.paths import ASSETS, PROBLEM_ASSETS
from solvers.messages import InputError, Message

LANGUAGES = ("en", "ko")
SLOT = re.compile(r"\{(\w+)(?::([^/{}]*)/([^/{}]*))?\}")
_RIEUL = 8
_DIGIT_FINALS = (21, _RIEUL, 0, 16, 0, 0, 1, _RIEUL, _RIEUL, 0)  # 영, 일, 이, 삼, …, as Unicode numbers them


def word_files(language: str) -> list[Path]:
    """A problem's English stands in for a translation that it lacks."""
    twins = {
        file: file.with_name(file.name.replace(".en.", f".{language}."))
        for file in PROBLEM_ASSETS.glob("*/*.en.toml")
    }
    own = (twin if twin.exists() else english for english, twin in twins.items())
    return sorted([*ASSETS.glob(f"words/{language}/*.toml"), *own])


@cache
def catalogue(language: str) -> dict[str, str]:
    files = word_files(language)
    return {key: text for file in files for key, text in _entries(tomllib.loads(file.read_text("utf-8")))}


def _entries(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, entry in table.items():
        if isinstance(entry, str):
            yield prefix + name, entry
        else:
            yield from _entries(entry, f"{prefix}{name}.")


def say(language: str, key: str, /, **values: Any) -> str:
    def filled(slot: re.Match[str]) -> str:
        name, first, second = slot.groups()
        text = _worded(values[name], language)
        if first is None:
            return text
        if first.isascii():
            return f"{text} {first if values[name] == 1 else second}"
        final = _final_consonant(text)
        return text + (second if final == 0 or (final == _RIEUL and first.startswith("으")) else first)

    return SLOT.sub(filled, catalogue(language)[key])


def explain(what: InputError | Message, language: str = "en") -> str:
    """An error or a note as a plain sentence."""
    message = what.message if isinstance(what, InputError) else what
    return say(language, message.key, **message.values)


def language_of(name: str | None) -> str:
    """The language for a locale name such as ko-KR or ko_KR.UTF-8."""
    code = (name or "")[:2].lower()
    return code if code in LANGUAGES else LANGUAGES[0]


def system_language() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return language_of(next(filter(None, names), None) or locale.getlocale()[0])


def _worded(value: Any, language: str) -> str:
    match value:
        case Message():
            return explain(value, language)
        case tuple():
            return f"({','.join(map(str, value))})"
        case list():
            return ", ".join(_worded(item, language) for item in value)
        case int() if abs(value) >= 10_000:
            return f"{value:,}"
    return str(value)


def _final_consonant(text: str) -> int:
    """The consonant that ends the text when it is read aloud in Korean, or 0 for a vowel."""
    last = next((letter for letter in reversed(text) if letter.isalnum()), " ")
    if last in "0123456789":
        return _DIGIT_FINALS[int(last)]
    if "가" <= last <= "힣":
        return (ord(last) - ord("가")) % 28
    return {"L": _RIEUL, "R": _RIEUL, "M": 16, "N": 4}.get(last.upper(), 0)
