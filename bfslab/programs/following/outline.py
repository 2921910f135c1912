"""The parts that a program's sites play in its search: which push, and which hold the neighbor."""

import re
from collections.abc import Iterable, Sequence, Set
from functools import cached_property

from bfslab.programs.following.calls import calls_of, recursions
from bfslab.programs.following.record import Detail
from bfslab.programs.heard.sites import Site
from bfslab.programs.sources import code_of
from solvers.tracing.source import Source

_NONE = frozenset[int]()
_PUSH = re.compile(
    r"(?:\.|->|\b)(?:\w*push\w*|append\w*|add\w*|offer\w*|put\w*|emplace\w*|enqueue|extend|insert|unshift)\s*\("
)
_POP = re.compile(r"\b(?:\w*pop\w*|poll\w*|shift|remove(?:First|Last)?|dequeue|front|top|get(?=\(\)))\s*\(")
_IDLE = re.compile(r"pass|\{\}|[\w.\[\]]+ *===? *[^=:&|()]*")
_SHARED_ROWS = re.compile(r"= *\[\[.*\].*\] *\* *[\w(]|\.fill\(\s*(?:new |Array\b|\[)")
_MAY_BE_EMPTY = re.compile(r"\b(?:except|catch|else|def|class)\b")


def root_of(name: str) -> str:
    """The variable that a site's name begins with, as `reads` has it."""
    return re.split(r"\W", re.sub(r"^(?:self\.|this\.|this->|\*)", "", name))[0]


def is_whole_variable(site: Site) -> bool:
    """Whether it gives a variable a new value, and not a part of one."""
    is_bare = re.fullmatch(r"(?:self\.|this\.|this->)?\w+", site.name)
    return site.kind in ("store", "parameter") and not site.parts and bool(is_bare)


class Outline:
    """From the source alone, and the lines at which pops and pushes were heard, if any were."""

    def __init__(
        self,
        sites: Sequence[Site],
        pop_lines: Set[int],
        push_lines: Set[int] = _NONE,
        start_lines: Set[int] = _NONE,
    ) -> None:
        self.sites, self.pop_lines = sites, pop_lines
        self.push_lines, self.start_lines = push_lines, start_lines

    def on(self, lines: Set[int], *kinds: str) -> list[int]:
        return [at for at, site in enumerate(self.sites) if site.line in lines and site.kind in kinds]

    @cached_property
    def queues(self) -> set[str]:
        """The names that are both added to and taken from."""
        added = {root_of(site.name) for site in self.sites if _is_push(site)}
        taken = {
            name
            for site in self.sites
            if _POP.search(site.text) or (site.line in self.pop_lines and site.kind in ("read", "loop"))
            for name in (*site.reads, *[root_of(site.name)] * (site.kind == "change"))
        }
        return added & taken

    @cached_property
    def pops(self) -> list[int]:
        """The statements that take an item, and those that take it apart."""
        return [
            at
            for at, site in enumerate(self.sites)
            if site.kind in ("store", "change")
            and (site.line in self.pop_lines or _POP.search(site.text))
            and not _is_push(site)
            and {*site.reads, root_of(site.name)} & self.queues
        ]

    @cached_property
    def pushes(self) -> list[int]:
        """Those of starts too."""
        calls = [call for function in recursions(self.sites) for call in calls_of(self.sites, function)]
        heard = self.push_lines | self.start_lines
        own = [
            at
            for at, site in enumerate(self.sites)
            if (_is_push(site) or site.kind == "store")
            and root_of(site.name) in self.queues
            and (site.line in heard or _is_push(site))
        ]
        known = {self.sites[at].line for at in (*own, *calls)}
        unknown = self.on(heard - known, "change", "store")
        others = [at for at in unknown if self.sites[at].reads or self.sites[at].parts]
        return [*own, *calls, *others]

    @cached_property
    def spreads(self) -> list[int]:
        """The pushes of neighbors."""
        functions = recursions(self.sites)

        def is_inner(site: Site) -> bool:
            if site.kind == "call":
                return site.function in functions
            return site.line in self.push_lines or (site.line not in self.start_lines and bool(site.within))

        return [at for at in self.pushes if is_inner(self.sites[at])]

    @cached_property
    def loops(self) -> set[int]:
        """The innermost around each pop."""
        around = ([at for at in self.sites[pop].within if self.sites[at].kind == "loop"] for pop in self.pops)
        return {loops[-1] for loops in around if loops}

    @cached_property
    def inner_lines(self) -> set[int]:
        return {site.line for site in self.sites if self.loops.intersection(site.within)}

    @cached_property
    def guards(self) -> set[int]:
        """The tests and loops that the pushes of neighbors stand under."""
        return self.around(self.spreads)

    def around(self, sites: Iterable[int]) -> set[int]:
        return {guard for each in sites for guard in self.sites[each].within}

    def callers_of(self, sites: Iterable[int]) -> list[int]:
        """The calls that lead to them from other functions."""
        names = {self.sites[each].function for each in sites}
        return [at for name in names for at in calls_of(self.sites, name) if self.sites[at].function != name]

    def is_choice(self, detail: Detail) -> bool:
        """Whether it is a test that does more than keep a loop going."""
        return detail.site.kind == "test" and detail.number not in self.headings

    @property
    def has_heard_pop(self) -> bool:
        return any(self.sites[pop].line in self.pop_lines for pop in self.pops)

    def idle_lines(self, source: Source) -> list[int]:
        """Statements that do nothing, as `seen[x] == True` does."""
        code = code_of(source).split("\n")
        busy = {site.line for site in self.sites if site.kind not in ("test", "read", "part")}
        busy |= {self.sites[guard].line for site in self.sites for guard in site.within}
        busy |= {at + 1 for at, line in enumerate(code, 1) if _MAY_BE_EMPTY.search(line)}
        return [at for at, line in enumerate(code, 1) if at not in busy and _IDLE.fullmatch(line.strip())]

    @cached_property
    def shared_rows(self) -> list[int]:
        """Tables such as `[[0] * m] * n`, whose rows are one and the same, and that are stored to by cell."""
        filled = {site.name for site in self.sites if site.kind == "store" and len(site.parts) > 1}
        return [
            at
            for at, site in enumerate(self.sites)
            if site.name in filled and _SHARED_ROWS.search(site.text) and " for " not in site.text
        ]

    @cached_property
    def headings(self) -> set[int]:
        """The sites in the heading of a loop, as `i < 4` and `i++` are."""
        loops = [site for site in self.sites if site.kind == "loop"]
        return {
            at
            for at, site in enumerate(self.sites)
            if any(loop.line == site.line and site.text.rstrip(";") in loop.text for loop in loops)
        }


def _is_push(site: Site) -> bool:
    return site.kind == "change" and bool(_PUSH.search(site.text))
