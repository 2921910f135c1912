"""One thing that a learner is asked in Do it yourself."""

from collections.abc import Mapping
from dataclasses import dataclass

from solvers.messages import Message
from solvers.space import NOWHERE

END = -1  # the choice that the search is over


@dataclass(frozen=True)
class Turn:
    """A choice is the number of a place, END, or an index into `numbers`."""

    step: int  # the steps taken when it is asked
    title: Message
    ask: Message
    right: int
    praise: Message
    slips: Mapping[int, Message]  # for every other choice
    cell: int = NOWHERE  # the place whose distance is asked for, in such a turn
    numbers: tuple[float, ...] = ()  # those that are offered then
