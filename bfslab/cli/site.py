"""`bfs-lab site`: a folder for any file server, in which boards can be edited."""

import argparse
import json
from contextlib import suppress
from pathlib import Path

from bfslab.cli.console import FINE, print_note
from bfslab.cli.output_file import add_output_option, check_folder, write_among_others
from bfslab.cli.progress import progress_bar
from bfslab.model.lessons import Lesson, read_lesson
from bfslab.model.user_files import bytes_of
from bfslab.model.words import say
from bfslab.my_code.fetching import fetch_runtime
from bfslab.publishing.site import site_files
from solvers.messages import InputError

EXAMPLE = "-o public --lesson tuesday.toml"
_LIST, _VERSION = "bfs-lab-site.json", 1  # the files that this command wrote, and so may replace


def add_arguments(parser: argparse.ArgumentParser, language: str) -> None:
    add_output_option(parser, "FOLDER", say(language, "cli.site.output"))
    parser.add_argument(
        "--lesson", metavar="FILE", action="append", default=[], help=say(language, "cli.site.lesson")
    )


def run(arguments: argparse.Namespace, language: str) -> int:
    folder, lessons = arguments.output, dict[str, Lesson]()
    check_folder(folder)
    for file in map(Path, arguments.lesson):
        name = str(file) if file.name in lessons else file.name
        try:
            lessons[name] = read_lesson(bytes_of(file))
        except InputError as error:
            raise InputError("catches.error.file", name=str(file), cause=error.message) from None
    with progress_bar(language) as advance:
        fetch_runtime(advance)
        files = site_files(lessons, advance)
    _write(folder, files)
    size = round(sum(map(len, files.values())) / 1e6)
    print_note(say(language, "site.wrote", name=str(folder), count=len(files), size=size))
    return FINE


def _write(folder: Path, files: dict[str, bytes]) -> None:
    """Beside whatever else is there."""
    ours = _written_before(folder)
    listed = {_LIST: json.dumps({"version": _VERSION, "files": [*files]}, indent=1).encode()}
    replaced = {folder / name for name in (*ours, _LIST)}
    write_among_others({folder / name: data for name, data in (files | listed).items()}, replaced)
    for old in (folder / name for name in ours - files.keys()):
        old.unlink(missing_ok=True)
        with suppress(OSError):  # up to the first that holds something
            for parent in old.parents:
                parent.rmdir()


def _written_before(folder: Path) -> set[str]:
    if not (folder / _LIST).exists():
        return set()
    with suppress(ValueError, TypeError, LookupError):
        listed = json.loads((folder / _LIST).read_bytes())
        if listed["version"] == _VERSION:
            return {name for name in listed["files"] if folder.resolve() in (folder / name).resolve().parents}
    raise InputError("tests.error.taken", name=str(folder / _LIST))
