"""Adds up a class's summaries. What is right, and why, comes from the lesson, and never from a summary."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from bfslab.model.lessons import Lesson, read_stop
from bfslab.model.stops import Stop
from bfslab.model.summaries import Summary
from solvers.messages import InputError, Message, message

Worded = dict[str, Any]  # a question or one of its options, as the player takes it
_MOST_ROUNDS = 5  # boards that are read from summaries
_MOST_INPUT = 20_000  # characters of such a board


@dataclass
class Row:
    """A question, and how many gave each answer."""

    key: str
    number: str  # of its stop, and in a round of Predict its own too
    stop: Stop
    question: Worded
    counts: Counter[str] = field(default_factory=Counter)

    def option(self, value: str) -> Worded:
        """For a number or a place that nobody foresaw too."""
        other = {"value": value, "right": False, "why": self.question["elsewhere"] or "", "mistake": ""}
        found = next((each for each in self.question["options"] if each["value"] == value), other)
        return {**found, "label": found.get("label") or value}


@dataclass(frozen=True)
class Misconception:
    students: int
    answers: list[tuple[Row, Worded]]  # that show it, the commonest first


@dataclass(frozen=True)
class Results:
    lesson: Lesson
    counted: list[Summary]
    rows: list[Row]
    notes: list[Message]

    @property
    def misconceptions(self) -> list[Misconception]:
        """The commonest first. A classic mistake is one, at however many questions it shows."""
        groups: dict[tuple[str, str], list[tuple[Row, Worded]]] = defaultdict(list)
        for row in self.rows:
            for option in map(row.option, row.counts):
                if not option["right"]:
                    mistake = option["mistake"]
                    groups[(row.stop.problem, mistake) if mistake else (row.key, option["value"])].append(
                        (row, option)
                    )
        found = [
            Misconception(
                sum(_gave(summary, answers) for summary in self.counted),
                sorted(answers, key=lambda pair: -pair[0].counts[pair[1]["value"]]),
            )
            for answers in groups.values()
        ]
        return sorted(found, key=lambda each: -each.students)


def _gave(summary: Summary, answers: Iterable[tuple[Row, Worded]]) -> bool:
    return any(summary.answers.get(row.key) == option["value"] for row, option in answers)


def results_of(
    read: Sequence[Summary | Message], lessons: Sequence[Lesson], questions: Callable[[Stop], list[Worded]]
) -> Results:
    """For the lesson, or the round of Predict, that most of the answers are to. In a tie, for the earlier."""
    summaries = [each for each in read if isinstance(each, Summary)]
    asked = Counter(key.partition(".")[0] for summary in summaries for key in summary.answers)
    lesson = max([*lessons, *_rounds(summaries)], key=lambda each: sum(asked[key] for key in each.asking))
    rows = {}
    for key, number in lesson.asking.items():
        stop = lesson.stops[number - 1]
        for index, question in enumerate(questions(stop)):
            name = f"{number}.{index + 1}" if stop.predict else str(number)
            rows[f"{key}.{index}"] = Row(f"{key}.{index}", name, stop, question)
    notes = [each for each in read if isinstance(each, Message)]
    fitting = [summary for summary in summaries if rows.keys() & summary.answers.keys()]
    notes += [_note("other", each) for each in summaries if not rows.keys() & each.answers.keys()]
    counted = _once_each(fitting, notes)
    for summary in counted:
        if unknown := len(summary.answers.keys() - rows.keys()):
            notes.append(_note("changed", summary, count=unknown))
        for key in rows.keys() & summary.answers.keys():
            rows[key].counts[summary.answers[key]] += 1
    return Results(lesson, counted, [*rows.values()], notes)


def _rounds(summaries: Sequence[Summary]) -> list[Lesson]:
    entries = {str(each.round): each.round for each in summaries if each.round}
    lessons = []
    for text, _ in Counter(str(each.round) for each in summaries if each.round).most_common(_MOST_ROUNDS):
        with suppress(InputError):  # its summaries are then pointed out as another lesson's
            if len(text) <= _MOST_INPUT and (stop := read_stop(dict(entries[text]), 1)).predict:
                lessons.append(Lesson("", (stop,)))
    return lessons


def _once_each(summaries: Sequence[Summary], notes: list[Message]) -> list[Summary]:
    """A student's first attempt counts. Two may share a computer, and two may share a name."""
    seen: dict[tuple[str, object], Summary] = {}
    names: dict[str, Summary] = {}
    counted = []
    for summary in sorted(summaries, key=lambda each: (each.attempt, -len(each.answers), not each.name)):
        signs = [(summary.browser, summary.attempt), (summary.browser, summary.name.casefold())]
        if first := next((seen[sign] for sign in signs if sign in seen), None):
            notes.append(_note("repeated", summary, first=_called(first)))
            continue
        seen |= dict.fromkeys(signs, summary)
        if summary.name and (other := names.setdefault(summary.name.casefold(), summary)) is not summary:
            notes.append(_note("namesake", summary, first=_called(other)))
        counted.append(summary)
    return counted


def _called(summary: Summary) -> str:
    return f"{summary.source} ({summary.name})" if summary.name else summary.source


def _note(name: str, summary: Summary, **values: Any) -> Message:
    return message(f"results.note.{name}", source=_called(summary), **values)
