"""The places in a program's source at which its listening copy speaks. A site's number is its index.

The copy has one thing to do at a site: `heard(number, value)`, which writes the value and gives it back.

| Kind      | Where                                               | When it is heard, and with what     |
|-----------|-----------------------------------------------------|-------------------------------------|
| test      | A comparison, or a leaf of a condition's and/or/not | After it: its own truth             |
| read      | A whole `a[i][j]`, `a[i].x`, `a.get(i)`, `charAt`   | After it: its value                 |
| part      | Any other operand, index or argument among `parts`  | After it: its value                 |
| store     | `=`, `+=`, `++`, a declaration, a loop's variable   | After it: each name's new value     |
| change    | Any other statement, as `a[i].add(x)` or `sort(a)`  | After it: nothing                   |
| loop      | Any loop                                            | At the top of each round: nothing   |
| jump      | `break`, `continue`                                 | Before it: nothing                  |
| call      | A call of a function of the program's own           | Never: only its `parts` are         |
| parameter | Of a function, or of a lambda with a body           | At its top: the value               |
| enter     | The same function                                   | After its parameters: nothing       |
| leave     | The same function                                   | However it ends, as by `finally`    |
| return    | `return`                                            | Before it leaves: the value, if any |
| print     | A statement that writes to standard output          | Before or after it: nothing         |
| exit      | `exit(1)`, `System.exit(1)`, `process.exit(1)`      | Before it: the status               |

So `if (ny < n) d[nx][ny] = 1;` becomes `if (h(0, h(1, ny) < h(2, n))) h(3, d[h(4, nx)][h(5, ny)] = 1);`.
What can't be wrapped safely is left out, and a store whose value can't be told is heard with nothing.
"""

from typing import Literal, NamedTuple

Kind = Literal[
    "test", "read", "part", "store", "change", "loop", "jump",
    "call", "enter", "parameter", "leave", "return", "print", "exit",
]  # fmt: skip


class Site(NamedTuple):
    kind: Kind
    line: int
    text: str  # as written. Of a store, its whole statement; of a loop or a function, its heading.
    # What is stored to, changed, read or called, without subscripts: `dist`, `self.seen`, `q.x` for `q[i].x`.
    name: str = ""
    # The variables and own functions that its value comes from, by their first word: `cur` for `cur.x`,
    # but `seen` for `this.seen`. A `+=` reads its own name. The indices that a store writes at don't count.
    reads: tuple[str, ...] = ()
    # The sites of a test's operands, a call's arguments, or the indices of a read or a store.
    # A change has its indices and then its arguments. A literal needs no site, except as an index.
    parts: tuple[int, ...] = ()
    function: str = ""  # that it is in, or is the entry of
    within: tuple[int, ...] = ()  # the loops and the tests that it runs under, outermost first
