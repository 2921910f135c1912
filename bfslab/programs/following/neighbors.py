"""The neighbors that a program forms after a pop, and the tests that let each through or turn it down."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations
from typing import Any

from bfslab.programs.following.hearing import Hearing
from bfslab.programs.following.outline import Outline, is_whole_variable, root_of
from bfslab.programs.following.place_formats import PlaceFormat
from bfslab.programs.following.record import Detail
from bfslab.programs.following.search_tree import Entry

_SAMPLE = 25  # pops of each run
_Turns = Sequence[tuple[Hearing, Entry, list[Detail]]]


@dataclass
class Attempt:
    stores: dict[str, Detail]  # of its coordinates, by their variables
    details: list[Detail] = field(default_factory=list)
    place: Any = None

    def holds(self, at: int) -> bool:
        return self.details[0].at <= at <= self.details[-1].at + 1


class Neighbors:
    """Learns from all runs which variables hold the neighbor: those whose values the pushes have."""

    def __init__(self, outline: Outline, hearings: Sequence[Hearing]) -> None:
        self.outline, self.sites = outline, outline.sites
        self.names: tuple[str, ...] = ()  # the row's comes first, if there are two
        self.form: PlaceFormat | None = None
        firsts = ((each, entry) for each in hearings if each.moves for entry in each.tree.pops[:_SAMPLE])
        turns = [(each, entry, each.turn_of(entry)) for each, entry in firsts]
        best = 0.0
        for names, form in self._choices(turns):
            if (score := self._score(turns, names, form)) > best:
                best, self.names, self.form = score, names, form

    def _forms_one(self, detail: Detail) -> bool:
        return (
            is_whole_variable(detail.site) and detail.number not in self.outline.pops and bool(detail.numbers)
        )

    def _choices(self, turns: _Turns) -> Iterator[tuple[tuple[str, ...], PlaceFormat]]:
        if not turns or not (form := turns[0][0].form):
            return
        formed = (detail for *_, turn in turns for detail in turn if self._forms_one(detail))
        sizes = {detail.site.name: len(detail.numbers) for detail in formed}
        read = (name for spread in self.outline.spreads for name in self.sites[spread].reads)
        names = [name for name in dict.fromkeys(read) if name in sizes][:5]
        if turns[0][0].ground.is_grid:
            pairs = [*permutations((name for name in names if sizes[name] == 1), 2)]
            is_turned = form.parts[0] > form.parts[-1]
            yield from ((pair[:: -1 if is_turned else 1], PlaceFormat((0, 1), form.origin)) for pair in pairs)
        for name in names:
            if sizes[name] > max(form.parts):
                yield (name,), form
            yield from (
                ((name,), replace(form, parts=parts))
                for parts in permutations(range(min(sizes[name], 3)), len(form.parts))
            )

    def _score(self, turns: _Turns, names: tuple[str, ...], form: PlaceFormat) -> float:
        pushes = matched = formed = near = 0
        for hearing, entry, turn in turns:
            attempts = self._attempts(hearing, turn, names, form)
            places = {attempt.place for attempt in attempts}
            pushes += len(entry.children)
            matched += sum(child.place in places for child in entry.children)
            formed += len(attempts)
            near += sum(hearing.ground.is_near(entry.place, attempt.place) for attempt in attempts)
        if not formed or matched < 0.8 * pushes or not (matched or near or len(turns) < 9):
            return 0
        return 1 + 2 * matched / max(pushes, 1) + near / formed

    def attempts(self, hearing: Hearing, entry: Entry) -> list[Attempt]:
        return self._attempts(hearing, hearing.turn_of(entry), self.names, self.form) if self.form else []

    def _attempts(
        self, hearing: Hearing, turn: list[Detail], names: tuple[str, ...], form: PlaceFormat
    ) -> list[Attempt]:
        attempts: list[Attempt] = []
        fresh = set(names)  # those stored in the current attempt
        for detail in turn:
            if attempts and detail.number in self.outline.loops:
                break
            if detail.site.name in names and self._forms_one(detail) and self._is_inner(detail):
                if detail.site.name in fresh:
                    attempts.append(Attempt({**attempts[-1].stores} if attempts else {}))
                    fresh.clear()
                attempts[-1].stores[detail.site.name] = detail
                fresh.add(detail.site.name)
            if attempts:
                attempts[-1].details.append(detail)
        for attempt in attempts:
            numbers = [
                each for name in names if name in attempt.stores for each in attempt.stores[name].numbers
            ]
            attempt.place = form.place(numbers, hearing.ground)
        used = (each for each in attempts if each.place is not None and hearing.ground.can_form(each.place))
        return [each for each in used if self._is_used(each, names)]

    def _is_inner(self, store: Detail) -> bool:
        """The same name may serve elsewhere, as in the scan for the next start."""
        spreads = [self.sites[spread] for spread in self.outline.spreads]
        loops = self.outline.loops
        is_in_loop = (
            not loops or store.site.kind == "parameter" or bool(loops.intersection(store.site.within))
        )
        return any(
            site.function == store.site.function and (is_in_loop or not loops.intersection(site.within))
            for site in spreads
        )

    def _is_used(self, attempt: Attempt, names: tuple[str, ...]) -> bool:
        """Not so the 0 of `int next = 0;`."""
        own = attempt.stores.values()
        return any(set(names).intersection(each.site.reads) for each in attempt.details if each not in own)

    def refusal(self, details: Sequence[Detail], spreads: Sequence[int] = ()) -> Detail | None:
        """The last of these tests that stood before a push, or that led to a jump over it."""
        guards = self.outline.around(spreads or self.outline.spreads)
        tests = [*filter(self.outline.is_choice, details)]
        for detail in details[::-1]:
            if detail.site.kind in ("jump", "return"):
                guards.update(detail.site.within)
            elif detail.number in guards and detail in tests:
                return _inside(detail, tests)
        return None

    def notes(self, hearing: Hearing, entry: Entry, place: Any) -> bool | None:
        """Whether it found this neighbor equal to something, or stored something for it."""
        record = hearing.record
        if entry.popped is None or not (
            record.details and record.has_details(hearing.moves[entry.popped].at)
        ):
            return None
        attempts = [each.details for each in self.attempts(hearing, entry) if each.place == place]
        numbers = numbers_of(hearing, place)
        for details in attempts if self.form else [hearing.turn_of(entry)]:
            for detail in details:
                if detail.site.kind == "store" and detail.parts and set(numbers) <= set(detail.indices):
                    return True
                is_deed = detail.site.kind in ("return", "print", "exit", "jump", "store")
                if is_deed and self._is_met(detail, details, numbers):
                    return True
        return False

    def _is_met(self, deed: Detail, details: Sequence[Detail], numbers: Sequence[int]) -> bool:
        """Whether it was done because a comparison of the place's own numbers held."""
        tests = [each for each in details if each.number in deed.site.within and each.at < deed.at]
        last = tests[-1] if tests and deed.site.text.rstrip(";") != "continue" else None
        if not last or last.value != "true" or "==" not in last.site.text:
            return False
        return any(
            part.site.kind == "part" and part.numbers and set(part.numbers) <= set(numbers)
            for part in last.parts
        )

    def coordinates(self) -> set[int]:
        """The sites that work the neighbor out."""
        variables = (at for at, site in enumerate(self.sites) if is_whole_variable(site))
        return {at for at in variables if root_of(self.sites[at].name) in self.names}


def numbers_of(hearing: Hearing, place: Any) -> tuple[int, ...]:
    """A place as the program counts."""
    origin = hearing.form.origin if hearing.form else 0
    if hearing.ground.is_grid:
        return place[0] + origin, place[1] + origin
    return (int(place) - origin,)


def _inside(test: Detail, tests: Sequence[Detail]) -> Detail:
    """If it calls a helper, the helper's own last test."""
    before = tests[: tests.index(test)][-1:]
    return _inside(before[0], tests) if before and before[0].site.function in test.site.reads else test
