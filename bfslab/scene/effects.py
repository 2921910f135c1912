"""What a step looks like: a sentence and a few general effects.

A *layer* has a number for some cells, a *list* holds steps, and a *register* holds one number.
An operand is a number, or the name of a column of the steps or of a register.
"""

from dataclasses import dataclass
from enum import IntEnum

from solvers.steps import End

Operand = str | int
Effect = tuple[str, str, Operand]
NONE = -1  # in a layer or a register


class Unit(IntEnum):
    """The coarsest unit of stepping that halts at a step."""

    NEIGHBOR = 0
    CELL = 1
    LAYER = 2
    ROUND = 3  # one whole search of several, such as a meal


@dataclass(frozen=True)
class StepLook:
    say: str  # words under `step.`; a slot names a column, register, counter, layer or fact
    effects: tuple[Effect, ...] = ()
    unit: Unit = Unit.NEIGHBOR
    probe: str = ""  # outline the step's cell, with an arrow from this operand
    item: str = "cell"  # words under `item.`, for the step as a member of a list
    now: str = ""  # in place of the layout's
    counts: tuple[str, ...] = ()  # counters to add to, besides those of the kind of step


def put(layer: str, operand: Operand) -> Effect:
    """Set the step's cell in a layer."""
    return "put", layer, operand


def bump(layer: str) -> Effect:
    """Add one to the step's cell in a layer."""
    return "bump", layer, 0


def clear(layer: str) -> Effect:
    return "clear", layer, 0


def push(name: str, end: End = "back") -> Effect:
    """Add the step to a list."""
    return f"push_{end}", name, 0


def take(name: str, end: End) -> Effect:
    return f"take_{end}", name, 0


def take_row(name: str, row: Operand) -> Effect:
    """Take a step from the middle of a list that is only added to at its back."""
    return "take_row", name, row


def empty(name: str) -> Effect:
    return ahead(name, 0)


def ahead(name: str, count: Operand) -> Effect:
    """Make a list hold just the steps that come next."""
    return "ahead", name, count


def let(register: str, operand: Operand) -> Effect:
    return "let", register, operand
