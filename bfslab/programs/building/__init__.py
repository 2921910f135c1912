"""Makes a program that can be run from a student's file or command, in a folder of ours."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from bfslab.model.user_files import bytes_of
from bfslab.programs.building.built import Built
from bfslab.programs.building.commands import command_of, runner_in
from bfslab.programs.building.cpp import Cpp
from bfslab.programs.building.java import Java
from bfslab.programs.building.javascript import JavaScript
from bfslab.programs.building.python import Python
from bfslab.programs.execution import Program
from bfslab.programs.following.program_run import MOST_TEXT
from bfslab.programs.sources import LANGUAGES, language_of
from bfslab.programs.tasks import Calling, Task, task_for
from solvers.messages import InputError
from solvers.text.decoding import decoded
from solvers.tracing.source import Source

_BUILDS: dict[str, type[Built]] = {"python": Python, "java": Java, "cpp": Cpp, "javascript": JavaScript}


def source_in(file: Path) -> Source:
    """Raises InputError."""
    if file.suffix.lower() not in LANGUAGES:
        raise InputError("check.error.language", file=str(file))
    source = _text_of(file)
    if len(source.text) > MOST_TEXT:
        raise InputError("check.error.too_long", file=str(file), limit=MOST_TEXT)
    return source


def _text_of(file: Path) -> Source:
    text = decoded(bytes_of(file))
    return Source(file.name, text.replace("\r\n", "\n").replace("\r", "\n"))


def from_file(name: str, file: Path, folder: Path) -> tuple[Task, Program]:
    """`name` is a TASK. Raises InputError, with the compiler's message if it doesn't build."""
    source = source_in(file)
    task = task_for(name, source)
    return task, built(source, task, file, folder)


def built(source: Source, calling: Calling, file: Path, folder: Path) -> Program:
    """Raises InputError."""
    program = _BUILDS[language_of(source)](source, calling, file, folder)
    program.prepare()
    return program


def from_function(name: str, target: str, folder: Path) -> tuple[Task, Program]:
    """For FILE:NAME, once the function is known to load. It stays in the student's working folder."""
    file, _, function = target.rpartition(":")  # a Windows path has a colon of its own
    if not file or not function.removeprefix("Solution.").isidentifier():
        raise InputError("check.error.function_form", given=target)
    task = replace(task_for(name), function=function, language="python")
    program = Python(_text_of(Path(file)), task, Path(file), folder, at_home=True)
    program.prepare()
    return task, program


def from_command(name: str, words: Sequence[str], folder: Path) -> tuple[Task, Program]:
    """`python main.py` and `java Main.java` name a file to listen to."""
    task, file, runner = task_for(name), Path(words[-1]), runner_in(words[0])
    listener: Built | None = None
    with suppress(InputError):
        if len(words) == 2 and file.suffix == ".py" and runner.startswith("python"):
            listener = Python(source_in(file), task, file, folder)
        elif len(words) == 2 and file.suffix == ".java" and runner == "java":
            # Java itself would compile it on every run, which takes ten times as long as the run.
            program = Java(source_in(file), task, file, folder)
            program.use_jdk_of(words[0])
            program.prepare()
            return task, program
    return task, command_of(words, folder, listener)
