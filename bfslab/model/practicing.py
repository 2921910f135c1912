"""Beginning a practice on a board that suits it, and keeping the two together."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, islice
from math import prod
from random import Random
from typing import Any

from bfslab.model.examples import first_example
from bfslab.model.practice import NO_PRACTICE, PREDICT, SEARCH, TRY, Practice, breakable
from bfslab.model.setup import Setup, checked_setup
from bfslab.model.workspace import Workspace
from bfslab.problems import view_of
from bfslab.problems.drill import drill_of, has_drill, variants
from bfslab.problems.worked import worked
from solvers.analysis.breaking import breaks
from solvers.messages import InputError, Message, message
from solvers.problem import Problem

MOST_PLACES, MOST_PUSHES = 120, 45  # of a search that is done by hand
_TRIES, _MOST_TO_EDIT = 12, 36


def begin(workspace: Workspace, practice: Practice, deal: bool = False) -> None:
    """With `deal`, on a new board even if the present one would do."""
    setup, workspace.practice, workspace.notes = workspace.setup, practice, ()
    if practice.mode == "break":
        _deal(workspace, _unbroken(setup.problem, practice.mistake), "end")
    elif practice.mode == "search" and has_drill(setup.problem_name):
        if not deal and (plain := _by_hand(setup, setup.puzzle)):
            workspace.change(plain)
        else:
            workspace.deals += 1
            _deal(workspace, _small(setup, workspace.deals), 0)
    elif practice.mode != "search" and not workspace.can_predict:
        mistake = setup.problem.mistakes.get(setup.solver)
        workspace.change(replace(setup, solver=mistake.solver if mistake else setup.solver, compare=""))


def take_practice_request(workspace: Workspace, request: object) -> None:
    """A button of the player asks for "another" board or mistake, or for the "first" mistake."""
    practice, names = workspace.practice, breakable(workspace.setup.problem)
    if practice.mode == "break" and request in ("another", "first"):
        index = 0 if request == "first" else (names.index(practice.mistake) + 1) % len(names)
        begin(workspace, Practice("break", names[index]), deal=True)
    elif practice.mode == "search" and request == "another":
        begin(workspace, practice, deal=True)


def keep_up(workspace: Workspace) -> None:
    """After any change. A board that is too large ends the practice, since replacing it could lose it."""
    setup, practice = workspace.setup, workspace.practice
    if practice.mode == "break" and not setup.problem.unfit(practice.mistake, setup.puzzle):
        workspace.setup = setup.comparing(practice.mistake)
    elif practice.mode == "search" and (reason := reason_against_hand(setup)):
        workspace.practice, workspace.notes = NO_PRACTICE, (*workspace.notes, reason)


def reason_against_hand(setup: Setup) -> Message | None:
    """Why this run can't be done by hand, if it can't."""
    if not has_drill(setup.problem_name):
        return message("practice.no_drill")
    if setup.compare or setup.solver not in _solvers_by_hand(setup):
        return message("practice.other_solver")
    if prod(setup.puzzle.shape) * getattr(setup.puzzle, "boards", 1) <= MOST_PLACES:
        run = worked(setup.problem.solvers[setup.solver].run(setup.puzzle))
        if run.pushes <= MOST_PUSHES:
            return None if run.searches else message("practice.no_search")
    return message("practice.too_large", places=MOST_PLACES, pushes=MOST_PUSHES)


def _solvers_by_hand(setup: Setup) -> tuple[str, ...]:
    drill = drill_of(setup.problem_name)
    return *drill.solvers, *drill.methods


def _by_hand(setup: Setup, puzzle: Any) -> Setup | None:
    """The puzzle with a solver that can be followed by hand: the present one or the default, if it can be."""
    names = [name for name in _solvers_by_hand(setup) if not setup.problem.unfit(name, puzzle)]
    names.sort(key=lambda name: (name != setup.solver, name != setup.problem.default_for(puzzle)))
    setups = (replace(setup, puzzle=puzzle, solver=name, compare="") for name in names)
    return next((each for each in setups if not reason_against_hand(each)), None)


def _small(setup: Setup, deal: int) -> Setup:
    """Under the present rules if they allow it, or else under the usual ones."""
    drill, rules = drill_of(setup.problem_name), setup.problem.rules_of(setup.puzzle)
    # No worksheet has a negative seed, so this gives none away.
    dealt = variants(setup.problem_name, drill.level_for(setup.solver), -deal, rules.get("order", ""))
    puzzles = [puzzle for puzzle, _ in islice(dealt, 3)]
    tried = chain((setup.problem.with_rules(puzzle, rules) for puzzle in puzzles), puzzles)
    return next(filter(None, (_by_hand(setup, puzzle) for puzzle in tried if puzzle != setup.puzzle)))


def _unbroken(problem: Problem[Any], name: str) -> Setup:
    """A board on which the mistake changes no answer. It is the same for everyone."""
    mistake, usual = problem.mistakes[name], iter([first_example(problem.name).puzzle])
    if has_drill(problem.name):
        drill = drill_of(problem.name)
        dealt = variants(problem.name, drill.level_for(mistake.solver), -1)
        usual = (puzzle for puzzle, _ in islice(dealt, _TRIES))
    others = (puzzle for puzzle in problem.inputs.random(Random(name)) if prod(puzzle.shape) <= _MOST_TO_EDIT)
    for plain in chain(usual, others):
        puzzle = problem.with_rules(mistake.adapted(plain), mistake.rules)
        if not problem.unfit(name, puzzle) and not breaks(problem, name, puzzle):
            break
    return checked_setup(problem.name, puzzle, compare=name)


def _deal(workspace: Workspace, setup: Setup, step: int | str) -> None:
    workspace.setup, workspace.aside = replace(setup, exercise_name=""), ()
    workspace.put(setup.puzzle, step)


def practice_in(problem: Problem[Any], link: Mapping[str, Any]) -> Practice:
    """Raises InputError."""
    modes = ["search", *["try"] * bool(view_of(problem.name).attempt)]
    for parameter, known in (("break", breakable(problem)), ("practice", modes)):
        if name := str(link.get(parameter) or ""):
            if name not in known:
                raise InputError("practice.unknown", name=name[:40], known=known)
            return Practice("break", name) if parameter == "break" else TRY if name == "try" else SEARCH
    return PREDICT if link.get("predict") == "1" else NO_PRACTICE
