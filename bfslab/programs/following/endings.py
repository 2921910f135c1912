"""A run that crashes, exits with a status, or has to be stopped."""

import re

from bfslab.programs.execution import Execution
from bfslab.programs.following.outline import Outline
from bfslab.programs.following.record import Detail, Record
from bfslab.programs.following.suspects import END, Suspects
from solvers.tracing.source import Source


def is_same(plain: Execution, listening: Execution) -> bool:
    """Listening changes nothing, but a program that reads memory that isn't its own may tell."""
    if plain.stopped_by or listening.stopped_by:
        return True
    ended_alike = bool(listening.status) == bool(plain.status)
    return ended_alike and (bool(listening.status) or listening.output == plain.output)


def crash_line(source: Source, errors: str) -> int:
    """0 if its report names none."""
    lines = map(int, re.findall(rf'{re.escape(source.name)}(?:", line |:)([0-9]{{1,7}})', errors))
    inside = [line for line in lines if 0 < line <= source.text.count("\n") + 1]
    return inside[-1 if "Traceback" in errors else 0] if inside else 0  # only Python puts the innermost last


def error_in(errors: str) -> str:
    """The one line of a crash's report that names it."""
    named = re.findall(
        r"^.*?(\b\w*(?:Error|Exception)\b.*|runtime error.*|Assertion.*)", errors, re.MULTILINE
    )
    telling = [re.sub(r"^Exception in thread \S+ | on (?:unknown )?address.*", "", each) for each in named]
    sanitized = re.findall(r"AddressSanitizer: ([\w-]+)", errors)[:1]
    lines = telling[:: -1 if "Traceback" in errors else 1] + sanitized + errors.strip().splitlines()[-1:]
    return lines[0][:200] if lines else ""


def exit_in(record: Record, status: int) -> Detail | None:
    """The statement that ended the program with this status."""
    last = next((each for each in record.details[::-1] if each.site.kind != "leave"), None)
    is_exit = last and (
        last.site.kind == "exit" or (last.site.kind, last.site.function) == ("return", "main")
    )
    return last if last and is_exit and [n % 256 for n in last.numbers or (1,)] == [status % 256] else None


def trace_the_crash(suspects: Suspects, record: Record, outline: Outline, line: int) -> None:
    """The line itself, the tests that should have kept it from running, and what it worked with."""
    recent = record.details[-40:]
    if not (line := line or (recent[-1].site.line if recent else 0)):
        return
    suspects.name(line, 1.5)
    sites = outline.on({line}, "read", "store", "change", "test", "print", "return", "call", "loop")
    undone = [each for each in sites if not any(detail.number == each for detail in recent[-8:])] or sites
    parts = (part for each in undone for part in (each, *record.sites[each].parts))
    names = {name for part in parts for name in record.sites[part].reads}
    for each in undone:
        suspects.trace(each, END, 1)
        suspects.trace_name(record.sites[each].name, record.sites[each], END, 0.7)
        if record.sites[each].parts:
            suspects.name_origin(record.sites[each].name, 0.9)
    for test in recent:
        if test.site.kind == "test" and names.intersection(test.site.reads):
            suspects.follow(test, 0.6 if test.number in outline.headings else 0.95)


def trace_the_spin(suspects: Suspects, record: Record) -> None:
    """The loops that were still going round, and what should have ended them."""
    for number, site in enumerate(record.sites):
        if site.kind == "loop" and len(record.of(number)) >= record.window.each:
            is_open = site.text.startswith("while")
            suspects.trace(number, END, 1 if is_open else 0.4, guards=False)
            for leap, other in enumerate(record.sites) if is_open else ():
                if other.kind in ("jump", "return") and number in other.within and not record.of(leap):
                    suspects.trace_guards(leap, END, 0.9)
