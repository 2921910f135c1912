"""The lines to look at. Suspicion flows back from what went wrong to what it was made from, and fades."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from bfslab.programs.following.calls import caller_of
from bfslab.programs.following.outline import Outline, is_whole_variable, root_of
from bfslab.programs.following.record import Detail, Record
from bfslab.programs.heard.sites import Site

MOST_LINES = 3
END = float("inf")
_BY_VALUE, _BY_TEST, _BY_LOOP, _HANDED_ON, _CLEARED, _FAINTEST = 0.72, 0.6, 0.35, 0.95, 0.3, 0.02
_READS_INPUT = re.compile(
    r"\b(?:input|read\w*|next(?:Int|Token|Line)?\(|scanf|cin|stdin|split|StringTokenizer)"
)
_DOES_SOMETHING = re.compile(
    r"\b\d|[-+*/%!?,]|\w\[|\s[<>]|[<>=]=|\b(?:not|True|False|true|false|max|min|len|sort\w*|size|length)\b"
)


class Suspects:
    def __init__(self, record: Record, outline: Outline) -> None:
        self.record, self.outline, self.sites = record, outline, record.sites
        self.cleared: set[int] = set()  # sites that were seen to do their job
        self.couriers: set[int] = set()  # sites that were seen to hand their values on unchanged
        self._lines: dict[int, float] = defaultdict(float)
        self._traced: dict[int, float] = defaultdict(float)
        self._writers: dict[str, list[int]] = defaultdict(list)
        for number, site in enumerate(self.sites):
            if site.kind in ("store", "change", "parameter"):
                self._writers[root_of(site.name)].append(number)
            elif site.kind == "return":
                self._writers[site.function].append(number)

    def likeliest(self) -> tuple[int, ...]:
        named = (line for line, weight in self._lines.items() if line and weight)
        return tuple(sorted(named, key=lambda line: (-self._lines[line], line))[:MOST_LINES])

    @property
    def reached(self) -> set[int]:
        return {site for site, weight in self._traced.items() if weight}

    def add(self, other: "Suspects", share: float) -> None:
        for line, weight in other._lines.items():
            self.name(line, share * weight)

    def name(self, line: int, weight: float) -> None:
        self._lines[line] = max(self._lines[line], weight)

    def name_sites(self, sites: Iterable[int], weight: float) -> None:
        for site in sites:
            self.name(self.sites[site].line, weight)

    def follow(self, detail: Detail, weight: float) -> None:
        self.trace(detail.number, detail.at, weight)

    def trace(self, number: int, at: float, weight: float, guards: bool = True) -> None:
        """Suspects a site as it ran at this time, and less and less what it depends on."""
        site = self.sites[number]
        weight *= _CLEARED if number in self.cleared else 1
        if weight <= max(self._traced[number], _FAINTEST):
            return
        self._traced[number] = weight
        has_run = bool(self.record.by_site[number])
        is_working = number not in self.couriers and self._is_working(number)
        # A store that never ran has done no harm by its own text.
        is_skipped = site.kind in ("store", "change") and site.within and self._was_skipped(number)
        self.name(site.line, weight * _room_for_a_slip(site, is_working and not is_skipped))
        onward = weight * (_BY_VALUE if is_working else _HANDED_ON)
        if site.kind == "parameter":
            self._trace_argument(number, at, weight * _HANDED_ON)
        for name in site.reads:
            self.trace_name(name, site, at, onward * (_BY_TEST if self._is_aside(site, name) else 1))
        for part in site.parts if site.kind == "store" else ():
            for name in self.sites[part].reads:
                self.trace_name(name, site, at, onward * _BY_TEST)
        if guards:
            self.trace_guards(number, at, weight * _BY_TEST * (1 if has_run else 1.6))

    def _is_working(self, number: int) -> bool:
        """Whether it makes a value, and doesn't only hand one on."""
        site = self.sites[number]
        return site.kind == "test" or _does_something(self._without(site, "call")) or self._overwrites(site)

    def _overwrites(self, site: Site) -> bool:
        """As `total = step` does in a loop, where `total += step` was meant."""
        writers = (self.sites[each] for each in self._writers.get(site.name, ()))
        is_seeded = any(not each.reads and len(each.within) < len(site.within) for each in writers)
        return is_whole_variable(site) and site.kind == "store" and is_seeded

    def _was_skipped(self, number: int) -> bool:
        """In a run that went on to its end: a crash may be in this very statement."""
        site = self.sites[number]
        last = self.record.details[-1].site.line if self.record.details else site.line
        return not self.record.by_site[number] and abs(last - site.line) > 1

    def _without(self, site: Site, *kinds: str) -> str:
        """Its text, less the tests or the calls that stand in it."""
        rest = site.text
        for inner in self.sites if site.kind not in ("test", "call") else ():
            if inner.kind in kinds and inner.line == site.line:
                rest = rest.replace(inner.text, inner.name)
        return rest

    def _is_aside(self, site: Site, name: str) -> bool:
        """As `left` in `days if left == 0 else -1`, or `start` in `print(bfs(start))`."""
        word = re.compile(rf"\b{re.escape(name)}\b")
        return bool(word.search(site.text)) and not word.search(self._without(site, "test", "call"))

    def trace_updates(self, name: str, weight: float) -> None:
        """A variable's first value, and the conditions under which it changes."""
        for number in self._writers.get(name, ()):
            site = self.sites[number]
            if site.kind == "store":
                self.name(site.line, weight * (0.8 if site.within else 1))
                self.trace_guards(number, END, weight)

    def name_origin(self, name: str, weight: float) -> None:
        """Where a table was made, or filled from the input."""
        for number in self._writers.get(root_of(name), ()):
            site = self.sites[number]
            if site.kind != "parameter" and (is_whole_variable(site) or _READS_INPUT.search(site.text)):
                self.name(site.line, weight * (1 if site.reads else 0.8))
                for size in site.reads:
                    self.trace_name(size, site, END, weight * _HANDED_ON)

    def trace_guards(self, number: int, at: float, weight: float) -> None:
        """The innermost condition first. A loop is less likely, since it serves much else."""
        line = 0
        for guard in self.sites[number].within[::-1]:
            site, is_loop = self.sites[guard], guard in self.outline.headings
            weight *= 0.75 if line and site.line != line else 1
            line, heard = site.line, self.record.latest(guard, at)
            share = _BY_LOOP / _BY_TEST if is_loop else 1
            self.trace(guard, heard.at if heard else at, weight * share, guards=False)

    def trace_name(self, name: str, reader: Site, at: float, weight: float) -> None:
        for number, when, share in self._writers_of(name, reader, at):
            self.trace(number, when, weight * share)

    def _writers_of(self, name: str, reader: Site, at: float) -> Iterator[tuple[int, float, float]]:
        """Back to the last that gave it a whole new value. One that never ran may be what is missing."""
        writers = self._writers.get(name, [])
        own = [each for each in writers if self.sites[each].function == reader.function]
        if any(self.sites[each].kind == "parameter" for each in own):
            writers = [each for each in writers if each in own or not is_whole_variable(self.sites[each])]
        heard = [detail for each in writers if (detail := self.record.latest(each, at))]
        is_hidden = False
        heard.sort(key=lambda each: -each.at)
        for detail in heard:
            site, newest = detail.site, heard[0]
            is_foreign = site.kind == "parameter" and site.function != reader.function and len(heard) > 1
            if not is_foreign:
                is_overlaid = detail is not newest and is_whole_variable(site) and bool(newest.site.parts)
                yield detail.number, detail.at, 0.3 if is_hidden else 0.9 if is_overlaid else 1
                is_whole = is_whole_variable(site) and name not in site.reads and site.kind != "parameter"
                is_hidden = is_hidden or is_whole or site.kind == "return"
        for each in writers:
            if not self.record.latest(each, at):
                is_global = not (
                    self.sites[each].function or self.sites[each].within or self.record.by_site[each]
                )
                yield each, at, 1 if is_global else 0.3 if self.record.by_site[each] else 0.7

    def _trace_argument(self, parameter: int, at: float, weight: float) -> None:
        function = self.sites[parameter].function
        own = [
            n for n, site in enumerate(self.sites) if site.kind == "parameter" and site.function == function
        ]
        heard = self.record.latest(parameter, at + 1)
        if (call := caller_of(self.record, function, heard.at if heard else 0)) is None:
            return
        site = self.sites[call]
        argument = self.sites[site.parts[own.index(parameter)]] if len(site.parts) == len(own) else site
        is_worked_out = _does_something(argument.text)
        self.name(site.line, weight * (1 if is_worked_out else 0.5))
        for name in argument.reads:
            self.trace_name(
                name, site, heard.at if heard else at, weight * (_BY_VALUE if is_worked_out else 1)
            )


def _does_something(code: str) -> bool:
    return bool(_DOES_SOMETHING.search(code.replace("<<", "").replace(">>", "")))


def _room_for_a_slip(site: Site, is_working: bool) -> float:
    """`return answer` only hands a value on, and the input is seldom misread."""
    if site.kind == "parameter":
        return 0
    if site.kind in ("test", "loop", "jump"):
        return 1
    if _READS_INPUT.search(site.text):
        return 0.6
    return 1 if is_working else 0.4
