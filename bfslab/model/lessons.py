"""Lessons: a title and a row of stops, kept as a TOML file. docs/formats.md describes the format."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache, cached_property
from typing import Any

import tomli_w

from bfslab.model.exercises import reading_of, whole_text_of
from bfslab.model.setup import Setup, checked_setup, is_step
from bfslab.model.words import LANGUAGES, say
from bfslab.paths import ASSETS
from solvers.messages import InputError
from solvers.registry import problem_named, problems
from solvers.text.decoding import decoded

VERSION = 1
MAX_BYTES, MAX_STOPS, MAX_LETTERS = 2 * 1024 * 1024, 200, 2000
COURSE = "course"
OUR_LESSONS = (COURSE, "graphs", "grids", "costs", "states")  # in assets/lessons, in the order of teaching

Text = str | Mapping[str, str]  # the same for all, or by language
TEXTS = ("title", "text", "question", "answer")
_STEPS = ("step", "until")


@dataclass(frozen=True, kw_only=True)
class Stop:
    title: Text = ""
    text: Text = ""
    question: Text = ""
    answer: Text = ""
    problem: str
    exercise: str = ""
    input: str
    solver: str = ""
    compare: str = ""
    order: str = ""
    rules: Mapping[str, str] = field(default_factory=dict)  # a graph's `question` can't be a field by itself
    step: int | str = 0
    until: int | str = 0
    unit: str = ""
    picture: str = ""
    tab: str = ""
    arrows: bool = False
    hide_result: bool = False

    @cached_property
    def setup(self) -> Setup:
        """Raises InputError."""
        rules = {**self.rules, **({"order": self.order} if self.order else {})}
        puzzle = reading_of(problem_named(self.problem), self.exercise, self.input, rules).puzzle
        setup = checked_setup(self.problem, puzzle, self.solver, self.compare)
        return replace(setup, exercise_name=self.exercise)

    def worded(self, language: str) -> dict[str, Any]:
        """The stop as the player takes it."""
        return {
            **{name: in_language(getattr(self, name), language) for name in TEXTS},
            **{name: getattr(self, name) for name in (*_STEPS, "unit", "picture", "tab", "arrows")},
            "hidesResult": self.hide_result,
        }


@dataclass(frozen=True)
class Lesson:
    title: Text
    stops: tuple[Stop, ...]

    def worded_stop(self, number: int, language: str) -> dict[str, Any]:
        return {**self.stops[number - 1].worded(language), "number": number, "count": len(self.stops)}


def in_language(text: Text, language: str) -> str:
    return text if isinstance(text, str) else text.get(language) or next(iter(text.values()), "")


def title_of(lesson: Lesson, language: str) -> str:
    return in_language(lesson.title, language) or say(language, "lessons.own")


def stop_at(setup: Setup, step: int | str, **details: Any) -> Stop:
    rules = setup.problem.rules_of(setup.puzzle)
    run: dict[str, Any] = {
        "exercise": setup.exercise.name if setup.exercise else "",
        "input": whole_text_of(setup.problem, setup.exercise, setup.puzzle),
        "solver": setup.solver,
        "compare": setup.compare,
        "order": rules.pop("order", ""),
        "rules": rules,
    }
    step = 0 if step == "restart" else step
    return Stop(problem=setup.problem_name, step=step, **run, **details)


@cache
def our_lesson(name: str) -> Lesson:
    return read_lesson((ASSETS / "lessons" / f"{name}.toml").read_bytes())


def course() -> Lesson:
    return our_lesson(COURSE)


def write_lesson(lesson: Lesson) -> str:
    """Raises InputError for a lesson that could not be opened again."""
    stops = [
        {each.name: value for each in fields(Stop) if (value := getattr(stop, each.name)) != each.default}
        for stop in lesson.stops
    ]
    head = tomli_w.dumps({"version": VERSION, "title": lesson.title})
    text = head + "".join(f"\n[[stop]]\n{_stop_text(stop)}" for stop in stops)
    _check_size(len(text.encode()), len(stops))
    return text


def _stop_text(stop: dict[str, Any]) -> str:
    """Rules, and texts by language, get dotted keys, since a table's heading would end the stop."""
    lines = []
    for name, value in stop.items():
        parts = value.items() if isinstance(value, Mapping) else [(name, value)]
        prefix = f"{name}." if isinstance(value, Mapping) else ""
        lines += [prefix + tomli_w.dumps({key: part}, multiline_strings=True) for key, part in parts]
    return "".join(lines)


