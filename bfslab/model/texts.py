"""A lesson's texts, each of which is the same for all, or given by language."""

from collections.abc import Mapping

from bfslab.model.words import LANGUAGES

MAX_LETTERS = 2000

Text = str | Mapping[str, str]


def in_language(text: Text, language: str) -> str:
    return text if isinstance(text, str) else text.get(language) or next(iter(text.values()), "")


def is_text(value: object, most: int = MAX_LETTERS) -> bool:
    parts = value.values() if isinstance(value, dict) and set(value) <= set(LANGUAGES) else [value]
    return all(isinstance(part, str) and len(part) <= most for part in parts)


def text_of(by_language: Mapping[str, str]) -> Text:
    """What was typed for each language. One that was left empty shows the other's text."""
    given = {language: text for language, text in by_language.items() if text.strip()}
    return given if len(set(given.values())) > 1 else next(iter(given.values()), "")
