"""A run, with the suspects that its details have led to so far."""

from collections.abc import Iterable, Sequence

from bfslab.programs.following.hearing import Hearing
from bfslab.programs.following.neighbors import Attempt, Neighbors
from bfslab.programs.following.outline import root_of
from bfslab.programs.following.record import Detail
from bfslab.programs.following.search_tree import Entry
from bfslab.programs.following.suspects import Suspects


class Clues:
    def __init__(self, hearing: Hearing, others: Sequence[Hearing], neighbors: Neighbors) -> None:
        self.hearing, self.others, self.neighbors = hearing, others, neighbors
        self.record, self.outline, self.sites = hearing.record, neighbors.outline, neighbors.sites
        self.suspects = Suspects(self.record, self.outline)

    def blame_test(self, test: Detail, beside: Iterable[Detail] = ()) -> None:
        """And what it read: most of all a store to the very element."""
        self.suspects.follow(test, 1.1)
        for read in (each for each in test.with_parts() if each.site.kind == "read"):
            if store := self.store_behind(read):
                self.suspects.follow(store, 1)
            if read.value.startswith("'") != any(quote in test.site.text for quote in "'\""):
                self.suspects.name_origin(read.site.name, 1.05)  # a digit is compared with a number
        for detail in beside:
            if detail.site.kind in ("test", "jump", "return") and detail.number not in self.outline.headings:
                self.suspects.name(detail.site.line, 0.45)

    def store_behind(self, read: Detail) -> Detail | None:
        name = root_of(read.site.name)
        own = (
            at for at, site in enumerate(self.sites) if site.kind == "store" and root_of(site.name) == name
        )
        stores = self.record.of_all(at for at in own if self.sites[at].parts)
        return next(
            (each for each in stores[::-1] if each.at < read.at and each.indices == read.indices), None
        )

    def attempts(self, entry: Entry) -> list[Attempt]:
        return self.neighbors.attempts(self.hearing, entry)
