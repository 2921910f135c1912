"""What a program is tested against: an exercise, with the ways in which `check` lets it be answered."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from bfslab.programs.sources import function_in, language_of
from solvers.analysis.judging import Output, legal_examples, legal_inputs, output_in, right_output
from solvers.exercise import Exercise, Inputs
from solvers.messages import InputError
from solvers.problem import Problem
from solvers.registry import task_named
from solvers.tracing.source import Source

_KATA = "codewars-path-finder"


@dataclass(frozen=True)
class Task:
    problem: Problem[Any]
    exercise: Exercise[Any]
    named: bool  # False if only the problem was named, which stands for its first exercise
    function: str = ""  # the program's function that is called, unless it is a whole program
    language: str = ""  # the program's, if that is known

    @property
    def name(self) -> str:
        return self.exercise.name if self.named else self.problem.name

    @cached_property
    def inputs(self) -> Inputs[Any]:
        return legal_inputs(self.problem, self.exercise)

    @cached_property
    def examples(self) -> list[Any]:
        return legal_examples(self.problem, self.exercise)

    @cached_property
    def sample(self) -> Any:
        return self.puzzle_in(self.exercise.sample)

    def puzzle_in(self, text: str) -> Any:
        """In the judge's own format. Raises InputError."""
        return self.problem.with_rules(self.exercise.form.read(text), self.exercise.rules)

    @property
    def takes_json(self) -> bool:
        """`maze` gives the kata's rows as they stand."""
        return self.named and bool(self.exercise.function)

    @property
    def manner(self) -> str:
        """How a Python function takes its argument, and gives its result."""
        if self.takes_json:
            return "leetcode" if self.exercise.name.startswith("leetcode") else "json"
        return "number" if self.exercise.one_number else "text"

    def can_give(self, puzzle: Any) -> bool:
        """Whether a program for this judge can be told of the puzzle."""
        return self.problem.has_rules_of(self.exercise, puzzle) and self.exercise.form.holds(puzzle)

    def input_of(self, puzzle: Any) -> str:
        plain = self.exercise.function and not self.takes_json
        return self.problem.write(puzzle) if plain else self.exercise.form.write(puzzle)

    def expected(self, puzzle: Any) -> Output:
        return right_output(self.problem, self.exercise, puzzle)

    def answer_in(self, printed: str, expected: Output) -> Output:
        """The kata's "no route" is False in Python and JavaScript, and -1 in Java."""
        answer = output_in(printed)
        # Python's kata compares with ==, to which False and 0 are the same.
        if self.no_route == "False" and answer in ("False", 0) and expected in (-1, 0):
            return expected
        if self.no_route:
            return "-1" if answer == -1 else -1 if answer == self.no_route else answer
        may_be_false = self.exercise.name == _KATA or not self.named
        return -1 if may_be_false and answer in ("False", "false") else answer

    def is_after_debugging(self, printed: str, expected: Output) -> bool:
        """Whether the right answer is there, after lines that the judge doesn't want."""
        lines, wanted = printed.strip().splitlines(), len(str(expected).splitlines())
        return len(lines) > wanted and self.answer_in("\n".join(lines[-wanted:]), expected) == expected

    def shown(self, expected: Output) -> Output:
        """The right answer, as this program should have given it."""
        return self.no_route if self.no_route and expected == -1 else expected

    @property
    def no_route(self) -> str:
        """What the kata wants from this function in place of -1, if anything."""
        is_kata = self.named and self.function and self.exercise.name == _KATA
        return {"python": "False", "javascript": "false"}.get(self.language, "") if is_kata else ""


def task_for(name: str, source: Source | None = None) -> Task:
    """A source that defines the judge's function is taken as that function. Raises InputError."""
    problem, exercise = task_named(name)
    if exercise is None and not any(each.classic for each in problem.exercises):
        raise InputError(
            "check.error.which_exercise", name=name, known=[each.name for each in problem.exercises]
        )
    task = Task(problem, exercise or problem.exercises[0], exercise is not None)
    if source is None:
        return task
    return replace(task, function=function_in(source, task.exercise.function), language=language_of(source))
