"""Which exercise a student means, going by the input and what their program printed."""

from contextlib import suppress

from bfslab.edge_cases.endings import ending_in
from solvers import read
from solvers.analysis.judging import Output, wanted_for
from solvers.messages import InputError
from solvers.registry import problem_named
from solvers.tracing.limits import Progress


def exercises_meant(
    problem_name: str, text: str, printed: str, progress: Progress | None = None
) -> dict[str, Output]:
    """Those that take the text, with what each wants. With more than one left, the student has to say."""
    problem, wanted, right = problem_named(problem_name), {}, set()
    # The kata asks just what the maze does, and False is taken with no exercise too. So it goes unnamed.
    for exercise in (each for each in problem.exercises if not each.false_for_none):
        with suppress(InputError):
            ours = wanted_for(problem, exercise, read(exercise.name, text).given, progress)
            wanted[exercise.name] = ours.output
            if ours.accepts(ending_in(printed, exercise)):
                right.add(exercise.name)
    # The task that the problem is named for is likeliest. If the output is wrong there and right for
    # another, we can't tell a wrong program from a right one for that other task.
    likeliest = next((each.name for each in problem.exercises if each.classic and each.name in wanted), "")
    if likeliest and (likeliest in right or not right):
        return {likeliest: wanted[likeliest]}
    return wanted
