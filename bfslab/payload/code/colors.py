"""Syntax colors as data, so that code is never HTML."""

from functools import lru_cache
from itertools import groupby
from pathlib import PurePath

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, Keyword, Name, Number, Operator, String

from bfslab.programs.sources import LANGUAGES

COMMENT = "c"
# The first that fits is taken. assets/player/styles/4-code.css has a color for each letter.
_LETTERS = {
    Comment.Preproc: "k",
    Comment.PreprocFile: "s",
    Comment: COMMENT,
    String.Doc: COMMENT,
    String: "s",
    Number: "n",
    Keyword: "k",
    Operator.Word: "k",
    Name.Function: "f",
    Name.Class: "f",
    Name.Builtin: "f",
}
_PLAIN = "p"


@lru_cache(maxsize=128)
def colored(file_name: str, text: str) -> dict[str, str]:
    """The text with plain line ends, and its colors as lengths and letters: `3k1p3f` for `def bfs`."""
    parts = stretches(file_name, text)
    return {
        "text": "".join(part for _, part in parts).removesuffix("\n"),
        "colors": "".join(f"{len(part)}{letter}" for letter, part in parts),
    }


def stretches(file_name: str, text: str) -> list[tuple[str, str]]:
    """Each stretch of one color, after its letter. The last one ends in a line break."""
    # Left to find one by the file's name, Pygments would load every plugin that is installed.
    lexer = get_lexer_by_name(LANGUAGES.get(PurePath(file_name).suffix.lower(), "text"), stripnl=False)
    runs = groupby(lexer.get_tokens(text), lambda token: _letter(token[0]))
    return [(letter, "".join(part for _, part in run)) for letter, run in runs]


def _letter(kind: tuple[str, ...]) -> str:
    return next((letter for family, letter in _LETTERS.items() if kind[: len(family)] == family), _PLAIN)
