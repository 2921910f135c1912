"""A stop of a lesson: a run to show, what is said of it, and its question."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import blake2b
from typing import Any

from bfslab.model.answers import Answer, answers_of, reason_for
from bfslab.model.choices import Choice
from bfslab.model.exercises import reading_of, whole_text_of
from bfslab.model.practice import NO_PRACTICE, PREDICT, Practice
from bfslab.model.setup import Setup, checked_setup
from bfslab.model.texts import Text, in_language
from bfslab.model.words import LANGUAGES
from solvers.messages import InputError
from solvers.registry import problem_named
from solvers.space import NOWHERE

TEXTS = ("title", "text", "question", "answer")
STEPS = ("step", "until")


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
        return key_for([self.problem, *asked])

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
            **{name: getattr(self, name) for name in (*STEPS, "unit", "picture", "tab", "arrows")},
            "hidesResult": self.hide_result,
        }


def key_for(value: object) -> str:
    """It begins with a letter, since JavaScript would put a key that is a number before the others."""
    return "k" + blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=4).hexdigest()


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
