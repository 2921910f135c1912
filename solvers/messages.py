"""Things to tell a person, as a catalogue key and its values, so that any language can word them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Message:
    """Values are numbers, text, (row, column) cells, other messages, or lists of those."""

    key: str
    values: Mapping[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        cause = self.key.replace("_", " ").replace(".", ": ")
        return ", ".join([cause, *(f"{name} = {value}" for name, value in self.values.items())])


Reporter = Callable[[float, Message], None]  # told the fraction done, and what is going on


def message(key: str, /, **values: Any) -> Message:
    return Message(key, values)


class InputError(ValueError):
    """Input that can't be used. `bfslab.explain` words it in full, in either language."""

    def __init__(self, key: str, /, **values: Any) -> None:
        super().__init__(key)
        self.message = Message(key, values)

    def __str__(self) -> str:
        return str(self.message)
