"""Recursion for generators that is as deep as memory allows."""

from collections.abc import Generator
from typing import Any, Self, TypeAlias

from solvers.steps import Step

Call: TypeAlias = Generator["Step | Call", Any, Any]


class CallStack:
    """Runs a generator that calls itself as `yield walk(...)`, with its return values. It cannot overflow."""

    def __init__(self, first: Call) -> None:
        self._calls = [first]

    @property
    def gi_yieldfrom(self) -> Call:
        """The running call, under the name by which the recorder follows `yield from`."""
        return self._calls[-1]

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Step:
        returned = None
        while self._calls:
            try:
                item = self._calls[-1].send(returned)
            except StopIteration as stop:
                returned = stop.value
                self._calls.pop()
                continue
            if isinstance(item, Step):
                return item
            self._calls.append(item)
            returned = None
        raise StopIteration(returned)
