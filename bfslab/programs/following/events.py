"""What the listeners in harness/ write: a line for each event, as `SIGN QUEUE LINE CALLER NUMBER…`.

CALLER is the line that called the function, or 0. It tells apart the pushes of one helper.

| `+` `^` | A push at the back, or at the front                          |
| `=`     | An item that came in another way, such as by a copy          |
| `<` `>` | A pop at the front, or at the back                           |
| `*`     | A pop from anywhere, as a priority queue's is                |
| `?`     | A look at the next item                                      |
| `x`     | The queue is emptied                                         |

Two more lines are of no queue:

| `@ SITE VALUE` | A site of sites.py is heard                                                        |
| `!`            | The judge's function is about to be called. All counts of the `Window` start anew. |

VALUE is nothing, `true`, `false`, or the whole numbers of a number, tuple, struct or short array, as for an
item. A letter or a text is in single quotes, cut to 20 letters, on one line. A float is as it prints: `inf`.
"""

import re
from typing import NamedTuple

WINDOW_VARIABLE = "BFS_LAB_WINDOW"
MOST_EVENTS = 50_000
MOST_NUMBERS = 8  # of one item
PUSHES, POPS = "+^=", "<>*"

_EVENT = re.compile(r"^([+^=<>*?x]) ([0-9]+) ([0-9]+) ([0-9]+)((?: -?[0-9]+)*)\r?\n", re.MULTILINE)


class Window(NamedTuple):
    """How much of a run is written. A listener finds it in WINDOW_VARIABLE, as numbers with spaces between.

    Queue events and the `kept` sites are counted together, and the first `most` of them are written.
    Any other site is written its first `each` times after that count has reached `first`, even past `most`.
    So a long run is heard whole with few details, and then once more with the details where they matter.
    """

    most: int = MOST_EVENTS
    first: int = 0
    each: int = 2000
    kept: tuple[int, ...] = ()

    def __str__(self) -> str:
        return " ".join(map(str, (self.most, self.first, self.each, *self.kept)))


class Event(NamedTuple):
    sign: str
    queue: int
    line: int
    caller: int
    numbers: tuple[int, ...]
    time: int  # its place among all the events of the run

    @property
    def site(self) -> tuple[int, int]:
        return self.line, self.caller


def events_in(heard: str) -> list[Event]:
    """A line that was cut off as the program was stopped is left out."""
    return [
        Event(sign, int(queue), int(line), int(caller), tuple(map(int, numbers.split())), time)
        for time, (sign, queue, line, caller, numbers) in enumerate(_EVENT.findall(heard))
    ]
