"""What a program really does, from a copy that prints at each @ line. It owes nothing to the listeners."""

import re
from dataclasses import dataclass

from tests.slips.styles import is_mark

# Of a process, only the end of standard error is kept.
_MOST = {"python": 50_000, "java": 300, "cpp": 300, "javascript": 300}
# A function that prints "@ COUNT WORD VALUES…" and is false, so that it can stand in front of a test.
_TELL = {
    "python": """
import sys
counted = [0]
def tell(*values):
    counted[0] += 1
    if counted[0] <= MOST:
        print("@", counted[0], *values, file=sys.stderr)
""",
    "java": """
class Spy {
    static int counted;
    static boolean tell(Object... values) {
        if (++counted > MOST) return false;
        String line = "@ " + counted;
        for (Object value : values) line += " " + value;
        System.err.println(line);
        return false;
    }
}
""",
    "cpp": """
#include <cstdio>
int counted;
void told(const char* word) { fprintf(stderr, " %s", word); }
void told(char letter) { fprintf(stderr, " %c", letter); }
void told(long long number) { fprintf(stderr, " %lld", number); }
template <class T> void told(T number) { told((long long) number); }
template <class... T> bool tell(T... values) {
    if (++counted > MOST) return false;
    fprintf(stderr, "@ %d", counted);
    (told(values), ...);
    fprintf(stderr, "\\n");
    return false;
}
""",
    "javascript": """
let counted = 0;
function tell(...values) {
  if (++counted <= MOST) require("fs").writeSync(2, `@ ${counted} ${values.map(String).join(" ")}\\n`);
}
""",
}


@dataclass(frozen=True)
class Trace:
    events: list[tuple[str, ...]]  # each is a word, such as "pop", and its values
    is_whole: bool  # False if some are lost, or the program was stopped
    output: str
    status: int

    @property
    def search(self):
        return [event for event in self.events if event[0] in ("pop", "push")]


def call(style, word, values):
    return f'{"Spy." * (style.language == "java")}tell("{word}", {values})'


def spy_of(style, lines, folder):
    """`lines` are those of the style, perhaps with a slip."""
    own, end = iter(lines), ";" * (style.language != "python")
    told = [
        re.sub(r"@(\w+) (.*)", lambda found: call(style, *found.groups()) + end, line)
        if is_mark(line)
        else next(own)
        for line in style.marked
    ]
    tell = _TELL[style.language].replace("MOST", str(_MOST[style.language])).splitlines()
    whole = [*told, *tell] if style.language == "java" else [*tell, *told]
    return style.built(whole, folder, is_hurried=False)[1]


def trace_of(style, spy, text, seconds=None):
    """A slip may never end, so the usual wait is short."""
    ended = spy.run(text, seconds or (0.5 if style.language == "python" else 3))
    rows = [line.split() for line in re.findall(r"^@ (.*)\n", ended.errors, re.MULTILINE)]
    has_start = rows[0][0] == "1" if rows else len(ended.errors) < 4000
    is_whole = has_start and len(rows) < _MOST[style.language] and not ended.stopped_by
    return Trace([tuple(row[1:]) for row in rows if has_start], is_whole, ended.output, ended.status)
