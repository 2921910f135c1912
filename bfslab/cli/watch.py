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
from bfslab.programs.watching import AnyWatcher, Checked, Watcher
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
    def print_verdict(checked: Checked) -> None:
        said = verdict_of(checked.report) if checked.report else checked.error
        print(f"{file.name}: {explain(said, language) if said else ''}", flush=True)

    if arguments.problem == ANY:
        return _watch_any(arguments, language)
    file, budget = arguments.source.absolute(), Budget(arguments.seconds, arguments.cases)
    name = task_for(arguments.problem, source_in(arguments.source)).name
    refuse_options_of_any(arguments)
    with (
        build_folder() as folder,
        Watcher(name, file, folder, arguments.seed, budget, arguments.time_limit, on_checked=print_verdict),
    ):
        return serve.run(arguments, language, is_for_a_class=False)


def _watch_any(arguments: argparse.Namespace, language: str) -> int:
    def print_story(checked: Checked) -> None:
        print(
            explain(checked.error, language) if checked.error else told_of(checked.runs, language), flush=True
        )

    if not arguments.input:
        raise InputError("any.error.no_input")
    sources = [*filter(None, (arguments.source, arguments.against))]
    for source in sources:  # what can't be read is refused before a server starts
        source_in(source)
    input_at(arguments.input)
    files = [source.absolute() for source in sources], arguments.input.absolute()
    with (
        build_folder() as folder,
        AnyWatcher(Runner(folder, arguments.time_limit), *files, on_checked=print_story),
    ):
        return serve.run(arguments, language, is_for_a_class=False)
