"""`bfs-lab check`: find a small input on which a student's own program fails."""

import argparse
import json
import shlex
import subprocess
import sys
from pathlib import Path

from bfslab.cli.arguments import add_problem_argument
from bfslab.cli.console import COUNTEREXAMPLE, FINE
from bfslab.cli.programs import add_checking_options, build_folder
from bfslab.cli.progress import progress_bar
from bfslab.model.words import say
from bfslab.programs.building import from_command, from_file, from_function
from bfslab.programs.checking import Report, check
from bfslab.programs.hunt import Budget
from bfslab.programs.judge import Judge
from bfslab.programs.report import as_json, as_paragraphs
from bfslab.programs.tasks import task_for
from bfslab.server.addresses import DEFAULT_HOST, DEFAULT_PORT
from solvers.messages import InputError, message

EXAMPLE = "baekjoon-2178 Main.java"
_MISFITS, _HURRY = ("wrong-answer", "crash"), 1.5
_APP = f"http://{DEFAULT_HOST}:{DEFAULT_PORT}"  # as `serve` has it: a browser stores work by address


def add_arguments(parser: argparse.ArgumentParser, language: str) -> None:
    parser.usage = "%(prog)s TASK [options] (SOURCE | -- COMMAND... | --function FILE:NAME)"
    add_problem_argument(parser, language)
    parser.add_argument("sources", metavar="SOURCE", nargs="*", help=say(language, "cli.check.source"))
    parser.add_argument("--function", metavar="FILE:NAME", help=say(language, "cli.check.function"))
    add_checking_options(parser, language)
    url = say(language, "cli.check.url", default=_APP)
    parser.add_argument("--url", metavar="ADDRESS", default=_APP, help=url)
    parser.add_argument("--json", action="store_true", help=say(language, "cli.check.json"))


def run(arguments: argparse.Namespace, language: str) -> int:
    name = task_for(arguments.problem).name
    if len(arguments.sources) + bool(arguments.command) + bool(arguments.function) != 1:
        raise InputError("check.error.one_program", name=name, launcher=arguments.launcher)
    with build_folder() as folder, progress_bar(language) as advance:
        advance(0, message("check.progress.starting"))
        if arguments.sources:
            task, program = from_file(name, Path(arguments.sources[0]), folder)
        elif arguments.function:
            task, program = from_function(name, arguments.function, folder)
        else:
            task, program = from_command(name, arguments.command, folder)
        budget = Budget(arguments.seconds, arguments.cases)
        report = check(Judge(task, program, arguments.time_limit), arguments.seed, budget, advance)
        is_doubtful = not arguments.json and _may_be_for_another_task(report)
    if arguments.json:
        print(json.dumps(as_json(report, arguments.url, language)))
    else:
        told = [*as_paragraphs(report, arguments.url, language)]
        if is_doubtful:
            told.append(say(language, "any.if_other", name=task.exercise.name, how=message("any.how")))
        if report.run and arguments.sources:
            told.append(_ways_to_see(arguments.launcher, name, arguments.sources[0], language))
        print(*told, sep="\n\n")
    return COUNTEREXAMPLE if report.counterexample else FINE


def _may_be_for_another_task(report: Report) -> bool:
    """One who has tried their program on this task passes a sample of it."""
    trial, judge = report.counterexample and report.counterexample.trial, report.judge
    if not trial or trial.verdict not in _MISFITS or report.is_after_debugging or report.causes:
        return False
    return judge.trial(judge.task.sample, _HURRY).verdict in _MISFITS


def _ways_to_see(launcher: str, task: str, file: str, language: str) -> str:
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    watch = join(["watch", task, file])
    export = join(["export", task, "--program", file, "-o", "my-search.html"])
    return say(language, "check.see", launcher=launcher, watch=watch, export=export)
