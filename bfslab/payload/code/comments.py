"""The comments and docstrings of our code, in the reader's language.

A `comments.<language>.toml` gives each English line its translation. One line stands for one, so the
same rows are lit in every language. A line that has no translation stays as it is.
"""

import re
import tomllib
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

from bfslab.paths import ASSETS, PROBLEM_ASSETS
from bfslab.payload.code.colors import COMMENT, stretches

_WORDS = re.compile(r'^(\s*(?:#|//|""")? *+)([^\n"].*?)(?=(?:""")?$)', re.MULTILINE)


def comment_files(language: str) -> list[Path]:
    name = f"comments.{language}.toml"
    return [*ASSETS.glob(f"words/{name}"), *PROBLEM_ASSETS.glob(f"*/listings/{name}")]


@cache
def translations(language: str) -> dict[str, str]:
    tables = (tomllib.loads(file.read_text("utf-8")) for file in comment_files(language))
    return {english: line for table in tables for english, line in table.items()}


@lru_cache(maxsize=256)
def translated(file_name: str, text: str, language: str) -> str:
    known = translations(language)
    return reworded(file_name, text, lambda line: known.get(line, line)) if known else text


def reworded(file_name: str, text: str, new_words: Callable[[str], str]) -> str:
    """The text with new words for each line of a comment or a docstring."""
    return "".join(
        _WORDS.sub(lambda found: found[1] + new_words(found[2]), part) if letter == COMMENT else part
        for letter, part in stretches(file_name, text)
    ).removesuffix("" if text.endswith("\n") else "\n")
