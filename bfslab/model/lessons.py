"""Lessons: a title and a row of stops, kept as a TOML file. docs/formats.md describes the format."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

import tomli_w

from bfslab.model.choices import entries_of, read_choices
from bfslab.model.setup import is_step
from bfslab.model.stops import STEPS, TEXTS, Stop, key_for
from bfslab.model.texts import MAX_LETTERS, Text, in_language, is_text
from bfslab.model.words import say
from bfslab.paths import ASSETS
from solvers.messages import InputError
from solvers.registry import problem_named, problems
from solvers.text.decoding import decoded

VERSION = 2
MAX_BYTES, MAX_STOPS, MAX_QUESTIONS = 2 * 1024 * 1024, 200, 20
COURSE = "course"
OUR_LESSONS = (COURSE, "graphs", "grids", "costs", "states")  # in assets/lessons, in the order of teaching

_SINCE_2 = {"explanation", "choices", "ask", "ask_at", "predict"}


@dataclass(frozen=True)
class Lesson:
    title: Text
    stops: tuple[Stop, ...]

    def worded_stop(self, number: int, language: str) -> dict[str, Any]:
        stop = self.stops[number - 1]
        asking = {"key": stop.key, "questions": stop.questions(language), "predict": stop.predict}
        whole = {"key": key_for(self.title), "title": title_of(self, language), "asking": self.asking}
        place = {"number": number, "count": len(self.stops), "lesson": whole}
        return {**stop.worded(language), **asking, **place, "isSlide": not stop.problem}

    @property
    def asking(self) -> dict[str, int]:
        """The numbers of the stops that take an answer, by their keys. Of equal ones, the first."""
        numbers: dict[str, int] = {}
        for number, stop in enumerate(self.stops, 1):
            if stop.key:
                numbers.setdefault(stop.key, number)
        return numbers


def title_of(lesson: Lesson, language: str) -> str:
    return in_language(lesson.title, language) or say(language, "lessons.own")


@cache
def our_lesson(name: str) -> Lesson:
    return read_lesson((ASSETS / "lessons" / f"{name}.toml").read_bytes())


def write_lesson(lesson: Lesson) -> str:
    """Raises InputError for a lesson that could not be opened again."""
    stops = [entry_of(stop) for stop in lesson.stops]
    # An older release can open a lesson that has nothing new, and refuses any other by its version.
    is_new = any(_SINCE_2 & stop.keys() or "problem" not in stop for stop in stops)
    head = tomli_w.dumps({"version": VERSION if is_new else 1, "title": lesson.title})
    text = head + "".join(f"\n[[stop]]\n{_stop_text(stop)}" for stop in stops)
    _check_size(len(text.encode()), len(stops))
    return text


def entry_of(stop: Stop) -> dict[str, Any]:
    """The fields of a stop in a file."""
    entry = {each.name: value for each in fields(Stop) if (value := getattr(stop, each.name)) != each.default}
    return entry | ({"choices": entries_of(stop.choices)} if stop.choices else {})


def _stop_text(stop: dict[str, Any]) -> str:
    """Rules, and texts by language, get dotted keys, since a table's heading would end the stop."""
    lines = []
    for name, value in stop.items():
        if name == "choices":
            lines += ["choices = [\n", *(f"  {_inline(each)},\n" for each in value), "]\n"]
            continue
        parts = value.items() if isinstance(value, Mapping) else [(name, value)]
        prefix = f"{name}." if isinstance(value, Mapping) else ""
        lines += [prefix + tomli_w.dumps({key: part}, multiline_strings=True) for key, part in parts]
    return "".join(lines)


def _inline(value: Any) -> str:
    if isinstance(value, Mapping):
        return f"{{ {', '.join(f'{name} = {_inline(part)}' for name, part in value.items())} }}"
    return tomli_w.dumps({"text": value}).removeprefix("text = ").rstrip("\n")


def read_lesson(data: bytes) -> Lesson:
    """Raises InputError."""
    _check_size(len(data), 0)
    table = _parsed(data)
    if "version" not in table:
        raise InputError("lessons.error.no_version", version=1)
    if type(table["version"]) is not int or not 1 <= table["version"] <= VERSION:
        raise InputError("lessons.error.version", found=_quoted(table["version"]), version=VERSION)
    _check_names(table, ["version", "title", "stop"])
    stops = table.get("stop")
    if not (stops and isinstance(stops, list) and all(isinstance(stop, dict) for stop in stops)):
        raise InputError("lessons.error.no_stops")
    _check_size(0, len(stops))
    _check_value("title", title := table.get("title", ""))
    return Lesson(title, tuple(read_stop(entry, number) for number, entry in enumerate(stops, 1)))


def _parsed(data: bytes) -> dict[str, Any]:
    try:
        return tomllib.loads(decoded(data))
    except InputError:
        raise InputError("lessons.error.not_text") from None
    except (ValueError, RecursionError) as error:
        raise InputError("lessons.error.syntax", cause=str(error)[:120]) from None


def read_stop(entry: dict[str, Any], number: int) -> Stop:
    """Raises InputError."""
    try:
        field_names = [each.name for each in fields(Stop)]
        rule_names = [rule for problem in problems().values() for rule in problem.rules]
        _check_names(entry, [*dict.fromkeys([*field_names, *rule_names])])
        bare_rules = {name: str(entry.pop(name)) for name in [*entry] if name not in field_names}
        choices = read_choices(entry.pop("choices", []))
        for name, value in entry.items():
            _check_value(name, value)
        if not bare_rules and entry.keys() <= {*TEXTS, "explanation", "ask"}:
            return Stop(**entry, choices=choices).checked()
        for name in ("problem", "input"):
            if name not in entry:
                raise InputError("lessons.error.missing", name=name)
        rules = {**entry.pop("rules", {}), **bare_rules}
        _check_names(rules, [*problem_named(entry["problem"]).rules])
        return Stop(**entry, rules=rules, choices=choices).checked()
    except InputError as error:
        raise InputError("lessons.error.in_stop", number=number, cause=error.message) from None


def _check_size(size: int, stops: int) -> None:
    if size > MAX_BYTES or stops > MAX_STOPS:
        raise InputError("lessons.error.size", megabytes=MAX_BYTES >> 20, stops=MAX_STOPS)


def _check_names(table: Mapping[str, Any], known: list[str]) -> None:
    if (name := next((name for name in table if name not in known), None)) is not None:
        raise InputError("lessons.error.unknown", name=name[:40], known=known)


def _check_value(name: str, value: Any) -> None:
    if name in (*TEXTS, "explanation"):
        kind, sound = "words", is_text(value)
    elif name in (*STEPS, "ask_at"):
        kind, sound = "step", is_step(value)
    elif name == "predict":
        kind, sound = "count", type(value) is int and 0 <= value <= MAX_QUESTIONS
    elif name == "rules":
        kind = "rules"
        sound = isinstance(value, dict) and all(isinstance(each, str) for each in value.values())
    elif name in ("arrows", "hide_result"):
        kind, sound = "switch", isinstance(value, bool)
    else:
        kind, sound = "string", isinstance(value, str)
    if not sound:
        limits = {"letters": MAX_LETTERS, "most": MAX_QUESTIONS}
        raise InputError(f"lessons.error.{kind}", name=name, found=_quoted(value), **limits)


def _quoted(value: Any) -> str:
    try:
        return str(value)[:30]
    except ValueError:  # a number with too many digits to print
        return "…"
