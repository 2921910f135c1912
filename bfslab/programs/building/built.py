"""What the builds of all languages share: a copy of the program, and its runs."""

import shutil
import threading
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from bfslab.programs import harness
from bfslab.programs.execution import MAX_OUTPUT, Execution
from bfslab.programs.process import execute, printed_text
from bfslab.programs.sources import CASE_FILE, OUTPUT_FILE, runnable_text
from bfslab.programs.tasks import Task
from bfslab.programs.terminal import excerpt
from solvers.messages import InputError
from solvers.tracing.source import Source

HARNESS = Path(harness.__file__).parent
HEARD_FILE = "bfs-lab-heard"
SECONDS_TO_PREPARE = 120


class Built(ABC):
    copy_name: str

    def __init__(self, source: Source, task: Task, file: Path, folder: Path, at_home: bool = False) -> None:
        """One that is `at_home` runs unchanged, in the student's own working folder."""
        self.source, self.task, self.file, self.folder = source, task, file.resolve(), folder.resolve()
        self.at_home, self.text = at_home, source.text if at_home else runnable_text(source)
        self._commands: dict[bool, list[str]] = {}
        self._lock = threading.RLock()  # its runs share their files

    @abstractmethod
    def build(self, place: Path, listening: bool) -> list[str]:
        """The command that runs it, once all that it needs is in this empty folder. Raises InputError."""

    def prepare(self) -> None:
        self.command(listening=False)

    def command(self, listening: bool) -> list[str]:
        if listening not in self._commands:
            place = self.folder / ("listening" if listening else "plain")
            place.mkdir(exist_ok=True)
            self._commands[listening] = []  # a build that fails is not tried again
            self._commands[listening] = self.build(place, listening)
        return self._commands[listening]

    def run(self, text: str, time_limit: float, listening: bool = False) -> Execution:
        with self._lock:
            try:
                command = self.command(listening)
            except InputError:  # only the copy that listens can fail this late
                command = []
            return self.executed(command, text, time_limit) if command else Execution(1, None, "", "", 0)

    def executed(self, command: Sequence[str], text: str, time_limit: float) -> Execution:
        (self.folder / CASE_FILE).write_bytes(text.encode())
        ended = execute(command, text, time_limit, None if self.at_home else self.folder)
        output, heard = ended.output + self._taken(OUTPUT_FILE), self._taken(HEARD_FILE, most=-1)
        return replace(ended, output=output, errors=self._as_written(ended.errors), heard=heard)

    def _taken(self, name: str, most: int = MAX_OUTPUT) -> str:
        if not (file := self.folder / name).exists():
            return ""
        with file.open("rb") as opened:
            text = printed_text(opened, most=most)
        file.unlink()
        return text

    def _as_written(self, errors: str) -> str:
        for place in (self.folder, *self.folder.iterdir()):
            errors = errors.replace(str(place / self.copy_name), self.copy_name)
        return errors.replace(self.copy_name, self.source.name)

    def copied(self, place: Path, text: str) -> str:
        (place / self.copy_name).write_text(text, "utf-8")
        return str(place / self.copy_name)

    def tool(self, *names: str) -> str:
        """The first of these programs that is installed."""
        if found := next(filter(None, map(shutil.which, names)), None):
            return found
        raise InputError("check.error.no_tool", file=self.source.name, name=names[0])

    def compile(self, command: Sequence[str], place: Path) -> None:
        ended = execute(command, "", SECONDS_TO_PREPARE, place)
        if ended.status != 0:
            errors = excerpt(self._as_written(ended.output + ended.errors))
            raise InputError("check.error.cannot_build", file=self.source.name, errors=errors)
