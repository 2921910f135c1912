"""What the listeners in harness/ write: a line for each event, as `SIGN QUEUE LINE CALLER NUMBER…`.

CALLER is the line that called the function, or 0. It tells apart the pushes of one helper.
An item that holds a text may end with it, in single quotes.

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

_EVENT = re.compile(r"([+^=<>*?x]) ([0-9]+) ([0-9]+) ([0-9]+)((?: -?[0-9]{1,30})*)(?: '(.*)')? ?")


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
    at: int  # its line in what was heard
    time: int = 0  # its place among the events of the run
    text: str = ""
    parent: "Event | None" = None  # of a call, the call that made it

    @property
    def source(self) -> tuple[int, int]:
        """Where in the program it comes from."""
        return self.line, self.caller


def event_in(line: str, at: int) -> Event | None:
    if not (found := _EVENT.fullmatch(line)):
        return None
    sign, queue, number, caller, numbers, text = found.groups("")
    return Event(sign, int(queue), int(number), int(caller), (*map(int, numbers.split()),), at, 0, text)
