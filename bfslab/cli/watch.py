"""`bfs-lab watch`: the app on a student's own file, checked again on every save."""

import argparse
from pathlib import Path

from bfslab.cli import serve
from bfslab.cli.arguments import add_problem_argument
from bfslab.cli.programs import add_checking_options, build_folder
from bfslab.model.words import explain, say
from bfslab.programs.building import source_in
from bfslab.programs.hunt import Budget
from bfslab.programs.report import verdict_of
from bfslab.programs.tasks import task_for
from bfslab.programs.watching import Checked, Watcher

EXAMPLE = "baekjoon-2178 Main.java"


def add_arguments(parser: argparse.ArgumentParser, language: str) -> None:
    add_problem_argument(parser, language)
    parser.add_argument("source", metavar="SOURCE", type=Path, help=say(language, "cli.check.source"))
    add_checking_options(parser, language)
    serve.add_local_arguments(parser, language)


def run(arguments: argparse.Namespace, language: str) -> int:
    def print_verdict(checked: Checked) -> None:
        said = verdict_of(checked.report) if checked.report else checked.error
        print(f"{file.name}: {explain(said, language) if said else ''}", flush=True)

    file, budget = arguments.source.absolute(), Budget(arguments.seconds, arguments.cases)
    name = task_for(arguments.problem, source_in(arguments.source)).name
    with (
        build_folder() as folder,
        Watcher(name, file, folder, arguments.seed, budget, arguments.time_limit, print_verdict),
    ):
        return serve.run(arguments, language, is_for_a_class=False)
