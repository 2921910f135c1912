"""A spread of small runs for every solver and mistake."""

from itertools import islice, product
from math import prod
from random import Random

from bfslab.model.examples import examples_of
from bfslab.problems import scene_of
from solvers.analysis.counterexamples import example_of
from solvers.graph.estimates import with_true_estimates
from solvers.maze.puzzle import corner_to_corner, muddied
from solvers.registry import problems

EVERY_SOLVER = [(name, solver) for name, of in problems().items() for solver in (*of.solvers, *of.mistakes)]
_SMALL = 130  # cells or positions


def puzzles_for(problem_name, solver, randoms=12):
    """The examples, the boundaries and seeded random inputs that are small, and the mistake's own input."""
    problem = problems()[problem_name]
    chosen = [example.puzzle for example in examples_of(problem_name).values()]
    chosen += problem.inputs.boundaries.values()
    own = [example_of(problem, solver)] if solver in problem.mistakes else []
    random = islice(filter(_is_small, problem.inputs.random(Random(3))), randoms)
    fitted = (fitted_to(problem, solver, puzzle) for puzzle in (*filter(_is_small, chosen), *random))
    return [*own, *filter(None, fitted)]


def fitted_to(problem, solver, puzzle):
    """The puzzle under rules that the solver fits, or None if there are none."""
    rules = problem.rules_of(puzzle)
    changes = ({name: value} for name, rule in problem.rules.items() for value in rule.values)
    changes, boards = [{}, *changes], [puzzle]
    if problem.name == "maze":  # mud is a rule that lies on the board
        boards.append(muddied(puzzle))
    if problem.name == "graph":
        boards.append(with_true_estimates(puzzle))
    ruled = (problem.with_rules(board, rules | change) for board in boards for change in changes)
    return next((each for each in ruled if not problem.unfit(solver, each)), None)


def usual_for(problem_name, solver):
    """A puzzle under the default rules, but for those that the solver can't do without."""
    return under_each_rule(problem_name, solver)[0]


def under_each_rule(problem_name, solver):
    """One small board under each mix of the rules that the solver fits. Of the orders, two are enough."""
    problem = problems()[problem_name]
    boards = [problem.sized(problem.sizes[1])]
    if problem_name == "maze":
        boards = [corner_to_corner(*rows.split()) for rows in ("..W. .... .W..", ".~W. .~.. .W.~")]
    if problem_name == "states":  # each kind has its own code
        boards += [examples_of("states")[name].puzzle for name in ("jugs", "ladder", "two-wheels")]
    values = [
        (rule.values[0], rule.values[-1]) if name == "order" else rule.values
        for name, rule in problem.rules.items()
    ]
    mixes = [dict(zip(problem.rules, mix, strict=True)) for mix in product(*values)]
    ruled = (problem.with_rules(board, mix) for board in boards for mix in mixes)
    return [each for each in ruled if not problem.unfit(solver, each)]


def _is_small(puzzle):
    return prod(puzzle.shape) <= _SMALL


def example_for(problem_name, solver):
    """The first example that the solver fits, and of those one with a way to show at its end."""
    problem = problems()[problem_name]
    fitting = [
        each.puzzle for each in examples_of(problem_name).values() if not problem.unfit(solver, each.puzzle)
    ]
    shown = (puzzle for puzzle in fitting if any(scene_of(problem_name, puzzle, solver).steps.paths.values()))
    return next(shown, fitting[0])
