"""A puzzle's arguments, and the reading of that puzzle."""

import argparse
import sys
from collections import defaultdict
from pathlib import PurePath
from typing import Any

from bfslab.cli.console import print_note
from bfslab.cli.hints import BARE_FLAGS, how_to_change, how_to_switch
from bfslab.model.exercises import beyond
from bfslab.model.user_files import bytes_of, unreadable
from bfslab.model.words import catalogue, explain, say
from bfslab.programs.sources import LANGUAGES
from solvers.analysis.judging import could_give
from solvers.messages import InputError
from solvers.problem import CaseChoice, Problem, Reading
from solvers.reading import JUDGES_ROOM, MAX_BYTES, read, read_at_full_size
from solvers.registry import exercises, problems, task_named
from solvers.text.legend import ROLES, Legend


def add_problem_argument(parser: argparse.ArgumentParser, language: str) -> None:
    words = say(language, "cli.problem", known=[*problems()], exercises=[*exercises()])
    parser.add_argument("problem", metavar="TASK", help=words)


def add_puzzle_arguments(parser: argparse.ArgumentParser, language: str) -> None:
    """TASK [FILE] --solver, and a flag for each rule and reading option of any problem."""
    add_problem_argument(parser, language)
    parser.add_argument("file", metavar="FILE", nargs="?", help=say(language, "cli.file"))
    solvers = "; ".join(f"{name}: {', '.join(problem.solvers)}" for name, problem in problems().items())
    parser.add_argument("--solver", metavar="NAME", help=say(language, "cli.solver", known=solvers))
    rules, reading = (
        parser.add_argument_group(say(language, f"cli.usage.{name}")) for name in ("rules", "reading")
    )
    for rule in _rules():
        rules.add_argument(f"--{rule}", dest=rule, help=_rule_help(rule, language))
    for name, usage in _reading_options().items():
        words = say(language, f"cli.option.{name}")
        if name in BARE_FLAGS:
            reading.add_argument(f"--{name}", dest=name, action="store_const", const="yes", help=words)
            words = say(language, "cli.opposite", flag=f"--{name}")
            reading.add_argument(
                f"--{BARE_FLAGS[name]}", dest=name, action="store_const", const="no", help=words
            )
        else:
            reading.add_argument(f"--{name}", dest=name, metavar=usage, help=words)


def known_solver(problem: Problem[Any], name: str | None) -> str:
    """The name of a solver or a mistake that the problem has, or "" for its default."""
    known = [*problem.solvers, *problem.mistakes]
    if name and name not in known:
        raise InputError("error.unknown_solver", name=name[:40], known=known)
    return name or ""


def read_puzzle(arguments: argparse.Namespace, language: str, every_case: bool = False) -> Reading[Any]:
    """The puzzle in FILE or on standard input. Notes on it go to standard error.

    `every_case` is for an answer with no picture, so it takes the judge's full size too.
    """
    problem, exercise = task_named(arguments.problem)
    given = {name: getattr(arguments, name) for name in (*_rules(), *_reading_options())}
    options = {name: value for name, value in given.items() if value is not None}
    data = input_bytes(arguments, language, MAX_BYTES * (JUDGES_ROOM if exercise and every_case else 1))
    reading = (read_at_full_size if every_case else read)(arguments.problem, data, **options)
    for note in reading.notes:
        print_note(explain(note, language))
    for choice in reading.choices:
        if isinstance(choice, CaseChoice):
            if reading.later and not every_case:
                print_note(say(language, "cases.first", count=len(choice.values)))
        elif isinstance(choice, Legend):
            if options.keys().isdisjoint(ROLES):
                print_note(how_to_change(choice, language))
        elif choice.option not in options:
            print_note(how_to_switch(choice, language))
    past_judge = f"problem.{problem.name}.beyond"  # the maze has many judges, and names none unasked
    if exercise and not could_give(problem, exercise, reading.given):
        print_note(explain(beyond(exercise), language))
    elif not exercise and not problem.fits_judge(reading.puzzle) and past_judge in catalogue(language):
        print_note(say(language, past_judge))
    return reading


def _rules() -> list[str]:
    return [*dict.fromkeys(name for problem in problems().values() for name in problem.rules)]


def _rule_help(rule: str, language: str) -> str:
    """Each meaning of a flag, with its defaults: `rule.<problem>.<rule>.help`, or else `cli.<rule>`."""
    meanings: dict[str, dict[str, list[str]]] = defaultdict(dict)  # by key and default, the problems
    for name, problem in problems().items():
        if rule in problem.rules:
            own = f"rule.{name}.{rule}.help"
            key = own if own in catalogue(language) else f"cli.{rule}"
            meanings[key].setdefault(problem.rules[rule].values[0], []).append(name)

    def worded(defaults: dict[str, list[str]]) -> str:
        return "; ".join(
            say(language, "cli.default_for", value=value, problems=names) for value, names in defaults.items()
        )

    return "; ".join(say(language, key, known=worded(defaults)) for key, defaults in meanings.items())


def _reading_options() -> dict[str, str]:
    """Each option, with its usage in the first problem that has it."""
    return {
        name: usage for problem in reversed(problems().values()) for name, usage in problem.options.items()
    }


def input_bytes(arguments: argparse.Namespace, language: str, most: int = MAX_BYTES) -> bytes:
    """At most one byte past the limit, which is enough for the reader to refuse an endless stream."""
    names = [name for name in (arguments.file, *arguments.command) if name is not None]
    if len(names) > 1:
        raise InputError("cli.error.one_file", count=len(names))
    name = names[0] if names else "-"
    if name != "-":
        data = bytes_of(name, most + 1)
        if PurePath(name).suffix.lower() in LANGUAGES and not arguments.program:
            print_note(say(language, "cli.source_as_input", name=name))
        return data
    if sys.stdin is None:
        return b""
    if sys.stdin.isatty():
        print_note(
            say(language, "cli.waiting", keys="Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D")
        )
    try:
        return sys.stdin.buffer.read(most + 1)
    except OSError as error:
        raise unreadable(name, error) from None
