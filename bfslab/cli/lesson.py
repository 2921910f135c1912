"""`bfs-lab lesson`: one of our lessons, or a lesson's file, as a page that needs no server."""

import argparse

from bfslab.cli.output_file import add_output_option, check_output, deliver
from bfslab.cli.progress import percent_bar
from bfslab.exports.lesson import lesson_file
from bfslab.model.lessons import MAX_BYTES, OUR_LESSONS, Lesson, our_lesson, read_lesson
from bfslab.model.user_files import bytes_of
from bfslab.model.words import say
from solvers.messages import InputError

EXAMPLE = "course -o lesson.html"


def add_arguments(parser: argparse.ArgumentParser, language: str) -> None:
    which = say(language, "cli.lesson.which", known=list(OUR_LESSONS))
    parser.add_argument("lesson", metavar="NAME-OR-FILE", help=which)
    add_output_option(parser, "OUT.html", say(language, "cli.lesson.output"))


def run(arguments: argparse.Namespace, language: str) -> int:
    output = arguments.output
    if output.suffix.lower() != ".html":
        raise InputError("export.error.suffix", name=str(output), known=[".html"])
    check_output(output, [arguments.lesson])
    lesson = _lesson_named(arguments.lesson)
    with percent_bar(language) as progress:
        file = lesson_file(lesson, language, progress)
    return deliver(output, file.data, language, file.cut)


def _lesson_named(name: str) -> Lesson:
    if name in OUR_LESSONS:
        return our_lesson(name)
    unknown = InputError("cli.lesson.unknown", name=name[:200], known=list(OUR_LESSONS))
    return read_lesson(bytes_of(name, MAX_BYTES + 1, if_missing=unknown))
