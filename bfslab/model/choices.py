"""A stop's choices, as a lesson's file has them and as a teacher types them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from bfslab.model.texts import MAX_LETTERS, Text, in_language, is_text, text_of
from bfslab.model.words import LANGUAGES
from solvers.messages import InputError

MOST_CHOICES, MOST_LETTERS = 8, 200
_BETWEEN = "//"  # a choice and its reason, on a typed line; a bar would split |V| + |E|


@dataclass(frozen=True)
class Choice:
    text: Text
    why: Text = ""  # it is wrong
    mistake: str = ""  # the classic one that answers like this

    def says(self, text: Text) -> bool:
        return all(
            in_language(self.text, each).strip() == in_language(text, each).strip() for each in LANGUAGES
        )


def read_choices(entries: object) -> tuple[Choice, ...]:
    """Each is a text, or a table with a `text`. Raises InputError."""
    error = InputError("answering.error.choices", letters=MOST_LETTERS, reason=MAX_LETTERS)
    if not isinstance(entries, list):
        raise error
    tables = [each if isinstance(each, dict) and "text" in each else {"text": each} for each in entries]
    for table in tables:
        known = set(table) <= {"text", "why", "mistake"} and isinstance(table.get("mistake", ""), str)
        if not (known and is_text(table["text"], MOST_LETTERS) and is_text(table.get("why", ""))):
            raise error
    return tuple(Choice(**table) for table in tables)


def entries_of(choices: Sequence[Choice]) -> list[Any]:
    tables = ({name: value for name, value in vars(choice).items() if value} for choice in choices)
    return [table if len(table) > 1 else table["text"] for table in tables]


def lines_of(choices: Sequence[Choice]) -> Text:
    def line(choice: Choice, language: str) -> str:
        parts = (" ".join(in_language(text, language).splitlines()) for text in (choice.text, choice.why))
        return f" {_BETWEEN} ".join(filter(None, parts))

    return text_of({each: "\n".join(line(choice, each) for choice in choices) for each in LANGUAGES})


def typed_choices(lines: Text, before: Sequence[Choice] = ()) -> tuple[Choice, ...]:
    """One that is still there keeps its mistake. Raises InputError."""
    if lines == lines_of(before):
        return tuple(before)
    typed: Mapping[str, str] = {LANGUAGES[0]: lines} if isinstance(lines, str) else lines
    columns = [[line for line in text.splitlines() if line.strip()] for text in typed.values()]
    entries = []
    for row in zip_longest(*columns, fillvalue=""):
        if not all(row):
            raise InputError("answering.error.uneven")
        parts = {language: line.partition(_BETWEEN) for language, line in zip(typed, row, strict=True)}
        text, why = (text_of({each: part[at].strip() for each, part in parts.items()}) for at in (0, 2))
        mistake = next((old.mistake for old in before if old.says(text)), "")
        entries.append({"text": text, "why": why, "mistake": mistake})
    return read_choices(entries)
