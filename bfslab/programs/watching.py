"""Runs a file again on every save, for the page that `bfs-lab watch` opens."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp
from typing import Any, Self

from bfslab.programs.any_task.files import Runner, input_at
from bfslab.programs.any_task.run import AnyRun
from bfslab.programs.building import from_file
from bfslab.programs.checking import Report, check
from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.hunt import Budget
from bfslab.programs.judge import Judge
from bfslab.programs.process import interruption
from bfslab.programs.system_errors import as_input_error
from solvers.messages import InputError, Message, message

_LOOK_EVERY = 0.1  # seconds


@dataclass(frozen=True)
class Checked:
    """One saved version of the file: its report or its runs, or why it can't be run."""

    number: int
    report: Report | None = None
    error: InputError | None = None
    runs: tuple[AnyRun, ...] = ()  # of a task that we don't list
    _latest: list[ProgramRun] = field(default_factory=list)

    def run_on(self, given: Any) -> ProgramRun:
        """A board that is one case of a run here stands for that run."""
        assert self.report
        for run in filter(None, (*self._latest, self.report.run)):
            if given in (run.given, run.puzzle):
                return run
        self._latest[:] = [run := self.report.follower.run_on(given)]
        return run

    def run_in_case(self, run: ProgramRun, case: int) -> ProgramRun:
        """The same run, followed in another of its cases."""
        assert self.report
        own = self.report.run
        is_own = own and (own.given, own.case) == (run.given, case)
        self._latest[:] = [own if own and is_own else self.report.follower.run_on(run.given, case)]
        return self._latest[0]


class _Overtaken(Exception):
    pass


@dataclass(kw_only=True)
class Saves(ABC):
    on_checked: Callable[[Checked], None] = lambda checked: None
    latest: Checked | None = None
    runnable: Checked | None = None  # the latest that could be built
    progress: tuple[float, Message] | None = None  # while a check is under way
    _saved: threading.Event = field(default_factory=threading.Event)
    _ending: threading.Event = field(default_factory=threading.Event)
    _threads: list[threading.Thread] = field(default_factory=list)

    @property
    @abstractmethod
    def files(self) -> list[Path]:
        """Those to watch, the person's own program first."""

    @abstractmethod
    def _tried(self, number: int) -> Checked:
        """Raises InputError."""

    def __enter__(self) -> Self:
        global current
        current = self
        for work in (self._listen, self._check_saves):
            self._threads.append(thread := threading.Thread(target=work, daemon=True))
            thread.start()
        return self

    def __exit__(self, *raised: object) -> None:
        """Waits until the running case is stopped, or a hung program would outlive the command."""
        global current
        current = None
        self._ending.set()
        self._saved.set()
        for thread in self._threads:
            thread.join()

    def _listen(self) -> None:
        """It asks by name. The system's notices would end with the folder, which a checkout may replace."""
        checked: object = "nothing yet"
        last = [*map(_stamp, self.files)]
        while not self._ending.wait(_LOOK_EVERY):
            last, before = [*map(_stamp, self.files)], last
            if last == before != checked:  # an editor may save in several steps
                checked = last
                self._saved.set()

    def _check_saves(self) -> None:
        number = 0
        interruption.set(self._require_latest)
        while self._saved.wait() and not self._ending.is_set():
            self._saved.clear()
            try:
                checked = self._checked(number := number + 1)
            except _Overtaken:
                continue
            self.runnable = self.runnable if checked.error else checked
            self.latest, self.progress = checked, None
            self.on_checked(checked)

    def _checked(self, number: int) -> Checked:
        self._report(0, message("check.progress.starting"))
        try:
            return self._tried(number)
        except InputError as error:
            return Checked(number, error=error)
        except OSError as error:
            return Checked(number, error=as_input_error(error))

    def _report(self, fraction: float, doing: Message) -> None:
        self._require_latest()
        self.progress = fraction, doing

    def _require_latest(self) -> None:
        if self._saved.is_set() or self._ending.is_set():
            raise _Overtaken


@dataclass
class Watcher(Saves):
    task_name: str
    file: Path
    folder: Path  # of ours, for the builds
    seed: int
    budget: Budget
    time_limit: float | None

    @property
    def files(self) -> list[Path]:
        return [self.file]

    def _tried(self, number: int) -> Checked:
        task, program = from_file(self.task_name, self.file, Path(mkdtemp(dir=self.folder)))
        return Checked(
            number, check(Judge(task, program, self.time_limit), self.seed, self.budget, self._report)
        )


@dataclass
class AnyWatcher(Saves):
    runner: Runner
    sources: list[Path]
    input_file: Path

    @property
    def files(self) -> list[Path]:
        return [*self.sources, self.input_file]

    def _tried(self, number: int) -> Checked:
        return Checked(number, runs=self.runner.on_text(self.sources, input_at(self.input_file)))


def _stamp(file: Path) -> tuple[int, ...] | None:
    """What a save changes."""
    try:
        facts = file.stat()
    except OSError:
        return None
    return facts.st_ino, facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns


current: Saves | None = None  # set by the command alone; no page can choose what is run