def read_lesson(data: bytes) -> Lesson:
    """Raises InputError."""
    _check_size(len(data), 0)
    table = _parsed(data)
    if "version" not in table:
        raise InputError("lessons.error.no_version", version=VERSION)
    if type(table["version"]) is not int or table["version"] != VERSION:
        raise InputError("lessons.error.version", found=_quoted(table["version"]), version=VERSION)
    _check_names(table, ["version", "title", "stop"])
    stops = table.get("stop")
    if not (stops and isinstance(stops, list) and all(isinstance(stop, dict) for stop in stops)):
        raise InputError("lessons.error.no_stops")
    _check_size(0, len(stops))
    _check_value("title", title := table.get("title", ""))
    return Lesson(title, tuple(_stop(entry, number) for number, entry in enumerate(stops, 1)))


def _parsed(data: bytes) -> dict[str, Any]:
    try:
        return tomllib.loads(decoded(data))
    except InputError:
        raise InputError("lessons.error.not_text") from None
    except (ValueError, RecursionError) as error:
        raise InputError("lessons.error.syntax", cause=str(error)[:120]) from None


def _stop(entry: dict[str, Any], number: int) -> Stop:
    try:
        field_names = [each.name for each in fields(Stop)]
        rule_names = [rule for problem in problems().values() for rule in problem.rules]
        _check_names(entry, [*dict.fromkeys([*field_names, *rule_names])])
        bare_rules = {name: str(entry.pop(name)) for name in [*entry] if name not in field_names}
        for name, value in entry.items():
            _check_value(name, value)
        for name in ("problem", "input"):
            if name not in entry:
                raise InputError("lessons.error.missing", name=name)
        rules = {**entry.pop("rules", {}), **bare_rules}
        _check_names(rules, [*problem_named(entry["problem"]).rules])
        stop = Stop(**entry, rules=rules)
        _ = stop.setup  # a faulty input is better found now than in front of the class
    except InputError as error:
        raise InputError("lessons.error.in_stop", number=number, cause=error.message) from None
    return stop


def _check_size(size: int, stops: int) -> None:
    if size > MAX_BYTES or stops > MAX_STOPS:
        raise InputError("lessons.error.size", megabytes=MAX_BYTES >> 20, stops=MAX_STOPS)


def _check_names(table: Mapping[str, Any], known: list[str]) -> None:
    if (name := next((name for name in table if name not in known), None)) is not None:
        raise InputError("lessons.error.unknown", name=name[:40], known=known)


def _check_value(name: str, value: Any) -> None:
    if name in TEXTS:
        by_language = isinstance(value, dict) and set(value) <= set(LANGUAGES)
        parts = value.values() if by_language else [value]
        kind, sound = "words", all(isinstance(part, str) and len(part) <= MAX_LETTERS for part in parts)
    elif name in _STEPS:
        kind, sound = "step", is_step(value)
    elif name == "rules":
        kind = "rules"
        sound = isinstance(value, dict) and all(isinstance(each, str) for each in value.values())
    elif name in ("arrows", "hide_result"):
        kind, sound = "switch", isinstance(value, bool)
    else:
        kind, sound = "string", isinstance(value, str)
    if not sound:
        raise InputError(f"lessons.error.{kind}", name=name, found=_quoted(value), letters=MAX_LETTERS)


def _quoted(value: Any) -> str:
    try:
        return str(value)[:30]
    except ValueError:  # a number with too many digits to print
        return "…"
