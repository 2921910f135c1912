"""From a witness back to the lines that brought it about, and the sentence that says how."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from bfslab.programs.following.events import POPS
from bfslab.programs.following.findings import outcome_of
from bfslab.programs.following.hearing import Hearing
from bfslab.programs.following.neighbors import Attempt, Neighbors, numbers_of
from bfslab.programs.following.outline import root_of
from bfslab.programs.following.record import Detail
from bfslab.programs.following.search_tree import Entry
from bfslab.programs.following.suspects import END, Suspects
from bfslab.programs.following.witnesses import WRONG_STEPS, Witness
from solvers.messages import Message, message
from solvers.search import Needs

_MOST_NAMED = 8  # places in a sentence


class Evidence:
    def __init__(self, hearing: Hearing, others: Sequence[Hearing], neighbors: Neighbors) -> None:
        self.hearing, self.others, self.neighbors = hearing, others, neighbors
        self.record, self.outline, self.sites = hearing.record, neighbors.outline, neighbors.sites
        self.suspects = Suspects(self.record, self.outline)

    def explain(self, witness: Witness) -> Message:
        """Names its suspects too."""
        hearing, kind, entry = self.hearing, witness.kind, witness.entry
        line = hearing.moves[witness.row].line if witness.row < len(hearing.moves) else 0
        values = {"line": line, "cell": witness.place, **witness.values}
        self.suspects.name(line, 0.2)
        if not entry:
            test = self.unstarted(witness.right and witness.right.place)
            return (
                message("finding.unstarted_by", test=outcome_of(test), **values)
                if test
                else message("finding.unstarted", **values)
            )
        if kind in ("missed", "longer", "stopped"):
            return self._lost(witness, entry, values)
        if kind in WRONG_STEPS:
            self._let_through(kind, entry)
        elif kind in ("again", "twice"):
            self.unmarked(entry)
        elif hearing.ground.has_rounds and (entry.search or kind == "gives_up"):
            if test := self._wrong_meal(witness, entry):
                said = message(f"finding.{kind}", **values)
                return message("finding.passed_over", said=said, test=outcome_of(test))
        else:
            self._wrong_start(entry)
        return message(f"finding.{kind}", **values)

    # A place that is not reached

    def _lost(self, witness: Witness, entry: Entry, values: dict[str, Any]) -> Message:
        tree, place = self.hearing.tree, witness.place[:2] if self.hearing.ground.is_grid else witness.place
        values["result"] = message(f"finding.result.{self._result(witness)}", **values)
        if self._is_out_of_turn() and (witness.kind != "missed" or not entry.children):
            self._wrong_order()
        if witness.kind == "longer" and witness.row != entry.popped:
            self._wrong_order(0.9)
            late = tree.by_row.get(witness.row)
            return message("finding.longer", **values, before=tree.name((late and late.parent) or entry))
        if entry.popped is None:
            test = self._stop()
            return (
                message("finding.stopped_at", test=outcome_of(test), **values)
                if test
                else message("finding.stopped", **values)
            )
        attempts = self.neighbors.attempts(self.hearing, entry)
        if attempt := next((each for each in attempts if each.place == place), None):
            test = self._refused(attempt, entry)
        elif attempts:
            self._never_formed(entry, attempts)
            return message(
                "finding.untried",
                tried=[*dict.fromkeys(each.place for each in attempts)][:_MOST_NAMED],
                **values,
            )
        elif test := self._thrown_away(entry):
            return message("finding.not_on", test=outcome_of(test), **values)
        else:
            test = self._unrolled(entry, place)
        if test:
            return message("finding.refused", test=outcome_of(test), **values)
        pushed = [*dict.fromkeys(map(tree.name, entry.children))][:_MOST_NAMED]
        return message("finding.missed" if pushed else "finding.missed_alone", pushed=pushed, **values)

    def _result(self, witness: Witness) -> str:
        if witness.kind == "longer":
            return "longer"
        if self.hearing.ground.search.needs is Needs.AREAS:  # a later search may get there
            return "area"
        return "start" if len(self.hearing.tree.entries) == 1 and witness.kind != "stopped" else "never"

    def _refused(self, attempt: Attempt, entry: Entry) -> Detail | None:
        suspects, end = self.suspects, attempt.details[-1].at + 1
        suspects.cleared |= self.neighbors.coordinates()
        is_pushed = any(attempt.holds(self.hearing.pushed_at(child)) for child in entry.children)
        test = None if is_pushed else self.neighbors.refusal(attempt.details)
        if not test:
            for spread in self.outline.spreads:
                suspects.trace(spread, end, 1)
            for detail in attempt.details:
                suspects.name(detail.site.line, 0.7 if detail.site.kind == "test" else 0.3)
            return None
        self._blame_test(test, attempt.details)
        return test

    def _blame_test(self, test: Detail, beside: Iterable[Detail] = ()) -> None:
        """And what it read: most of all a store to the very element."""
        self.suspects.follow(test, 1.1)
        for read in (each for each in test.with_parts() if each.site.kind == "read"):
            if store := self._store_behind(read):
                self.suspects.follow(store, 1)
            if read.value.startswith("'") != any(quote in test.site.text for quote in "'\""):
                self.suspects.name_origin(read.site.name, 1.05)  # a digit is compared with a number
        for detail in beside:
            if detail.site.kind in ("test", "jump", "return") and not self.outline.is_heading(detail.number):
                self.suspects.name(detail.site.line, 0.45)

    def _store_behind(self, read: Detail) -> Detail | None:
        name = root_of(read.site.name)
        stores = (
            detail
            for number, site in enumerate(self.sites)
            if site.kind == "store" and site.parts and root_of(site.name) == name
            for detail in self.record.of(number, read.at)
        )
        return max(
            (each for each in stores if each.indices == read.indices), key=lambda each: each.at, default=None
        )

    def _never_formed(self, entry: Entry, attempts: Sequence[Attempt]) -> None:
        ground, suspects, last = self.hearing.ground, self.suspects, attempts[-1]
        is_short = len(attempts) < len([*ground.search.tries(entry.place)])
        for leap in last.details if is_short else ():
            if (
                leap.site.kind in ("jump", "return")
                and leap.site.text.startswith(("break", "return"))
                and leap.site.within
            ):
                suspects.name(leap.site.line, 1.1)
                suspects.trace_guards(leap.number, leap.at, 1)
        self._wrong_sums(last, is_short)

    def _wrong_sums(self, attempt: Attempt, is_short: bool = False) -> None:
        """Blames the lines that work a neighbor out, by which coordinate is off, and whether always alike."""
        suspects, off, unsteady = self.suspects, *self._faults_by_axis()
        for axis, name in enumerate(self.neighbors.names):
            if not (store := attempt.stores.get(name)):
                continue
            is_off = axis in off or not off or len(self.neighbors.names) == 1
            weight = 0.75 if is_short else 1 if is_off else 0.5
            if self.hearing.ground.is_graph:
                weight = 1.3
            suspects.trace(
                store.number, store.at, weight * (0.85 if len(off) == 2 and not is_short else 1), guards=False
            )
            for read in store.site.reads if not unsteady or is_short else ():
                if not self._is_popped(read) and (is_short or not self._is_counter(read, attempt)):
                    share = (1.05 if is_off else 0.6) * (0.9 if is_short else 1)
                    suspects.trace_name(read, store.site, store.at, share)
            loops = [each for each in store.site.within if self.sites[each].kind == "loop"]
            if loops and loops[-1] not in self.outline.loops:
                suspects.trace(loops[-1], store.at, 1.1 if is_short else 0.45, guards=False)
        if unsteady:
            suspects.name_sites(
                [*self.outline.pops, *self.outline.spreads], 1.05 if len(unsteady) == 2 else 0.7
            )
        for spread in self.outline.spreads:
            suspects.name(self.sites[spread].line, 0.55)

    def _is_counter(self, name: str, attempt: Attempt) -> bool:
        """As `i` in `dx[i]`: it only picks the move."""
        reads = (each for store in attempt.stores.values() for each in re.findall(r"\[(\w+)\]", store.site.text))
        return name in reads

    def _is_popped(self, name: str) -> bool:
        return any(self.sites[pop].name == name for pop in self.outline.pops)

    def _faults_by_axis(self) -> tuple[set[int], set[int]]:
        """The axes on which the steps are not those of the moves, and those on which they vary as well."""
        if not self.hearing.ground.is_grid:
            return set(), set()
        steps: list[set[int]] = [set(), set()]
        off = set()
        for hearing in (self.hearing, *self.others):
            for entry in hearing.tree.pops[:30]:
                formed = [each.place for each in self.neighbors.attempts(hearing, entry)]
                for axis in (0, 1) if formed else ():
                    own = [place[axis] - entry.place[axis] for place in formed]
                    true = Counter(
                        place[axis] - entry.place[axis] for place in hearing.ground.costs_from(entry.place)
                    )
                    steps[axis].update(own)
                    off |= {axis} if Counter(own) - true else set()
        true_steps = len({place[0] for place in self.hearing.ground.costs_from((0, 0))})
        return off, {axis for axis in (0, 1) if len(steps[axis]) > true_steps + 1}

    def _thrown_away(self, entry: Entry) -> Detail | None:
        """The test that ended its turn before any neighbor was looked at."""
        turn = self.hearing.turn_of(entry)
        leap = next(
            (each for each in turn if each.site.kind in ("jump", "return") and each.site.within), None
        )
        inner = [spread for spread in self.outline.spreads if self.sites[spread].within]
        shared = [
            guard
            for guard in (self.sites[inner[0]].within if inner else ())
            if all(guard in self.sites[each].within for each in inner)
        ]
        if entry.children or not (leap or (shared and (self.neighbors.form or len(inner) > 1))):
            return None
        before = turn[: turn.index(leap) + 1] if leap else [each for each in turn if each.number in shared]
        if any(
            each.site.kind == "loop" and each.number not in self.outline.loops and each.site.within
            for each in before
        ):
            return None
        if test := self.neighbors.refusal(before):
            self._blame_test(test, before)
        return test

    def _unrolled(self, entry: Entry, place: Any) -> Detail | None:
        """With no variable for the neighbor, each move may have a push of its own."""
        suspects, turn, ground = self.suspects, self.hearing.turn_of(entry), self.hearing.ground
        made = self._moves_by_line()
        for store in self.neighbors.coordinates():  # whose loop had no round
            suspects.trace(store, END, 1.3, guards=False)
        move = (
            [*ground.costs_from(entry.place)].index(place)
            if place in ground.costs_from(entry.place)
            else None
        )
        spreads, end = self.outline.spreads, turn[-1].at + 1 if turn else END
        own = [each for each in spreads if move in made.get(self.sites[each].line, ())]
        odd = [each for each in spreads if self._is_odd(self.sites[each].line, made)]
        for spread in own or odd or spreads:
            suspects.trace(spread, end, 0.8 if own else 1)
            suspects.trace_guards(spread, end, 0.9)
        suspects.name_sites(spreads, 0.4)
        numbers = set(numbers_of(self.hearing, place))
        if len(spreads) > 1:
            test = (
                self.neighbors.refusal([each for each in turn if each.site.kind == "test"], own)
                if len(own) == 1
                else None
            )
        else:  # as in a row of an adjacency matrix
            about = [
                each
                for each in turn
                if each.site.kind == "test"
                and any(
                    numbers <= set(part.numbers) for part in each.with_parts() if part.site.kind == "part"
                )
            ]
            test = None if ground.is_grid else self.neighbors.refusal(about)
        if test:
            self._blame_test(test)
        return test

    def _moves_by_line(self) -> dict[int, set[int | None]]:
        """Each move by its place among those that the puzzle tries."""
        made: dict[int, set[int | None]] = {}
        for hearing in (self.hearing, *self.others):
            for entry in hearing.tree.entries[:300]:
                if entry.parent and len(tries := [*hearing.ground.costs_from(entry.parent.place)]) >= 3:
                    move = tries.index(entry.place) if entry.place in tries else None
                    made.setdefault(hearing.moves[entry.row].line, set()).add(move)
        return made

    def _is_odd(self, line: int, made: dict[int, set[int | None]]) -> bool:
        """Whether it makes no move that is its own."""
        return not made.get(line, set()).difference(
            {None}, *(moves for at, moves in made.items() if at != line)
        )

    def _is_out_of_turn(self) -> bool:
        return not self.hearing.calls and not all(
            each.tree.is_in_turn for each in (self.hearing, *self.others)
        )

    def _wrong_order(self, weight: float = 1.2) -> None:
        moves = [move for each in (self.hearing, *self.others) for move in each.moves[:2000]]
        is_stack = any(move.sign == ">" for move in moves) and not self.hearing.calls
        for move in moves:
            if move.sign in POPS:
                self.suspects.name(move.line, weight * (1.1 if is_stack else 0.7))
            elif move.link >= 0:
                self.suspects.name(move.line, weight * (1 if move.sign == "^" else 0.9))
        for entry in self.hearing.tree.entries[:50]:
            if not entry.parent and entry.search:
                self.suspects.name(self.hearing.moves[entry.row].line, weight * 0.95)
        for spread in self.outline.spreads:
            self.suspects.trace_guards(spread, END, weight * 0.7)

    def _stop(self) -> Detail | None:
        """The test that ended a search with places still waiting."""
        pops = self.hearing.tree.pops
        turn = self.hearing.turn_of(pops[-1]) if pops else self.record.between(self.hearing.moves[-1].at)
        leaps = [
            each
            for each in turn
            if each.site.kind in ("return", "exit", "print") or each.site.text.startswith("break")
        ]
        leap = next((each for each in leaps if self.outline.loops.intersection(each.site.within)), None)
        guards = (
            {*leap.site.within}
            if leap
            else {guard for pop in self.outline.pops for guard in self.sites[pop].within}
        )
        tests = [
            each
            for each in turn
            if each.site.kind == "test" and each.number in guards and (not leap or each.at < leap.at)
        ]
        if leap:
            self.suspects.name(leap.site.line, 0.95)
        for loop in self.outline.loops:
            self.suspects.trace(loop, END, 0.5 if leap else 0.9)
        if tests:
            self.suspects.follow(tests[-1], 1.1)
        return tests[-1] if tests else None

    # A step that must not be taken

    def _let_through(self, kind: str, entry: Entry) -> None:
        assert entry.parent
        suspects, at = self.suspects, self.hearing.pushed_at(entry)
        attempts = self.neighbors.attempts(self.hearing, entry.parent)
        attempt = next((each for each in attempts if each.holds(at)), None)
        suspects.name(self.hearing.moves[entry.row].line, 0.45)
        if kind == "no_move":
            if attempt:
                self._wrong_sums(attempt)
            for spread in self.outline.on({self.hearing.moves[entry.row].line}, "call", "change", "store"):
                suspects.trace(spread, at, 0.6 if attempt else 1)
            suspects.name_sites(self.outline.pops, 0.6)
            return
        suspects.cleared |= self.neighbors.coordinates()
        before = attempt.details if attempt else self.hearing.turn_of(entry.parent)
        guards = {
            guard
            for spread in self.outline.on({self.hearing.moves[entry.row].line}, "call", "change")
            for guard in self.sites[spread].within
        }
        passed = [each for each in before if each.at < at and (attempt or each.number in guards)]
        turn = self.hearing.turn_of(entry)
        first_child = min(
            [
                *map(self.hearing.pushed_at, entry.children),
                *(each.details[0].at for each in self.neighbors.attempts(self.hearing, entry)),
            ],
            default=END,
        )
        for tests, weight in ((passed, 1.0), ([each for each in turn if each.at < first_child], 0.9)):
            for test in tests:
                if test.site.kind == "test" and not self.outline.is_heading(test.number):
                    looks_up = any(part.site.kind == "read" for part in test.with_parts())
                    suspects.follow(test, weight * (1.1 if looks_up != (kind == "outside") else 0.85))
                    for read in test.with_parts() if kind != "outside" else ():
                        if read.site.kind == "read" and (store := self._store_behind(read)):
                            suspects.follow(store, 0.85)
        for guard in guards:
            suspects.name(self.sites[guard].line, 0.3 if self.outline.is_heading(guard) else 0.8)

    def unmarked(self, entry: Entry, weight: float = 1) -> None:
        """Blames the tests that let a place in once more, and the marks that they read."""
        suspects, at = self.suspects, self.hearing.pushed_at(entry)
        suspects.cleared |= self.neighbors.coordinates()
        attempts = self.neighbors.attempts(self.hearing, entry.parent) if entry.parent else []
        before = next((each.details for each in attempts if each.holds(at)), None) or self.record.between(
            at - 25, at
        )
        first_child = min(map(self.hearing.pushed_at, entry.children), default=END)
        after = [each for each in self.hearing.turn_of(entry) if each.at < first_child][:25]
        marks = {
            root_of(site.name)
            for site in self.sites
            if (site.kind == "change" or (site.kind == "store" and site.parts))
        } - self.outline.queues
        for detail in [*before, *after]:
            site = detail.site
            if site.kind == "test" and not self.outline.is_heading(detail.number):
                suspects.follow(detail, weight * (1 if marks.intersection(site.reads) else 0.7))
            elif site.kind in ("store", "change") and root_of(site.name) in marks and site.parts:
                suspects.name(site.line, weight * 1.05)
        lines = {self.hearing.moves[each.row].line for each in entry.route()[:1] + entry.route()[-1:]}
        for line in lines:
            suspects.name(line, weight * 0.6)

    def wrong_visit(self, entry: Entry) -> None:
        """The order of a turn's neighbors comes from its loop, and from how their list was made."""
        at, line = self.hearing.pushed_at(entry), self.hearing.moves[entry.row].line
        for spread in self.outline.on({line}, "change", "call", "store"):
            self.suspects.trace(spread, at, 1.2)
        if entry.popped and at not in self.hearing.calls:
            is_stack = self.hearing.moves[entry.popped].sign != "<"
            self.suspects.name(self.hearing.moves[entry.popped].line, 1.3 if is_stack else 0.5)

    # Starts

    def _wrong_start(self, entry: Entry) -> None:
        move = self.hearing.moves[entry.row]
        self.suspects.name(move.line, 0.9)
        for site in self.outline.on({move.line}, "store", "change", "call"):
            self.suspects.trace_guards(site, move.at, 1)
            for name in self.sites[site].reads:
                self.suspects.trace_name(name, self.sites[site], move.at + 9, 1)
        for test in self._tests_before(move.at)[-3:]:
            self.suspects.follow(test, 0.85)

    def _tests_before(self, at: int) -> list[Detail]:
        recent = self.record.between(max(at - 40, self.record.begin), at)
        return [
            each for each in recent if each.site.kind == "test" and not self.outline.is_heading(each.number)
        ]

    def unstarted(self, place: Any) -> Detail | None:
        """The test that kept a search from starting, at this place if one is given."""
        suspects, outline = self.suspects, self.outline
        starts = [
            each
            for each in outline.pushes
            if each not in outline.spreads or self.sites[each].line in outline.start_lines
        ]
        entries = starts or outline.pops
        guards = outline.guards_of(entries)
        tests = [
            each
            for guard in guards
            for each in self.record.of(guard)
            if each.site.kind == "test" and not outline.is_heading(guard)
        ]
        numbers = place and numbers_of(self.hearing, place)
        about = [
            each
            for each in tests
            if any(numbers in (part.indices, part.numbers) for part in each.with_parts())
        ]
        for site in entries:
            suspects.trace(site, END, 0.7)
        for guard in guards:
            is_scan = outline.is_heading(guard)
            suspects.trace(guard, END, (0.5 if about else 1) if is_scan else 0.8, guards=False)
        for loop in outline.loops if not self.hearing.moves else ():
            suspects.trace(loop, END, 0.75)
        leaps = [
            each
            for each in self.record.between(self.record.begin)
            if each.site.kind in ("return", "exit", "jump") and each.site.within
        ]
        test = max(about, key=lambda each: each.at, default=None)
        if not test and not self.hearing.moves:
            test = (
                self.neighbors.refusal(self.record.between(leaps[-1].at - 40, leaps[-1].at + 1))
                if leaps
                else None
            )
        if test:
            self._blame_test(test)
        return test

    def _wrong_meal(self, witness: Witness, entry: Entry) -> Detail | None:
        """The tests that looked at the fish in question come first, and then how the choice was made.

        Gives the test that passed the right fish over, if one did.
        """
        hearing, suspects = self.hearing, self.suspects
        suspects.cleared |= self.neighbors.coordinates() | {*self.outline.pops}
        is_last = witness.kind == "gives_up"
        at = END if is_last else hearing.pushed_at(entry)
        searches = hearing.tree.searches()
        before = searches[entry.search if is_last else entry.search - 1]
        began, ended = (
            hearing.pushed_at(before[0]),
            max(hearing.moves[each.popped or each.row].at for each in before),
        )
        fish = [witness.right.place] if witness.right and witness.kind != "extra_meal" else []
        fish += [entry.place] if witness.kind in ("meal", "extra_meal") else []
        is_tie = (
            witness.kind == "meal"
            and len({min((e.distance for e in before if e.place == each), default=each) for each in fish})
            == 1
        )
        numbers = {numbers_of(hearing, place) for place in fish}
        guards = {guard for spread in self.outline.spreads for guard in self.sites[spread].within}
        looks = [
            test
            for test in self.record.between(began, at)
            if test.site.kind == "test" and any(part.indices in numbers for part in test.with_parts())
        ]
        of_meal = numbers_of(hearing, fish[0]) if witness.right and fish else None
        own = [t for t in looks if t.number not in guards and any(p.indices == of_meal for p in t.with_parts())]
        refusal = own[-1] if own and self._held_back(own[-1]) else None
        is_taken = bool(own) and own[-1].value == "true"  # then the choice among the fish is at fault
        for test in looks:
            is_free = test.number not in guards
            suspects.follow(test, 0.5 if not is_free else 0.7 if is_tie or is_taken else 1.1)
        for test in [refusal] if refusal else looks[-1:] if witness.kind == "extra_meal" else ():
            for part in test.parts:
                for name in part.site.reads if part.site.kind == "part" else ():
                    suspects.trace_updates(name, 1.05)  # such as the shark's size
        for detail in self.record.between(ended, at)[-60:]:
            if detail.site.kind == "test" and not self.outline.is_heading(detail.number):
                suspects.follow(detail, 0.9 if is_last else 0.6)
        if not is_last:
            weight = 1.3 if is_tie or is_taken or witness.kind.startswith(("same", "start")) else 0.8
            for site in self.outline.on({hearing.moves[entry.row].line}, "store", "change"):
                for name in self.sites[site].reads:
                    suspects.trace_name(name, self.sites[site], at, weight)
            for number, site in enumerate(self.sites):
                is_idle = site.kind == "store" and not any(site.name in other.reads for other in self.sites)
                if is_idle and not site.parts and site.within and self.record.of(number):
                    suspects.name(site.line, 1)
        return refusal if witness.kind in ("meal", "gives_up") else None

    def _held_back(self, test: Detail) -> bool:
        """Whether it was false, and so nothing of what it stands before was done."""
        deeds = (site for site in self.sites if test.number in site.within and site.kind in ("store", "change"))
        after = self.record.between(test.at + 1, test.at + 2)
        is_skipped = not any(test.number in each.site.within or each.site.line == test.site.line for each in after)
        return test.value == "false" and any(deeds) and is_skipped
