"""Lessons: a title and a row of stops, kept as a TOML file. docs/formats.md describes the format."""

import json
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache, cached_property
from hashlib import blake2b
from typing import Any

import tomli_w

from bfslab.model.answers import Answer, answers_of, reason_for
from bfslab.model.choices import Choice, entries_of, read_choices
from bfslab.model.exercises import reading_of, whole_text_of
from bfslab.model.practice import NO_PRACTICE, PREDICT, Practice
from bfslab.model.setup import Setup, checked_setup, is_step
from bfslab.model.texts import MAX_LETTERS, Text, in_language, is_text
from bfslab.model.words import LANGUAGES, say
from bfslab.paths import ASSETS
from solvers.messages import InputError
from solvers.registry import problem_named, problems
from solvers.space import NOWHERE
from solvers.text.decoding import decoded

VERSION = 2
MAX_BYTES, MAX_STOPS, MAX_QUESTIONS = 2 * 1024 * 1024, 200, 20
COURSE = "course"
OUR_LESSONS = (COURSE, "graphs", "grids", "costs", "states")  # in assets/lessons, in the order of teaching

TEXTS = ("title", "text", "question", "answer")
_STEPS = ("step", "until")
_SINCE_2 = {"explanation", "choices", "ask", "ask_at", "predict"}


@dataclass(frozen=True, kw_only=True)
class Stop:
    title: Text = ""
    text: Text = ""
    question: Text = ""
    answer: Text = ""
    explanation: Text = ""  # is shown in place of the answer, which may then be short
    choices: tuple[Choice, ...] = ()
    ask: str = ""  # one of `answers.KINDS`
    ask_at: int | str = 0
    predict: int = 0  # how many of Predict's questions are asked, in place of one of its own
    problem: str = ""  # with none, the stop is only text
    exercise: str = ""
    input: str = ""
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
        """Raises InputError. The player always has a run, so a stop that is only text hides the smallest."""
        if not self.problem:
            return Stop(problem="maze", input=".").setup
        rules = {**self.rules, **({"order": self.order} if self.order else {})}
        puzzle = reading_of(problem_named(self.problem), self.exercise, self.input, rules).puzzle
        setup = checked_setup(self.problem, puzzle, self.solver, self.compare)
        return replace(setup, exercise_name=self.exercise)

    @property
    def practice(self) -> Practice:
        return PREDICT if self.predict else NO_PRACTICE

    @cached_property
    def answers(self) -> list[Answer]:
        """Empty for a question that is answered aloud. Raises InputError."""
        if not (self.ask or self.choices):
            return []
        if not all(in_language(text, LANGUAGES[0]).strip() for text in (self.question, self.answer)):
            raise InputError("answering.error.no_question")
        return answers_of(
            self.ask or "choice", self.answer, self.choices, self.setup if self.problem else None
        )

    @cached_property
    def key(self) -> str:
        """Names what is asked, in stored answers. It outlasts a move of the stop, and new words around it."""
        asked: list[object]
        if self.predict:
            setup = self.setup
            asked = [setup.problem.write(setup.puzzle), setup.problem.rules_of(setup.puzzle), setup.solver]
        elif self.answers:
            offered = [] if self.ask in ("number", "place") else [choice.text for choice in self.choices]
            asked = [self.input, self.question, self.answer, offered]
        else:
            return ""
        return _digest([self.problem, *asked])

    def checked(self) -> "Stop":
        """A fault is better found now than in front of the class. Raises InputError."""
        setup, answers = self.setup, self.answers
        has_own = answers or self.question or self.answer or self.explanation
        is_one_right_run = self.problem and not setup.compare and setup.solver not in setup.problem.mistakes
        if self.predict and (has_own or not is_one_right_run):
            raise InputError("answering.error.predict")
        return self

    def questions(self, language: str) -> list[dict[str, Any]]:
        """Its own question, if that takes an answer, in the form of Predict's."""
        options = [
            {
                "label": in_language(each.choice.text, language),
                "why": "" if each.right else reason_for(self.problem, each.choice, language),
                "mistake": "" if each.right else each.choice.mistake,
                **{"value": each.value, "right": each.right, "cell": each.cell},
            }
            for each in self.answers
        ]
        question = {"ask": in_language(self.question, language), "kind": self.ask or "choice"}
        steps = {"step": self.ask_at or self.step, "reveal": self.until}
        return (
            [{**question, **steps, "cell": NOWHERE, "elsewhere": None, "options": options}] if options else []
        )

    def worded(self, language: str) -> dict[str, Any]:
        """The stop as the player takes it."""
        return {
            **{name: in_language(getattr(self, name), language) for name in TEXTS},
            "answer": in_language(self.explanation or self.answer, language),
            **{name: getattr(self, name) for name in (*_STEPS, "unit", "picture", "tab", "arrows")},
            "hidesResult": self.hide_result,
        }


@dataclass(frozen=True)
class Lesson:
    title: Text
    stops: tuple[Stop, ...]

    def worded_stop(self, number: int, language: str) -> dict[str, Any]:
        stop = self.stops[number - 1]
        asking = {"key": stop.key, "questions": stop.questions(language), "predict": stop.predict}
        whole = {"key": _digest(self.title), "title": title_of(self, language), "asking": self.asking}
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


def _digest(value: object) -> str:
    """It begins with a letter, since JavaScript would put a key that is a number before the others."""
    return "k" + blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=4).hexdigest()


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
    elif name in (*_STEPS, "ask_at"):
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
