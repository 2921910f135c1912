"""What the builds of all languages share: a copy of the program, and its runs."""

import shutil
import threading
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import mkdtemp

from bfslab.programs import harness
from bfslab.programs.execution import Execution
from bfslab.programs.harness.python_files import VARIABLE
from bfslab.programs.heard.events import WINDOW_VARIABLE, Window
from bfslab.programs.heard.sites import Site
from bfslab.programs.process import execute
from bfslab.programs.tasks import Calling
from bfslab.programs.terminal import excerpt
from bfslab.programs.workplace import Workplace
from solvers.messages import InputError
from solvers.tracing.source import Source

HARNESS = Path(harness.__file__).parent
SECONDS_TO_PREPARE = 120


def run_in(
    workplace: Workplace,
    command: Sequence[str],
    text: str,
    time_limit: float,
    folder: Path | None,
    window: Window | None = None,
) -> Execution:
    """Once the workplace is laid. With no folder, it runs in the student's own."""
    variables = {VARIABLE: str(workplace.files), WINDOW_VARIABLE: str(window or "")}
    return workplace.gathered(execute(command, text, time_limit, folder, **variables))


class Built(ABC):
    copy_name: str
    sites: Sequence[Site] = ()  # set by the build that listens

    def __init__(
        self, source: Source, task: Calling, file: Path, folder: Path, at_home: bool = False
    ) -> None:
        """One that is `at_home` runs in the student's own working folder, and may read their files."""
        self.source, self.task, self.file, self.folder = source, task, file.resolve(), folder.resolve()
        self.at_home, self.workplace = at_home, Workplace(self.folder)
        self._commands: dict[bool, list[str]] = {}
        self._lock = threading.RLock()  # its runs share their files

    @abstractmethod
    def build(self, place: Path, listening: bool) -> list[str]:
        """The command that runs it, once all that it needs is in this empty folder. Raises InputError."""

    def edited(self, text: str) -> "Built":
        folder = Path(mkdtemp(dir=self.folder))
        return type(self)(replace(self.source, text=text), self.task, self.file, folder, self.at_home)

    def prepare(self) -> None:
        self.command(listening=False)

    def command(self, listening: bool) -> list[str]:
        if listening not in self._commands:
            place = self.folder / ("listening" if listening else "plain")
            place.mkdir(exist_ok=True)
            self._commands[listening] = []  # a build that fails is not tried again
            self._commands[listening] = self.build(place, listening)
        return self._commands[listening]

    def run(self, text: str, time_limit: float, listening: Window | None = None) -> Execution:
        with self._lock:
            try:
                command = self.command(bool(listening))
            except InputError:  # only a copy of our own making can fail this late
                command = []
            if not command:
                return Execution(1, None, "", "", 0)
            return self.executed(command, text, time_limit, listening)

    def executed(
        self, command: Sequence[str], text: str, time_limit: float, window: Window | None = None
    ) -> Execution:
        folder = None if self.at_home else self.workplace.files
        self.workplace.lay(None if self.at_home else text)
        ended = run_in(self.workplace, command, text, time_limit, folder, window)
        return replace(ended, errors=self._as_written(ended.errors))

    def _as_written(self, errors: str) -> str:
        for place in self.folder.iterdir():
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
