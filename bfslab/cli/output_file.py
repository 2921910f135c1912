"""Writes a command's result without putting any other file at risk."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from bfslab.cli.console import FINE, STEP_LIMIT_REACHED, print_note
from bfslab.model.words import say
from solvers.messages import InputError


def check_output(output: Path, inputs: list[str]) -> None:
    """Raises InputError if the file has no folder, or is the input. `-` stands for standard input."""
    try:
        if not output.parent.is_dir():
            raise InputError("export.error.no_folder", name=str(output.parent))
    except OSError as error:
        raise _unwritable(output, error) from None
    for name in inputs:
        with suppress(OSError, AttributeError):  # one of the two is no file, so they are not the same
            if os.path.samestat(
                output.stat(), os.fstat(sys.stdin.fileno()) if name == "-" else Path(name).stat()
            ):
                raise InputError("output.is_input", name=str(output))


def deliver(output: Path, data: bytes, language: str, cut: bool = False) -> int:
    """Writes the file, says so, and gives the exit status. `cut` is as in `exports.files.File`."""
    write_output(output, data)
    print_note(say(language, "cli.export.wrote", name=str(output), size=-(-len(data) // 1000)))
    if cut:
        print_note(say(language, "cli.export.cut"))
    return STEP_LIMIT_REACHED if cut else FINE


def write_output(output: Path, data: bytes) -> None:
    """The old file stays whole until the new one is. Raises InputError."""
    target = Path(os.path.realpath(output))
    beside = target.with_name(f".bfs-lab-{token_hex(4)}")
    try:
        beside.write_bytes(data)
        if target.exists():
            target.open("ab").close()  # renaming would get past a file's write protection
            shutil.copymode(target, beside)
        beside.replace(target)
    except OSError as error:
        raise _unwritable(output, error) from None
    finally:
        with suppress(OSError):
            beside.unlink()


def _unwritable(output: Path, error: OSError) -> InputError:
    return InputError("export.error.unwritable", name=str(output), cause=error.strerror)
