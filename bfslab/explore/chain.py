"""Long work as a chain of parts. Each part is a job, so it is shared, remembered, and soon over."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from bfslab.jobs import scheduler
from bfslab.jobs.sizes import LIGHT_CELLS, cells_in
from solvers.messages import InputError


@dataclass(kw_only=True)
class Chain(ABC):
    parts: int = 0
    waiting: bool = False  # for a turn
    failure: InputError | None = None

    @property
    @abstractmethod
    def has_ended(self) -> bool: ...

    @abstractmethod
    def next_call(self) -> tuple[Any, ...]:
        """The function of the next part, and its arguments."""

    @abstractmethod
    def take(self, part: Any) -> None: ...

    @property
    def busy(self) -> bool:
        return not (self.has_ended or self.failure)

    def advance(self, owner: Hashable) -> None:
        """Takes the parts that are ready, and asks for the next. That stops any other job of this owner."""
        while self.busy:
            call = self.next_call()
            light = not self.parts and cells_in(*call) <= LIGHT_CELLS
            try:
                job = scheduler.request(owner, *call, light=light, spare=True)
            except InputError as error:
                self.waiting = error.message.key == "error.busy"
                self.failure = None if self.waiting else error
                break
            self.waiting = job.waiting
            if not job.done:
                break
            self.take(job.result)
            self.parts += 1
        if not self.busy:
            scheduler.release(owner)
