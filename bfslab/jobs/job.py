"""One call of a job's function: who wants it, and how far it has got."""

import pickle
import subprocess
import time
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from bfslab.jobs.results import StoredResult

_ABANDONED_AFTER = 20  # seconds in which nobody asked how a job is doing


@dataclass(eq=False)
class Job:
    data: StoredResult | None = None
    call: Any = None  # the function and its arguments
    long: bool = False  # as its board's size says, or as it has proved
    progress: float = 0  # as the function last reported it
    failed: bool = False
    owners: set[Hashable] = field(default_factory=set)
    made: float = field(default_factory=time.monotonic)
    asked: float = field(default_factory=time.monotonic)
    started: float | None = None
    displaced: bool = False  # its worker is being ended to make room, and it will start again
    process: subprocess.Popen[bytes] | None = None

    @property
    def done(self) -> bool:
        return self.data is not None

    @property
    def waiting(self) -> bool:
        """For its turn."""
        return self.started is None and not (self.done or self.failed)

    @property
    def age(self) -> float:
        return time.monotonic() - self.made

    @property
    def result(self) -> Any:
        return None if self.data is None else pickle.loads(self.data.pickled)

    @property
    def wanted(self) -> bool:
        return bool(self.owners) and time.monotonic() - self.asked < _ABANDONED_AFTER

    def stop(self) -> None:
        if self.process:
            self.process.kill()
