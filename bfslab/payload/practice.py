"""What the player needs for a practice: all that is right and why, in the visitor's words."""

from math import prod
from typing import Any

from bfslab.jobs.cache import key_of
from bfslab.model.lessons import MAX_QUESTIONS, entry_of
from bfslab.model.practice import Practice, breakable
from bfslab.model.setup import Setup
from bfslab.model.stops import stop_at
from bfslab.model.titles import rule_title, rule_titles, solver_title
from bfslab.model.words import explain, say
from bfslab.payload.attempt import attempt_part
from bfslab.payload.fetcher import Fetcher
from bfslab.problems import scene_of
from bfslab.problems.by_hand import turns_of
from bfslab.problems.drill import drill_of
from bfslab.problems.worked import worked
from solvers.analysis.running import Outcome, outcome_of
from solvers.registry import problem_named
from solvers.space import Positions
from solvers.tracing.limits import Progress

_MOST_WRITTEN = 400  # the cells of a board that a summary spells out


def practice_part(setup: Setup, practice: Practice, language: str, fetcher: Fetcher) -> dict[str, Any] | None:
    if not practice.mode:
        return None
    names = [f"practice.{practice.mode}", f"problem.{setup.problem_name}.name"]
    titles = ["BFS Lab", *(say(language, name) for name in names)]
    if practice.conceals:
        titles.append(solver_title(setup.problem, setup.solver, language))
    part = {"mode": practice.mode, "title": " · ".join(titles), "board": _board(setup, language)}
    if practice.mode == "search":
        return {**part, **(fetcher.run("turns", search_of, setup, setup.solver, language) or {})}
    if practice.mode == "try":
        return {**part, "attempt": attempt_part(setup, [], language)}
    if practice.mode == "break":
        return {**part, **_challenge(setup, practice.mistake, language, fetcher)}
    return {**part, "round": _as_a_stop(setup)}


def _as_a_stop(setup: Setup) -> dict[str, Any] | None:
    """A summary of Predict carries its round, so that Results can ask the same questions."""
    if not _is_written_out(setup):
        return None
    stop = stop_at(setup, 0, predict=MAX_QUESTIONS)
    return {"key": stop.key, "stop": entry_of(stop)}


def _is_written_out(setup: Setup) -> bool:
    return isinstance(setup.puzzle.space, Positions) or prod(setup.puzzle.shape) <= _MOST_WRITTEN


def _board(setup: Setup, language: str) -> str:
    """For a summary, so that its reader can set up the same round."""
    problem, puzzle = setup.problem, setup.puzzle
    if not _is_written_out(setup):
        return say(language, "practice.large_board", digest=key_of(_board, (puzzle,)).hex()[:8])
    rules = [
        f"{rule_title(problem, name, language)}: {rule_titles(problem, name, language, value)[value]}"
        for name, value in problem.rules_of(puzzle).items()
    ]
    return "\n".join([say(language, "practice.board"), problem.write(puzzle).rstrip("\n"), *rules])


def search_of(
    problem_name: str, puzzle: Any, solver: str, language: str, progress: Progress | None = None
) -> dict[str, Any]:
    """Most reasons hold for many turns, so each is sent once, and a turn's slips give its index."""
    run = worked(problem_named(problem_name).solvers[solver].run(puzzle))
    scene = scene_of(problem_name, puzzle, solver)
    places = len(scene.board.cells) * scene.boards
    drill = drill_of(problem_name)
    method = drill.methods.get(solver)
    reasons: dict[str, int] = {}
    turns = [
        {
            **{name: getattr(turn, name) for name in ("step", "right", "cell", "numbers")},
            **{name: explain(getattr(turn, name), language) for name in ("title", "ask", "praise")},
            "slips": {
                choice: reasons.setdefault(explain(why, language), len(reasons))
                for choice, why in turn.slips.items()
            },
        }
        for turn in (
            method.turns(puzzle, run.steps) if method else turns_of(problem_name, puzzle, run, places)
        )
    ]
    order = say(language, f"practice.{solver}.order") if method else explain(drill.order(puzzle), language)
    begin = say(language, f"practice.{solver}.begin" if method else "practice.begin")
    return {"turns": turns, "reasons": [*reasons], "places": places, "order": order, "begin": begin}


def _challenge(setup: Setup, name: str, language: str, fetcher: Fetcher) -> dict[str, Any]:
    problem = setup.problem
    titles = {each: solver_title(problem, each, language) for each in breakable(problem)}
    part = {"mistake": name, "mistakes": titles, "verdict": None, "found": None}
    if reason := problem.unfit(name, setup.puzzle):
        return {**part, "verdict": say(language, "practice.verdict.unfit", reason=reason)}
    if not (outcomes := fetcher.run("verdict", outcomes_of, setup, name)):
        return part
    right, wrong = (" ".join(map(str, outcome.answers)) for outcome in outcomes)
    if not right or not wrong:
        return {**part, "verdict": say(language, "practice.verdict.no_answer")}
    verdict = say(
        language, f"practice.verdict.{'right' if right == wrong else 'wrong'}", right=right, wrong=wrong
    )
    return {**part, "verdict": verdict, "found": None if right == wrong else {"right": right, "wrong": wrong}}


def outcomes_of(
    problem_name: str, puzzle: Any, mistake: str, progress: Progress | None = None
) -> list[Outcome]:
    """Of the right solver, and of the mistake that is made in it."""
    problem = problem_named(problem_name)
    names = (problem.mistakes[mistake].solver, mistake)
    return [outcome_of(problem, puzzle, name, progress=progress) for name in names]
