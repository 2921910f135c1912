"""What a program is tested against: an exercise, with the ways in which `check` lets it be answered."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

from bfslab.programs.sources import function_in, language_of
from solvers.analysis.full_size import Sized, full_size
from solvers.analysis.grouping import grouped, in_groups
from solvers.analysis.judging import (
    Output,
    Wanted,
    legal_examples,
    legal_inputs,
    output_in,
    plainly_wanted,
    wanted_for,
)
from solvers.exercise import Exercise, Inputs
from solvers.messages import InputError
from solvers.problem import Problem
from solvers.registry import task_named
from solvers.several import puzzles_in, with_each
from solvers.sites import PLAIN, Site
from solvers.tracing.source import Source


class WholeProgram:
    """For a task that we don't know: it reads standard input, and prints."""

    function = judges_function = ""
    arguments, site = 0, PLAIN
    call: ClassVar = {"function": "", "arguments": 0, "gives": "text", "prelude": ""}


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
    def puzzles(self) -> Inputs[Any]:
        """Of one case each."""
        return legal_inputs(self.problem, self.exercise)

    @cached_property
    def inputs(self) -> Inputs[Any]:
        return in_groups(self.puzzles, self.exercise.form.cases)

    @cached_property
    def examples(self) -> list[Any]:
        examples = legal_examples(self.problem, self.exercise)
        return [grouped([each], self.exercise.form.cases) for each in examples]

    @cached_property
    def full_size(self) -> list[Sized]:
        return full_size(self.problem, self.exercise)

    @cached_property
    def sample(self) -> Any:
        return self.given_in(self.exercise.sample)

    def given_in(self, text: str) -> Any:
        """In the judge's own format. Raises InputError."""
        rules = self.exercise.rules
        return with_each(lambda each: self.problem.with_rules(each, rules), self.exercise.form.read(text))

    @property
    def judges_function(self) -> str:
        return self.exercise.function

    @property
    def site(self) -> Site:
        return self.exercise.site

    @property
    def arguments(self) -> int:
        """How many a function takes, as JSON. With 0 it takes the text, as `maze` gives the kata's rows."""
        return len(self.exercise.form.arguments) if self.named else 0

    @property
    def call(self) -> dict[str, Any]:
        """The keywords of `run_python.run`."""
        exercise = self.exercise
        gives = "number" if exercise.one_number else "json" if exercise.gives_json else "text"
        prelude = exercise.site.python if self.named else ""
        return {"function": self.function, "arguments": self.arguments, "gives": gives, "prelude": prelude}

    def can_give(self, given: Any) -> bool:
        """Whether a program for this judge can be told of it."""
        exercise = self.exercise
        return all(
            self.problem.has_rules_of(exercise, each) and exercise.form.holds(each)
            for each in puzzles_in(given)
        )

    def input_of(self, given: Any) -> str:
        plain = self.exercise.function and not self.arguments
        return self.problem.write(given) if plain else self.exercise.form.write(given)

    def wanted(self, given: Any) -> Wanted:
        return self.plainly_wanted(given) or wanted_for(self.problem, self.exercise, given)

    def plainly_wanted(self, given: Any) -> Wanted | None:
        return plainly_wanted(self.problem, self.exercise, given)

    def answer_in(self, printed: str, expected: Output) -> Output:
        """The kata's "no route" is False in Python and JavaScript, and -1 in Java."""
        answer = output_in(printed, self.exercise)
        # Python's kata compares with ==, to which False and 0 are the same.
        if self.no_route == "False" and answer in ("False", 0) and expected in (-1, 0):
            return expected
        if self.no_route:
            return "-1" if answer == -1 else -1 if answer == self.no_route else answer
        may_be_false = self.exercise.false_for_none or not (self.named or self.exercise.gives_json)
        return -1 if may_be_false and answer in ("False", "false") else answer

    def is_right(self, printed: str, wanted: Wanted) -> bool:
        return wanted.accepts(self.answer_in(printed, wanted.output))

    def is_after_debugging(self, printed: str, wanted: Wanted) -> bool:
        """Whether the right answer is there, after lines that the judge doesn't want."""
        lines, count = printed.strip().splitlines(), len(str(wanted.output).splitlines())
        return len(lines) > count and self.is_right("\n".join(lines[-count:]), wanted)

    def shown(self, expected: Output) -> Output:
        """The right answer, as this program should have given it."""
        return self.no_route if self.no_route and expected == -1 else expected

    @property
    def no_route(self) -> str:
        """What the kata wants from this function in place of -1, if anything."""
        wants_false = self.named and self.function and self.exercise.false_for_none
        return {"python": "False", "javascript": "false"}.get(self.language, "") if wants_false else ""


Calling = Task | WholeProgram  # a build needs only to know how the program is started


def task_for(name: str, source: Source | None = None) -> Task:
    """A source that defines the judge's function is taken as that function. Raises InputError."""
    problem, exercise = task_named(name)
    if not problem.exercises:
        raise InputError("check.error.no_exercise", name=name)
    if exercise is None and not any(each.classic for each in problem.exercises):
        known = [each.name for each in problem.exercises]
        raise InputError("check.error.which_exercise", name=name, known=known)
    task = Task(problem, exercise or problem.exercises[0], exercise is not None)
    if source is None:
        return task
    return replace(task, function=function_in(source, task.exercise.function), language=language_of(source))
