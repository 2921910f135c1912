"""All that is known of a program from several runs: the ruling on each, and its table of distances."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice, takewhile

from bfslab.programs.following.findings import Soundness
from bfslab.programs.following.hearing import Hearing
from bfslab.programs.following.needs import Pair, Ruling, ruling_on
from bfslab.programs.following.neighbors import Neighbors
from bfslab.programs.following.outline import Outline
from bfslab.programs.following.search_tree import Entry
from bfslab.programs.following.tables import Stored, Table, stored_in, table_name, table_of
from bfslab.programs.following.witnesses import Witness, endless
from solvers.search import Needs

_MOST_BARRED = 50  # pops of walls or of places outside, whose turns are looked into


def _had_to_search(hearing: Hearing) -> bool:
    """A search that may stop early is held to all its needs only if it gave the wrong one of the answers."""
    search, trial = hearing.ground.search, hearing.trial
    if search.may_stop_early:
        last, right = str(trial.answer).split("\n")[-1], trial.wanted.outputs[-1]
        return last in hearing.task.exercise.says and last != right
    return search.is_told_by_pushes


def _hides_start(hearing: Hearing) -> bool:
    """Whether it begins by queueing the neighbors of a start. No push then tells where a search is from."""
    ground, firsts = (
        hearing.ground,
        {e.place for e in takewhile(lambda e: not (e.parent or e.search), hearing.tree.entries)},
    )
    if len(firsts) < 2 or firsts <= {*ground.search.starts} or ground.search.rival:
        return False
    return any(start not in firsts and firsts <= ground.costs_from(start).keys() for start in ground.starts)


class Inquiry:
    def __init__(self, hearing: Hearing, others: Sequence[Hearing], outline: Outline) -> None:
        self.hearing, self.all_others, self.outline = hearing, others, outline
        self.others = [each for each in others if each.moves]
        self.neighbors = Neighbors(outline, [hearing, *self.others])
        self._rulings: dict[Hearing, Ruling] = {}

    def ruling(self, hearing: Hearing) -> Ruling:
        if hearing not in self._rulings:
            can_rule = (
                hearing.moves and self._is_heard and _had_to_search(hearing) and not _hides_start(hearing)
            )
            self._rulings[hearing] = self._rule_on(hearing) if can_rule else Ruling()
        return self._rulings[hearing]

    @cached_property
    def _is_heard(self) -> bool:
        """Not so a search that finds a far answer with no push that was heard, as in a set."""
        runs = [each for each in (self.hearing, *self.others) if each.moves]
        if any(entry.parent for each in runs for entry in each.tree.entries):
            return True
        answers = (each.trial.wanted.output for each in runs if not each.trial.failed)
        return not any(isinstance(answer, int) and answer > 2 for answer in answers)

    def _rule_on(self, hearing: Hearing) -> Ruling:
        def notes(entry: Entry, place: object) -> bool | None:
            return self.neighbors.notes(hearing, entry, place)

        barred = (entry for entry in hearing.tree.pops if not hearing.ground.is_open(entry.place))
        for entry in islice(barred, _MOST_BARRED):
            entry.has_looked_around = bool(self.neighbors.attempts(hearing, entry))
        has_ended = hearing.is_whole or self._crashes_after_the_search(hearing)
        ruling = ruling_on(Pair(hearing.tree, hearing.right, has_ended, notes, hearing.trial.answer))
        again = None if hearing.has_answer or ruling.witness else endless(hearing.tree)
        return Ruling(again) if again else ruling

    def _crashes_after_the_search(self, hearing: Hearing) -> bool:
        """As when it looks up a goal that it never stored."""
        if hearing.trial.verdict != "crash" or hearing.calls or not hearing.record.is_whole:
            return False
        line = hearing.crash_line
        functions = {self.outline.sites[pop].function for pop in self.outline.pops} | {"", "main"}
        ends = [self.outline.sites[each] for each in self.outline.on({line}, "print", "return")]
        is_drained = all(entry.popped is not None for entry in hearing.tree.entries)
        is_after = line not in self.outline.inner_lines and any(end.function in functions for end in ends)
        return is_drained and is_after

    @property
    def witness(self) -> Witness | None:
        return self.ruling(self.hearing).witness

    @property
    def convicted(self) -> list[tuple[Hearing, Witness]]:
        """The other runs that have a witness."""
        return [(each, witness) for each in self.others if (witness := self.ruling(each).witness)]

    @property
    def soundness(self) -> Soundness:
        """Of a run with no witness. One input may hide a fault that another shows."""
        crashes = (each for each in self.all_others if each.trial.verdict == "crash")
        is_doubtful = self.convicted or any(each.crash_line in self.outline.inner_lines for each in crashes)
        is_right = self.ruling(self.hearing).is_certified and not (is_doubtful or self.taken_twice)
        return "right" if is_right else "unknown"

    @cached_property
    def taken_twice(self) -> Entry | None:
        """Where places are counted, one that is worked on twice stands in the way of a certificate."""
        hearing = self.hearing
        if not hearing.moves or hearing.ground.search.needs not in (Needs.REACH, Needs.AREAS):
            return None
        for entries in hearing.tree.stays():
            taken = [each for each in entries if each.children or self.neighbors.attempts(hearing, each)]
            if len(taken) > 1:
                return taken[1]
        return None

    @cached_property
    def _table_name(self) -> str:
        return table_name([self.hearing, *self.others]) if self.hearing.moves else ""

    @cached_property
    def stored(self) -> list[Stored]:
        """In the search that is looked at."""
        stored = stored_in(self.hearing, self._table_name) if self._table_name else []
        if stored and self.hearing.ground.has_rounds:
            return [each for each in stored if each.entry.search == self.search_looked_at]
        # Of several searches for one goal, as one for each wall, each fills a table of its own.
        is_mixed = (
            len({each.entry.search for each in stored}) > 1 and self.hearing.ground.search.needs is Needs.GOAL
        )
        return [] if is_mixed else stored

    @property
    def misstored(self) -> Stored | None:
        """The first value in its table that is not the distance, counted as the table's first value is."""
        if not self.stored:
            return None
        tree, right = self.hearing.tree, self.hearing.right
        true = {right.name(e): e.distance for e in right.entries[::-1] if e.search == self.search_looked_at}
        for place, each in {tree.name(each.entry): each for each in self.stored}.items():
            if (
                each.entry.parent
                and true.get(place) == each.entry.distance
                and each.offset != self.stored[0].offset
            ):
                return each
        return None

    @property
    def search_looked_at(self) -> int:
        """That of the witness. A wrong start is the fault of the search before it."""
        if not (self.witness and (entry := self.witness.entry)):
            return 0
        return entry.search - (not entry.parent and entry.row == self.witness.row and entry.search > 0)

    @property
    def table(self) -> Table | None:
        hearing = self.hearing
        is_heard = hearing.moves and hearing.record.has_details(hearing.moves[-1].at)
        return table_of(hearing, self._table_name, self.stored) if is_heard else None
