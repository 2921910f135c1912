"""`bfs-lab tests`: an exercise's test set, as files of inputs and outputs."""

import argparse

from bfslab.cli.console import FINE, print_note
from bfslab.cli.output_file import add_output_option, check_folder, write_among_others
from bfslab.edge_cases.judges_set import files_of, judges_set
from bfslab.edge_cases.rows import mistakes_of, told_of_mistake
from bfslab.model.words import explain, say
from bfslab.programs.hunt import SEED
from bfslab.programs.tasks import task_for

EXAMPLE = "baekjoon-16236 -o tests"


def add_arguments(parser: argparse.ArgumentParser, language: str) -> None:
    parser.add_argument("exercise", metavar="EXERCISE", help=say(language, "cli.tests.exercise"))
    parser.add_argument("--seed", metavar="S", type=int, default=SEED, help=say(language, "cli.tests.seed"))
    add_output_option(parser, "FOLDER", say(language, "cli.tests.output"))


def run(arguments: argparse.Namespace, language: str) -> int:
    task, folder = task_for(arguments.exercise), arguments.output
    check_folder(folder)
    tests = judges_set(task.name, arguments.seed)
    write_among_others({folder / name: data for name, data in files_of(tests).items()})

    def titles(names: list[str]) -> list[str]:
        return [told_of_mistake(task.exercise.name, name, "name", language) for name in names]

    for number, test in enumerate(tests, 1):
        fails = say(language, "tests.fails", names=titles(test.catches)) if test.catches else ""
        print(f"{number:02}  {explain(test.about, language)}. {fails}".rstrip())
    caught = {name for test in tests for name in test.catches}
    if passing := [name for name in mistakes_of(task.exercise.name) if name not in caught]:
        print(say(language, "tests.only_waste", names=titles(passing)))
    print_note(say(language, "tests.wrote", count=len(tests), name=str(folder)))
    return FINE
