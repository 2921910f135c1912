"""Writes a command's result without putting any other file at risk."""

import argparse
import os
import shutil
import sys
from collections.abc import Container, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from secrets import token_hex

from bfslab.cli.console import FINE, STEP_LIMIT_REACHED, print_note
from bfslab.model.words import say
from solvers.messages import InputError


def add_output_option(parser: argparse.ArgumentParser, metavar: str, words: str) -> None:
    parser.add_argument("-o", "--output", metavar=metavar, type=Path, required=True, help=words)


def check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise InputError("tests.error.no_folder", name=str(folder))


def write_among_others(files: Mapping[Path, bytes], ours: Container[Path] = ()) -> None:
    """Only a file that is `ours` is replaced: any other may be the user's own. Raises InputError."""
    for file, data in files.items():
        if file not in ours and file.exists() and file.read_bytes() != data:
            raise InputError("tests.error.taken", name=str(file))
    for parent in {file.parent for file in files}:
        parent.mkdir(parents=True, exist_ok=True)
    write_outputs(files)


def check_output(output: Path, inputs: list[str]) -> None:
    """Raises InputError if the file can't be written, or is the input. `-` stands for standard input."""
    for name in inputs:
        with suppress(OSError, AttributeError):  # one of the two is no file, so they are not the same
            if os.path.samestat(
                output.stat(), os.fstat(sys.stdin.fileno()) if name == "-" else Path(name).stat()
            ):
                raise InputError("output.is_input", name=str(output))
    with _blaming(output):
        if not output.parent.is_dir():
            raise InputError("export.error.no_folder", name=str(output.parent))
    with _written_beside(output, b"\n"):
        pass


def deliver(output: Path, data: bytes, language: str, cut: bool = False) -> int:
    """Writes the file, says so, and gives the exit status. `cut` is as in `exports.files.File`."""
    write_outputs({output: data})
    print_note(say(language, "cli.export.wrote", name=str(output), size=-(-len(data) // 1000)))
    if cut:
        print_note(say(language, "cli.export.cut"))
    return STEP_LIMIT_REACHED if cut else FINE


def write_outputs(files: Mapping[Path, bytes]) -> None:
    """All of them or none: the old files stay whole until every new one is. Raises InputError."""
    with ExitStack() as staged, ExitStack() as undoing:
        new = {output: staged.enter_context(_written_beside(output, data)) for output, data in files.items()}
        for output in [*files][:-1]:  # a later one may yet fail, as on Windows while a program has it open
            target = _target(output)
            if target.exists():
                with _blaming(output):
                    old = staged.enter_context(_written_beside(output, target.read_bytes()))
                undoing.callback(old.replace, target)
            else:
                undoing.callback(target.unlink, missing_ok=True)
        for output, file in new.items():
            with _blaming(output):
                file.replace(_target(output))
        undoing.pop_all()


@contextmanager
def _written_beside(output: Path, data: bytes) -> Iterator[Path]:
    """A file that is ready to take the output's place, and is deleted if it hasn't."""
    target = _target(output)
    beside = target.with_name(f".bfs-lab-{token_hex(4)}")
    try:
        with _blaming(output):
            beside.write_bytes(data)
            if target.exists():
                target.open("ab").close()  # renaming would get past a file's write protection
                shutil.copymode(target, beside)
        yield beside
    finally:
        with suppress(OSError):
            beside.unlink()


def _target(output: Path) -> Path:
    return Path(os.path.realpath(output))


@contextmanager
def _blaming(output: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError("export.error.unwritable", name=str(output), cause=error.strerror) from None
