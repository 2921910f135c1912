"""How a student's program ended, as they would write it, or paste it from a judge or a terminal."""

import re
import unicodedata
from textwrap import shorten
from typing import Any

from solvers.analysis.judging import Output, output_in
from solvers.exercise import Exercise
from solvers.messages import InputError, Message, message
from solvers.text.numbers import whole_number

# A search that runs away fills the memory or the time, whichever comes first.
_TIME_OUT = re.compile(
    r"time[ds]?\W?(out|limit)|memory|bad_alloc|\b[tm]le\b|hang|never ends|시간|메모리|무한"
)
_CRASH = re.compile(
    r"crash|error|exception|traceback|seg.*fault|out ?of ?(range|bounds)|\brt?e\b|런타임|에러|오류"
)


def ending_in(text: str, exercise: Exercise[Any] | None = None) -> Output:
    """What was printed, as the judge would take it, or "crash" or "time-out". Raises InputError."""
    plain = unicodedata.normalize("NFKC", text).strip().replace("−", "-")
    if not plain:
        raise InputError("edge.error.nothing_printed")
    if plain.lower() == "false" and (not exercise or exercise.false_for_none):
        return -1
    if exercise and exercise.gives_json and (plain[0] in '["' or plain.lower() in ("true", "false")):
        return output_in(plain.lower() if plain.isalpha() else plain, exercise)
    if (number := whole_number(plain)) is not None:
        # A judge that calls a function compares values. The others compare text, where 4.0 is not 4.
        return number if not exercise or exercise.function else output_in(plain)
    if _TIME_OUT.search(plain.lower()):
        return "time-out"
    if _CRASH.search(plain.lower()):
        return "crash"
    if not exercise and "\n" not in plain:
        raise InputError("edge.error.printed", text=plain[:20])
    return output_in(plain)


def in_a_line(output: Output) -> str:
    """Letter for letter, so with no comma in a large number."""
    return shorten(str(output).replace("\n", " ↵ "), 200, placeholder=" …")


def worded(exercise: Exercise[Any] | None, output: Output) -> str | Message:
    """A program's output, for a sentence."""
    is_false = exercise and exercise.false_for_none and output == -1
    return message("edge.result.false") if is_false else in_a_line(output)
