"""A beginner's first lesson: an ordinary lesson file, and something to do at each of its stops."""

from functools import cache
from typing import Any

from bfslab.model.lessons import our_lesson
from bfslab.model.setup import Setup
from bfslab.model.stops import Stop
from bfslab.model.words import explain
from bfslab.problems import scene_of
from bfslab.problems.question import Option, numbers
from bfslab.problems.queue_questions import next_out
from solvers.analysis.running import outcome_of
from solvers.messages import Message, message

FIRST_STEPS = "first-steps"
WATCH, GUESS_ANSWER, WATCH_QUEUE, GUESS_NEXT, DRAW = range(1, 6)  # the numbers of the stops
_WALL = (2, 2)  # drawn for someone who has only a clicker


def first_stop(number: int, setup: Setup, language: str) -> dict[str, Any]:
    """The stop as the player takes it. `setup` has the board as the beginner has drawn it."""
    lesson = our_lesson(FIRST_STEPS)
    worded = lesson.worded_stop(number, language)
    if number == DRAW and setup.puzzle != lesson.stops[DRAW - 1].setup.puzzle:
        worded["answer"] = explain(_what_changed(lesson.stops[DRAW - 1].setup, setup), language)
    options = [
        {"label": explain(option.label, language), "right": option.right, "cell": option.cell}
        for option in _options(number)
        if option.label
    ]
    task = {"options": options, "wall": _WALL if number == DRAW else None}
    return worded | {"task": task | {"showsQueue": number in (WATCH_QUEUE, GUESS_NEXT)}}


@cache
def _options(number: int) -> tuple[Option, ...]:
    stop: Stop = our_lesson(FIRST_STEPS).stops[number - 1]
    if number == GUESS_ANSWER:
        answer = _answer(stop.setup)
        return numbers(range(answer - 4, answer + 3, 2), answer, message("predict.answer.why", answer=answer))
    if number == GUESS_NEXT:
        scene = scene_of(stop.problem, stop.setup.puzzle, stop.setup.solver)
        return next(each.options for each in next_out(scene, len(scene.trace)) if each.step == stop.step)
    return ()


def _answer(setup: Setup) -> int:
    answer = outcome_of(setup.problem, setup.puzzle, setup.solver).answer
    return -1 if answer is None else answer


def _what_changed(given: Setup, drawn: Setup) -> Message:
    before, after = _answer(given), _answer(drawn)
    key = "sealed" if after < 0 else "longer" if after > before else "same" if after == before else "shorter"
    return message(f"first_steps.{key}", before=before, after=after)
