"""A recursion as a queue's events: each call is a push, and at once a pop from the back."""

from collections.abc import Iterator, Sequence

from bfslab.programs.following.record import Record
from bfslab.programs.heard.events import MOST_NUMBERS, Event
from bfslab.programs.heard.sites import Site

_MOST_NUMBERS = 4  # of one parameter; one with more is a table


def calls_of(sites: Sequence[Site], function: str) -> list[int]:
    calls = (at for at, site in enumerate(sites) if site.kind == "call")
    return [at for at in calls if sites[at].name.rpartition(".")[2] == function]


def recursions(sites: Sequence[Site]) -> list[str]:
    """The functions that call themselves in a loop or in several places. One call is no search."""

    def branches(function: str) -> bool:
        own = [sites[call] for call in calls_of(sites, function) if sites[call].function == function]
        return len(own) > 1 or any(sites[each].kind == "loop" for call in own for each in call.within)

    return [site.function for site in sites if site.kind == "enter" and branches(site.function)]


def sites_of_calls(sites: Sequence[Site]) -> list[int]:
    """Those that a long run must keep."""
    functions = recursions(sites)
    own = ("parameter", "enter", "leave")
    return [number for number, site in enumerate(sites) if site.kind in own and site.function in functions]


def caller_of(record: Record, function: str, at: int) -> int | None:
    """The site of the call that has just entered it."""
    calls = calls_of(record.sites, function)
    parts = {part: call for call in calls for part in record.sites[call].parts}
    for detail in record.between(at - 40, at)[::-1]:
        if detail.number in parts:
            return parts[detail.number]
        if detail.site.kind != "parameter":
            break
    return min(calls, key=lambda call: bool(record.sites[call].parts), default=None)


def call_events(records: Sequence[Record]) -> list[list[Event]]:
    """For each run. A function's queue has a number below 0."""
    runs: list[list[Event]] = [[] for _ in records]
    sites = records[0].sites
    for queue, function in enumerate(dict.fromkeys(recursions(sites)), 1):
        own = [number for number in sites_of_calls(sites) if sites[number].function == function]
        places = [site for site in own if _may_be_place(records, site)]
        for run, record in zip(runs, records, strict=True):
            run += _events(record, own, places, -queue)
    return runs


def _may_be_place(records: Sequence[Record], site: int) -> bool:
    counts = {len(detail.numbers) for record in records for detail in record.of(site)[:200]}
    return len(counts) == 1 and 0 < min(counts) <= _MOST_NUMBERS


def _events(record: Record, own: Sequence[int], places: Sequence[int], queue: int) -> Iterator[Event]:
    stack: list[Event] = []
    numbers: tuple[int, ...] = ()
    for detail in record.of_all(own):
        site = detail.site
        if site.kind == "parameter":
            numbers += detail.numbers if detail.number in places else ()
        elif site.kind == "leave":
            del stack[-1:]
        else:
            call = caller_of(record, site.function, detail.at)
            line = site.line if call is None else record.sites[call].line
            parent = stack[-1] if stack else None
            stack.append(Event("+", queue, line, 0, numbers[:MOST_NUMBERS], detail.at, parent=parent))
            yield stack[-1]
            yield stack[-1]._replace(sign=">", line=site.line)
            numbers = ()
