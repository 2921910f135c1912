"""A student's program, run inside the worker's own interpreter."""

import gc
import io
import json
import os
import signal
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp
from types import FrameType
from typing import Protocol

from bfslab.my_code.worker.freshness import as_new_process
from bfslab.programs.execution import Execution
from bfslab.programs.harness import run_python
from bfslab.programs.harness.python_sites import sites_in
from bfslab.programs.heard.events import WINDOW_VARIABLE, Window
from bfslab.programs.heard.sites import Site
from bfslab.programs.tasks import Calling
from bfslab.programs.workplace import Workplace
from solvers.tracing.source import Source

_RESERVE = 2 << 20  # bytes, for tidying up after a program that has taken all the rest
_WORKPLACE = Workplace(Path(mkdtemp()))  # in the worker's memory


class Guard(Protocol):
    """In assets/browser/worker.js. It takes the output, and sends SIGINT while a run is over a limit."""

    def begin(self, text: str, seconds: float) -> None: ...

    def end(self) -> str: ...


class _Halted(BaseException):
    """Not an Exception, so that a program's `except Exception` lets it pass."""


@dataclass
class InProcess:
    source: Source
    task: Calling
    guard: Guard
    halted_at: dict[str, int] = field(default_factory=dict)  # the line, by the input of a run that was halted

    @cached_property
    def sites(self) -> Sequence[Site]:
        return sites_in(self.source.text)

    def edited(self, text: str) -> "InProcess":
        return InProcess(Source(self.source.name, text), self.task, self.guard)

    def run(self, text: str, time_limit: float, listening: Window | None = None) -> Execution:
        def halt(_: int, frame: FrameType | None) -> None:
            """Only while the program's own code runs, so that tidying up after it is never cut short."""
            while frame and frame.f_code.co_filename != self.source.name:
                frame = frame.f_back
            if frame:
                self.halted_at.setdefault(text, frame.f_lineno)
                raise _Halted

        heard, status, out_of_memory = io.StringIO(), 1, False
        _WORKPLACE.lay(text)
        signal.signal(signal.SIGINT, halt)
        self.guard.begin(text, time_limit)
        if listening:
            os.environ[WINDOW_VARIABLE] = str(listening)
        with as_new_process(_WORKPLACE.files, self.source.name):
            reserve, call = bytes(_RESERVE), self.task.call
            try:
                status = run_python.run(
                    self.source.text, self.source.name, heard if listening else None, **call
                )
            except MemoryError:  # with too little left even to print it
                out_of_memory = True
            except BaseException:  # halted, or it has raised such a one itself
                pass
            del reserve
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        facts = json.loads(self.guard.end())
        if out_of_memory:
            facts["stopped_by"] = "memory-limit"
        if facts["stopped_by"] or "MemoryError" in facts["errors"]:
            gc.collect()
        return _WORKPLACE.gathered(Execution(status, heard=heard.getvalue(), **facts))
