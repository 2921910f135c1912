"""`bfs-lab worksheet`: variants of a problem to print, and their key."""

import argparse

from bfslab.cli.console import FINE, print_note
from bfslab.cli.output_file import add_output_option, check_output, write_outputs
from bfslab.exports.worksheets import MOST_COPIES, Worksheets, is_a_key, own_worksheet, worksheets
from bfslab.model.user_files import bytes_of
from bfslab.model.words import explain, say
from bfslab.problems.drill import has_drill
from solvers.messages import InputError
from solvers.reading import MAX_BYTES, read
from solvers.registry import problem_named, problems

EXAMPLE = "maze --copies 30 -o sheets.html"


def add_arguments(parser: argparse.ArgumentParser, language: str) -> None:
    def words(name: str) -> str:
        return say(
            language, f"cli.worksheet.{name}", known=[*filter(has_drill, problems())], most=MOST_COPIES
        )

    parser.add_argument("problem", metavar="PROBLEM", help=words("problem"))
    parser.add_argument("--copies", metavar="N", type=int, default=1, help=words("copies"))
    parser.add_argument("--seed", metavar="S", type=int, default=1, help=words("seed"))
    parser.add_argument("--board", metavar="FILE", help=words("board"))
    parser.add_argument("--order", default="", help=words("order"))
    add_output_option(parser, "OUT.html", words("output"))


def run(arguments: argparse.Namespace, language: str) -> int:
    output = arguments.output
    if output.suffix.lower() not in (".html", ".htm"):
        raise InputError("worksheet.error.suffix", name=str(output))
    key = output.with_stem(f"{output.stem}-key")
    for file in (output, key):
        check_output(file, [arguments.board] if arguments.board else [])
    if key.exists() and not is_a_key(bytes_of(key)):
        raise InputError("output.not_a_key", name=str(key))
    made = _made(arguments, language)
    write_outputs({output: made.sheets, key: made.key})
    print_note(say(language, "cli.worksheet.wrote", count=arguments.copies, name=str(output), key=str(key)))
    return FINE


def _made(arguments: argparse.Namespace, language: str) -> Worksheets:
    if not arguments.board:
        return worksheets(arguments.problem, arguments.copies, arguments.seed, language, arguments.order)
    if (arguments.copies, arguments.seed) != (1, 1):
        raise InputError("worksheet.error.one_board")
    name, rules = problem_named(arguments.problem).name, {"order": arguments.order} if arguments.order else {}
    reading = read(name, bytes_of(arguments.board, MAX_BYTES + 1), **rules)
    for note in reading.notes:
        print_note(explain(note, language))
    return own_worksheet(name, reading.puzzle, language)
