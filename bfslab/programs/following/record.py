"""All that one listening run has written: its queue events, and the details that its sites have told."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from bfslab.programs.heard.events import POPS, Event, Window, event_in
from bfslab.programs.heard.sites import Site

_NUMBERS = re.compile(r"-?[0-9]{1,30}(?: -?[0-9]{1,30})*")


@dataclass(slots=True, eq=False)
class Detail:
    """One time that a site was heard."""

    number: int
    site: Site
    value: str
    at: int  # its line in what was heard
    parts: "tuple[Detail, ...]" = ()

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(map(int, self.value.split())) if _NUMBERS.fullmatch(self.value) else ()

    @property
    def indices(self) -> tuple[int, ...]:
        return tuple(number for part in self.parts for number in part.numbers)

    def with_parts(self) -> "Iterator[Detail]":
        yield self
        for part in self.parts:
            yield from part.with_parts()


class Record:
    def __init__(self, heard: str, sites: Sequence[Site], window: Window) -> None:
        """A line that was cut off as the program was stopped is left out."""
        self.sites, self.window = sites, window
        self.events: list[Event] = []
        self.details: list[Detail] = []
        self.by_site: dict[int, list[Detail]] = defaultdict(list)
        self.begin = 0  # of the judged run
        for at, line in enumerate(heard.replace("\r\n", "\n").split("\n")[:-1]):
            if line.startswith("@ "):
                self._add(at, *line[2:].partition(" ")[::2])
            elif line == "!":
                self.begin, self.events = at, []
            elif event := event_in(line, at):
                self.events.append(event)

    def _add(self, at: int, site: str, value: str) -> None:
        if not (site.isdecimal() and (number := int(site)) < len(self.sites)):
            return
        own, parts = self.by_site[number], self.sites[number].parts
        detail = Detail(number, self.sites[number], value.strip(), at)
        if parts:
            since, latest = own[-1].at if own else -1, (self.by_site[part] for part in parts)
            detail.parts = tuple(each[-1] for each in latest if each and each[-1].at > since)
        own.append(detail)
        self.details.append(detail)

    def between(self, first: int, end: float = float("inf")) -> list[Detail]:
        return _between(self.details, first, end)

    def judged(self, *kinds: str) -> list[Detail]:
        """Those of these kinds, in the judged run."""
        return [each for each in self.between(self.begin) if each.site.kind in kinds]

    def of_all(self, sites: Iterable[int]) -> list[Detail]:
        """In the order of the run."""
        return sorted((each for site in sites for each in self.of(site)), key=lambda each: each.at)

    def of(self, site: int, end: float = float("inf")) -> list[Detail]:
        """In the judged run."""
        return _between(self.by_site[site], self.begin, end)

    def function_at(self, at: int) -> str:
        return self.between(at, at + 1)[0].site.function

    def latest(self, site: int, end: float = float("inf")) -> Detail | None:
        own = self.by_site[site]
        index = bisect_left(own, end, key=lambda detail: detail.at)
        return own[index - 1] if index else None

    def count_before(self, end: float = float("inf")) -> int:
        """As a Window counts."""
        kept = sum(len(self.of(site, end)) for site in self.window.kept)
        return kept + bisect_left(self.events, end, key=lambda event: event.at)

    @cached_property
    def is_whole(self) -> bool:
        return self.count_before() < self.window.most

    def has_details(self, at: int) -> bool:
        """Whether nothing is missing just after this. A loop that ended before the search doesn't count."""
        began = next((event.at for event in self.events if event.sign in POPS), self.begin)
        silences = (end for end in self._silences if end > began)
        return self.count_before(at + 1) >= self.window.first and at + 200 < min(silences, default=at + 999)

    @cached_property
    def _silences(self) -> list[int]:
        heard = (self.of(site) for site in range(len(self.sites)) if site not in self.window.kept)
        return [own[-1].at for own in heard if len(own) >= self.window.each > 0]


def _between(details: list[Detail], first: int, end: float) -> list[Detail]:
    return details[slice(*(bisect_left(details, at, key=lambda detail: detail.at) for at in (first, end)))]
