"""`bfs-lab watch`: the app on a student's own file, checked again on every save."""

import argparse
from pathlib import Path

from bfslab.cli import serve
from bfslab.cli.arguments import add_problem_argument
from bfslab.cli.programs import (
    add_against_option,
    add_checking_options,
    build_folder,
    refuse_options_of_any,
    told_of,
)
from bfslab.model.words import explain, say
from bfslab.programs.any_task import ANY
from bfslab.programs.any_task.files import Runner, input_at
from bfslab.programs.building import source_in
from bfslab.programs.hunt import Budget
from bfslab.programs.report import verdict_of
from bfslab.programs.tasks import task_for
from bfslab.programs.watching import AnyWatcher, Checked, Saves, Watcher
from solvers.messages import InputError

EXAMPLE = "baekjoon-2178 Main.java"


def add_arguments(parser: argparse.ArgumentParser, language: str) -> None:
    add_problem_argument(parser, language)
    parser.add_argument("source", metavar="SOURCE", type=Path, help=say(language, "cli.check.source"))
    parser.add_argument("--input", metavar="FILE", type=Path, help=say(language, "cli.any.input"))
    add_against_option(parser, language)
    add_checking_options(parser, language)
    serve.add_local_arguments(parser, language)


def run(arguments: argparse.Namespace, language: str) -> int:
    def print_result(checked: Checked) -> None:
        said = verdict_of(checked.report) if checked.report else checked.error
        name = "" if arguments.problem == ANY else f"{arguments.source.name}: "
        print(name + explain(said, language) if said else told_of(checked.runs, language), flush=True)

    with build_folder() as folder:
        watcher = (_any_watcher if arguments.problem == ANY else _watcher)(arguments, folder)
        watcher.on_checked = print_result
        with watcher:
            return serve.run(arguments, language, is_for_a_class=False)


def _watcher(arguments: argparse.Namespace, folder: Path) -> Saves:
    name = task_for(arguments.problem, source_in(arguments.source)).name
    refuse_options_of_any(arguments)
    budget = Budget(arguments.seconds, arguments.cases)
    return Watcher(name, arguments.source.absolute(), folder, arguments.seed, budget, arguments.time_limit)


def _any_watcher(arguments: argparse.Namespace, folder: Path) -> Saves:
    if not arguments.input:
        raise InputError("any.error.no_input")
    sources = [*filter(None, (arguments.source, arguments.against))]
    for source in sources:  # what can't be read is refused before a server starts
        source_in(source)
    input_at(arguments.input)
    files = [source.absolute() for source in sources], arguments.input.absolute()
    return AnyWatcher(Runner(folder, arguments.time_limit), *files)
