"""`bfs-lab export`: a run as a page, a picture, an animation or a table."""

import argparse
import sys
from dataclasses import replace
from io import BufferedReader
from pathlib import Path
from typing import Any

from bfslab.cli.arguments import add_puzzle_arguments, input_bytes, known_solver, read_puzzle
from bfslab.cli.console import print_note
from bfslab.cli.output_file import add_output_option, check_output, deliver
from bfslab.cli.programs import (
    add_against_option,
    build_folder,
    program_run,
    refuse_options_of_any,
    refuse_solvers,
    told_of,
)
from bfslab.cli.progress import percent_bar
from bfslab.exports.files import MEDIA_TYPES, Export, export
from bfslab.exports.program import any_page, program_page
from bfslab.exports.tables import table_names
from bfslab.model.setup import checked_setup, step_in
from bfslab.model.words import say
from bfslab.programs.any_task import ANY
from bfslab.programs.any_task.files import Runner, input_in
from bfslab.scene.palette import COLORS
from solvers.messages import InputError
from solvers.problem import Problem
from solvers.registry import task_named

EXAMPLE = "maze maze.txt --compare dfs -o run.html"
_FORMATS_OF_FLAG = {
    "step": ("html", "png"),
    "table": ("csv",),
    "theme": ("png", "gif"),
    "picture": ("html", "png", "gif"),
    "arrows": ("html", "png", "gif"),
    "predict": ("html", "png"),
}


def add_arguments(parser: argparse.ArgumentParser, language: str) -> None:
    parser.usage = "%(prog)s TASK [FILE] [options] -o OUT"
    add_puzzle_arguments(parser, language)
    parser.add_argument("--compare", metavar="NAME", help=say(language, "cli.export.compare"))
    parser.add_argument("--program", metavar="SOURCE", help=say(language, "cli.check.program_page"))
    add_against_option(parser, language)
    parser.add_argument("--step", metavar="I", help=say(language, "cli.export.step"))
    parser.add_argument("--table", metavar="NAME", help=say(language, "cli.export.table"))
    parser.add_argument("--theme", choices=list(COLORS), help=say(language, "cli.export.theme"))
    parser.add_argument("--picture", metavar="NAME", help=say(language, "cli.export.picture"))
    for flag in ("arrows", "predict"):
        parser.add_argument(f"--{flag}", action="store_true", help=say(language, f"cli.export.{flag}"))
    add_output_option(parser, "OUT", say(language, "cli.export.output"))


def run(arguments: argparse.Namespace, language: str) -> int:
    # All that can be refused without the input is refused before waiting for it.
    output = arguments.output
    form = _format_of(output)
    sources = [*filter(None, (arguments.program, arguments.against))]
    check_output(output, [arguments.file or "-", *arguments.command, *map(str, sources)])
    if arguments.program and form != "html":
        raise InputError("check.error.program_html")
    if arguments.problem == ANY:
        return _export_any(arguments, [*map(Path, sources)], output, language)
    problem, exercise = task_named(arguments.problem)
    refuse_options_of_any(arguments)
    if arguments.program:
        return _export_program(arguments, output, language)
    solver, compare = _solvers(problem, arguments)
    step, table = _step(arguments.step, form), _table(problem, arguments)
    for flag, formats in _FORMATS_OF_FLAG.items():
        if getattr(arguments, flag) not in (None, False) and form not in formats:
            print_note(say(language, "cli.export.unused", flag=f"--{flag}", format=form.upper()))
    setup = checked_setup(problem.name, read_puzzle(arguments, language).puzzle, solver, compare)
    setup = replace(setup, exercise_name=exercise.name if exercise else "")
    chosen = {name: getattr(arguments, name) for name in ("theme", "picture", "arrows", "predict")}
    wanted = Export(setup, form, language, step, table, **{name: on for name, on in chosen.items() if on})
    with percent_bar(language) as progress:
        file = export(wanted, progress)
    if form != "csv" and wanted.picture not in ("", *file.pictures):
        known = list(dict.fromkeys(file.pictures))
        raise InputError("export.error.picture", name=wanted.picture[:40], known=known)
    return deliver(output, file.data, language, file.cut)


def _export_program(arguments: argparse.Namespace, output: Path, language: str) -> int:
    step = _step(arguments.step or "difference", "html")
    run = program_run(
        arguments,
        lambda: read_puzzle(arguments, language, every_case=True).given if _has_input(arguments) else None,
    )
    page = program_page(run, language, step, arguments.picture or "", arguments.arrows)
    return deliver(output, page, language)


def _export_any(arguments: argparse.Namespace, sources: list[Path], output: Path, language: str) -> int:
    if not arguments.program:
        raise InputError("any.error.no_program")
    refuse_solvers(arguments)
    step, text = _step(arguments.step or "difference", "html"), input_in(input_bytes(arguments, language))
    with build_folder() as folder:
        runs = Runner(folder).on_text(sources, text)
    print_note(told_of(runs, language))
    return deliver(output, any_page(runs, language, step, arguments.arrows), language)


def _has_input(arguments: argparse.Namespace) -> bool:
    piped = sys.stdin.buffer if sys.stdin and not sys.stdin.isatty() else None
    return bool(arguments.file or arguments.command or (isinstance(piped, BufferedReader) and piped.peek(1)))


def _format_of(output: Path) -> str:
    form = output.suffix.lower().removeprefix(".")
    if form not in MEDIA_TYPES:
        raise InputError("export.error.suffix", name=str(output), known=[f".{name}" for name in MEDIA_TYPES])
    return form


def _solvers(problem: Problem[Any], arguments: argparse.Namespace) -> tuple[str, str]:
    solver, compare = known_solver(problem, arguments.solver), known_solver(problem, arguments.compare)
    if arguments.predict and (arguments.compare or solver in problem.mistakes):
        raise InputError("export.error.predict")
    if not arguments.compare:
        return solver, ""
    home = problem.mistakes[compare].solver if compare in problem.mistakes else solver
    if arguments.solver and solver != home:
        raise InputError("export.error.other_solver", mistake=compare, solver=home)
    return home, compare


def _step(text: str | None, form: str) -> int | str:
    if text is None:
        return 0 if form == "html" else "end"
    if (step := step_in(text)) is None:
        raise InputError("export.error.step", step=text[:20])
    return step


def _table(problem: Problem[Any], arguments: argparse.Namespace) -> str:
    known = table_names(problem.name)
    if arguments.table not in (None, *known):
        raise InputError("export.error.table", name=arguments.table[:40], known=list(known))
    return str(arguments.table or known[0])
