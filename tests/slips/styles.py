"""The right programs in the TOML files here, and how to run one quickly."""

import gc
import io
import os
import signal
import sys
import time
import tomllib
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp
from unittest.mock import patch

from bfslab.programs.building import from_file
from bfslab.programs.execution import MAX_OUTPUT, Execution
from bfslab.programs.harness import run_python
from bfslab.programs.harness.python_sites import sites_in
from bfslab.programs.heard.events import WINDOW_VARIABLE
from bfslab.programs.tasks import Task, task_for
from solvers.tracing.source import Source

SUFFIXES = {"python": ".py", "java": ".java", "cpp": ".cpp", "javascript": ".js"}
TOOLS = {"java": "javac", "cpp": "g++", "javascript": "node"}
_LONG = ("hide-and-seek", "shark")  # where a short input may need a long search
_SHORT = 400  # letters of an input that no right program needs more than a moment for
_MOMENT = 0.03  # seconds


@dataclass(frozen=True)
class Style:
    language: str
    name: str
    exercise: str
    marked: tuple[str, ...]  # its lines, with those for the oracle

    @property
    def lines(self):
        return [line for line in self.marked if not is_mark(line)]

    def __str__(self):
        return f"{self.language} {self.name}"

    def built(self, lines, folder, is_hurried=True):
        """The task and the program."""
        source = Source(f"Main{SUFFIXES[self.language]}", "\n".join(lines) + "\n")
        if self.language == "python":
            task = task_for(self.exercise, source)
            return task, InProcess(source, task, is_hurried)
        place = Path(mkdtemp(dir=folder))
        (place / source.name).write_text(source.text, "utf-8")
        (place / "build").mkdir()
        return from_file(self.exercise, place / source.name, place / "build")


def is_mark(line):
    return line.lstrip().startswith("@")


STYLES = [
    Style(language, name, style["task"], tuple(style["source"].splitlines()))
    for language in SUFFIXES
    for name, style in tomllib.loads((Path(__file__).parent / f"{language}.toml").read_text("utf-8")).items()
]


class _Halted(BaseException):
    pass


@dataclass
class InProcess:
    """A new Python for each case would take most of the test's time. The clock is the processor's."""

    source: Source
    task: Task
    is_hurried: bool

    @cached_property
    def sites(self):
        return sites_in(self.source.text)

    def edited(self, text):
        return InProcess(Source(self.source.name, text), self.task, is_hurried=False)

    def run(self, text, time_limit, listening=None):
        def halt(_, frame):
            while frame and frame.f_code.co_filename != self.source.name:
                frame = frame.f_back
            if frame:
                raise _Halted

        if self.is_hurried and not listening and len(text) < _SHORT and self.task.problem.name not in _LONG:
            time_limit = _MOMENT
        os.environ[WINDOW_VARIABLE] = str(listening or "")
        output, errors, heard = io.StringIO(), io.StringIO(), io.StringIO()
        main, depth, began = sys.modules["__main__"], sys.getrecursionlimit(), time.process_time()
        status, stopped_by = 1, None
        gc.disable()  # one collection of pytest's own objects takes longer than a moment
        signal.signal(signal.SIGVTALRM, halt)
        signal.setitimer(signal.ITIMER_VIRTUAL, time_limit, _MOMENT)
        try:
            with redirect_stdout(output), redirect_stderr(errors), patch("sys.stdin", io.StringIO(text)):
                with patch("atexit.register") as register:
                    status = run_python.run(
                        self.source.text, self.source.name, heard if listening else None, **self.task.call
                    )
                for call in register.call_args_list:
                    call.args[0]()
        except _Halted:
            stopped_by = "time-out"
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            gc.enable()
            sys.modules["__main__"] = main
            sys.setrecursionlimit(depth)
        if output.tell() > MAX_OUTPUT:
            stopped_by = "output-limit"
        seconds = time.process_time() - began
        printed = output.getvalue()[:MAX_OUTPUT]
        return Execution(status, stopped_by, printed, errors.getvalue(), seconds, heard.getvalue())
