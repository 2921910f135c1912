"""A round of questions on one run, in the visitor's words."""

from typing import Any

from bfslab.model.answers import classic, letter, place_value, places_to_tap
from bfslab.model.words import explain
from bfslab.problems import scene_of, view_of
from bfslab.problems.question import Option, Question, numbers
from solvers.analysis.running import outcome_of
from solvers.messages import message
from solvers.registry import problem_named
from solvers.space import Space
from solvers.tracing.limits import Progress
from solvers.tracing.trace import Trace


def round_of(
    problem_name: str, puzzle: Any, solver: str, language: str, progress: Progress | None = None
) -> list[dict[str, Any]]:
    """In the order of the run, none asked before the last one's answer is shown."""
    scene = scene_of(problem_name, puzzle, solver, progress)
    asked: list[Question] = []
    for question in sorted(view_of(problem_name).questions(puzzle, scene), key=lambda q: (q.step, -q.reveal)):
        if not asked or question.step >= asked[-1].reveal:
            asked.append(question)
    can_tap = bool(places_to_tap(problem_named(problem_name), puzzle))
    return [
        _worded(problem_name, question, language, scene.trace.space)
        | {"kind": "place" if question.elsewhere and can_tap else "choice"}
        for question in asked or _answer(problem_name, puzzle, scene.trace)
    ]


def _answer(problem_name: str, puzzle: Any, trace: Trace) -> list[Question]:
    """For a run that is too short to choose anything: what does it answer?"""
    if not isinstance(trace.answer, int):  # a cost with decimals has no neighbors to offer
        return []
    problem = problem_named(problem_name)
    fitting = [name for name in problem.mistakes if not problem.unfit(name, puzzle)]
    printed = {outcome_of(problem, puzzle, name, 50_000).answer: name for name in reversed(fitting)}
    least = -1 if -1 in (trace.answer, *printed) else 0
    lowest = max(least, trace.answer - 1 - len(trace) % 3)
    why = message("predict.answer.why", answer=trace.answer)
    options = numbers(range(lowest, lowest + 4), trace.answer, why, printed)
    return [Question(0, len(trace), message("predict.answer.ask"), options)]


def _worded(problem_name: str, question: Question, language: str, space: Space) -> dict[str, Any]:
    def mistake(option: Option) -> str:
        return (
            ""
            if option.right or option.mistake not in problem_named(problem_name).mistakes
            else option.mistake
        )

    def reason(option: Option) -> str:
        why = explain(option.why, language)
        return f"{why} {classic(problem_name, option.mistake, language)}" if mistake(option) else why

    return {
        "step": question.step,
        "reveal": question.reveal,
        "cell": question.cell,
        "ask": explain(question.ask, language),
        "elsewhere": question.elsewhere and explain(question.elsewhere, language),
        "options": [
            {
                "label": each.label and explain(each.label, language),
                "why": reason(each),
                "right": each.right,
                "cell": each.cell,
                "value": place_value(space, each.cell) if question.elsewhere else letter(index),
                "mistake": mistake(each),
            }
            for index, each in enumerate(question.options)
        ],
    }
