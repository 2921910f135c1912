"""A problem's own words, out of the catalogue."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from bfslab.model.words import catalogue, explain
from solvers.messages import Message, message
from solvers.problem import Problem
from solvers.registry import problem_named


def solver_name(problem: Problem[Any], name: str) -> Message:
    is_mistake = name in problem.mistakes
    return message(f"mistake.{problem.name}.{name}.name" if is_mistake else f"solver.{problem.name}.{name}")


def solver_title(problem: Problem[Any], name: str, language: str) -> str:
    return explain(solver_name(problem, name), language)


def player_prefixes(problem_name: str) -> tuple[str, ...]:
    """Of the player's words in the catalogue, the most general first."""
    shared = ("player.",) if problem_named(problem_name).has_board else ("player.", "boardless.")
    return *shared, f"view.{problem_name}."


@cache
def player_words(problem_name: str, language: str) -> dict[str, str]:
    """The player's words, with the problem's own in place of the general ones."""
    return words_under((*player_prefixes(problem_name), f"problem.{problem_name}."), language)


def words_under(prefixes: Iterable[str], language: str) -> dict[str, str]:
    """Without their prefixes. Those under a later one win."""
    return {
        key.removeprefix(prefix): text
        for prefix in prefixes
        for key, text in catalogue(language).items()
        if key.startswith(prefix)
    }


def rule_title(problem: Problem[Any], rule: str, language: str) -> str:
    return _rule_words(problem, rule, "title", language) or rule


def rule_titles(problem: Problem[Any], rule: str, language: str, current: str = "") -> dict[str, str]:
    """The words for each value that a rule offers, and for the current one if that came from elsewhere.

    An order of neighbors is spelled out from its moves.
    """
    own, words = problem.rules[rule], player_words(problem.name, language)
    values = (*own.values, current) if current else own.values
    if rule == "order":
        return {order: " ".join(words[f"move.{move}"] for move in order) for order in values}
    return {value: _rule_words(problem, rule, value, language) or own.spelled(value) for value in values}


def _rule_words(problem: Problem[Any], rule: str, part: str, language: str) -> str | None:
    """The problem's own words, or else those that all problems with this rule share."""
    words = catalogue(language)
    return words.get(f"rule.{problem.name}.{rule}.{part}") or words.get(f"rule.{rule}.{part}")
