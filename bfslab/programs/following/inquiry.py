"""All that is known of a program from several runs, and the one thing to say of the run that is shown."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

from bfslab.programs.following import endings, printing
from bfslab.programs.following.calls import recursions
from bfslab.programs.following.evidence.admitted import unmarked, wrong_visit
from bfslab.programs.following.evidence.clues import Clues
from bfslab.programs.following.evidence.explaining import explain
from bfslab.programs.following.evidence.starts import unstarted
from bfslab.programs.following.findings import Finding, Search, outcome_of
from bfslab.programs.following.hearing import Hearing
from bfslab.programs.following.needs import Pair, Ruling, ruling_on
from bfslab.programs.following.neighbors import Neighbors
from bfslab.programs.following.outline import Outline
from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.following.search_tree import Entry
from bfslab.programs.following.suspects import END
from bfslab.programs.following.tables import Stored, Table, stored_in, table_name, table_of
from bfslab.programs.following.witnesses import WRONG_STEPS, Witness, endless
from solvers.messages import Message, message
from solvers.search import Needs

_MOST_BARRED = 50  # pops of walls or of places outside, whose turns are looked into


def _had_to_search(hearing: Hearing) -> bool:
    """A search that may stop early is held to all its needs only if it gave the wrong one of the answers."""
    search, trial = hearing.ground.search, hearing.trial
    if search.may_stop_early:
        last, right = str(trial.answer).split("\n")[-1], trial.wanted.outputs[-1]
        return last in hearing.task.exercise.says and last != right
    return search.is_told_by_pushes


class Inquiry:
    def __init__(self, hearing: Hearing, others: Sequence[Hearing], outline: Outline) -> None:
        self.hearing, self.all_others, self.outline = hearing, others, outline
        self.others = [each for each in others if each.moves]
        self.neighbors = Neighbors(outline, [hearing, *self.others])
        self._rulings: dict[Hearing, Ruling] = {}

    def ruling(self, hearing: Hearing) -> Ruling:
        if hearing not in self._rulings:
            can_rule = hearing.moves and self._is_heard and _had_to_search(hearing)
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
        line = endings.crash_line(hearing.source, hearing.trial.execution.errors)
        functions = {self.outline.sites[pop].function for pop in self.outline.pops} | {"", "main"}
        ends = [self.outline.sites[each] for each in self.outline.on({line}, "print", "return")]
        is_drained = all(entry.popped is not None for entry in hearing.tree.entries)
        return (
            is_drained
            and line not in self.outline.inner_lines
            and any(end.function in functions for end in ends)
        )

    @property
    def witness(self) -> Witness | None:
        return self.ruling(self.hearing).witness

    @property
    def convicted(self) -> list[Hearing]:
        """The other runs that have a witness."""
        return [each for each in self.others if self.ruling(each).witness]

    @cached_property
    def _stored(self) -> tuple[str, list[Stored]]:
        """In the search that is looked at."""
        hearing = self.hearing
        if not hearing.moves or not (name := table_name([hearing, *self.others])):
            return "", []
        stored = stored_in(hearing, name)
        if hearing.ground.has_rounds:
            stored = [each for each in stored if each.entry.search == self.search_looked_at]
        return name, stored

    @property
    def search_looked_at(self) -> int:
        entry = self.witness and self.witness.entry
        return (
            entry.search - (not entry.parent and entry.row == self.witness.row and entry.search > 0)
            if entry and self.witness
            else 0
        )

    @property
    def table(self) -> Table | None:
        hearing = self.hearing
        is_heard = hearing.moves and hearing.record.has_details(hearing.moves[-1].at)
        return table_of(hearing, *self._stored) if is_heard else None

    def finding(self, run: ProgramRun, close_up: Hearing | None = None) -> Finding:
        """`close_up` is the same run, with its details at the witness."""
        clues = Clues(close_up or self.hearing, self.others, self.neighbors)
        if run.is_after_debugging:
            found = self._debugging(run, clues)
        elif witness := self.witness:
            entry = witness.entry and (close_up or self.hearing).tree.by_row.get(
                witness.entry.row, witness.entry
            )
            said = explain(clues, replace(witness, entry=entry))
            found = Finding(
                witness.kind, witness.row, said, witness.place, "wrong", (), self._right_step(witness)
            )
            clues.suspects.name(endings.crash_line(run.source, run.errors), 0.75)
        elif run.verdict == "crash":
            found = self._crash(run, clues)
        elif run.verdict == "wrong-answer":
            found = self._never_started(run, clues) or self._printed(run, clues)
        else:
            found = run.ending
            endings.trace_the_spin(clues.suspects, self.hearing.record, self.outline, 1)
        if not self.witness:
            self._add_other_witnesses(clues)
        clues.suspects.name_sites(self.outline.shared_rows, 1.2)
        for line in self.outline.idle_lines(run.source):
            clues.suspects.name(line, 1)
        return replace(found, lines=clues.suspects.likeliest() or found.lines)

    def _right_step(self, witness: Witness) -> int | None:
        if not (right := witness.right):
            return None
        return self.hearing.right.moves[
            right.popped if witness.kind in WRONG_STEPS and right.popped else right.row
        ].line

    def _add_other_witnesses(self, clues: Clues) -> None:
        for hearing in self.convicted[:1]:
            other = Clues(hearing, self.others, self.neighbors)
            explain(other, self.ruling(hearing).witness)  # type: ignore[arg-type]
            clues.suspects.add(other.suspects, 1.1)

    def _debugging(self, run: ProgramRun, clues: Clues) -> Finding:
        record = self.hearing.record
        prints = [each for each in record.between(record.begin) if each.site.kind == "print"]
        for detail in prints:
            if detail.number != prints[-1].number:
                clues.suspects.name(detail.site.line, 2)
        if prints and len({each.number for each in prints}) == 1:
            clues.suspects.name(prints[0].site.line, 2)
        return replace(run.ending, search=self._certificate())

    def _certificate(self) -> Search:
        """One input may hide a fault that another shows."""
        is_right = self.ruling(self.hearing).is_certified and not self.convicted and not self._twice()
        return "right" if is_right else "unknown"

    def _twice(self) -> Entry | None:
        """Where places are counted, one that is worked on twice stands in the way of a certificate."""
        hearing = self.hearing
        if hearing.ground.search.needs not in (Needs.REACH, Needs.AREAS):
            return None
        for entries in hearing.tree.stays():
            taken = [each for each in entries if each.children or self.neighbors.attempts(hearing, each)]
            if len(taken) > 1:
                return taken[1]
        return None

    def _crash(self, run: ProgramRun, clues: Clues) -> Finding:
        hearing, found = self.hearing, run.ending
        status = hearing.trial.execution.status
        if leaving := endings.exit_in(hearing.record, status):
            clues.suspects.name(leaving.site.line, 2)
            said = message("finding.exit", line=leaving.site.line, status=status)
            return replace(found, kind="exit", said=said, search=self._certificate())
        clues.suspects.cleared |= {*self.outline.pops}
        line = endings.crash_line(run.source, run.errors)
        if hearing.moves and not hearing.record.has_details(hearing.moves[-1].at):
            clues.suspects.name(line, 1.5)
        endings.trace_the_crash(clues.suspects, hearing.record, self.outline, line)
        pops = hearing.tree.pops if hearing.moves and hearing.record.is_whole else []
        return replace(found, place=hearing.tree.name(pops[-1]) if pops else None)

    def _never_started(self, run: ProgramRun, clues: Clues) -> Finding | None:
        """Only of a program that has a search, no part of which ran."""
        hearing, outline = self.hearing, self.outline
        sites = outline.sites
        parts = [
            *outline.pops,
            *(
                at
                for at, site in enumerate(sites)
                if site.kind == "enter" and site.function in recursions(sites)
            ),
        ]
        # The details of a case's last pop are heard after the next case has begun.
        ran = any(hearing.record.of(part) for part in parts if not (run.case and part in outline.pops))
        if hearing.moves or run.raw or not (parts or self.others) or ran:
            return None
        needed = (
            [each for each in hearing.right.entries if each.children] if run.task.problem.has_board else []
        )
        first = [*needed, *(hearing.right.entries if run.task.problem.has_board else ())][:1]
        place = first[0].place if first else None
        test = unstarted(clues, place)
        is_never = not self.others and not any(
            each.record.of(part) for each in self.all_others for part in parts
        )
        must = bool(needed) and hearing.ground.search.needs is not Needs.GOAL and run.expected != -1
        if not (is_never or must):
            printing.trace_the_output(clues.suspects, hearing, 1 if test else 1.2)
        said = (
            message("finding.no_search_by", test=outcome_of(test)) if test else message("finding.no_search")
        )
        return Finding("no_search", 0, said, place, "wrong" if is_never or must else "unknown")

    def _printed(self, run: ProgramRun, clues: Clues) -> Finding:
        hearing, suspects = self.hearing, clues.suspects
        found = run.ending
        search = self._certificate() if hearing.moves else "unknown"
        if hearing.moves and (order := printing.wrong_order(hearing)):
            wrong_visit(clues, hearing.tree.by_row[hearing.moves[order[0]].link])
            return Finding("order", order[0], order[1], hearing.moves[order[0]].place, "wrong")
        if search == "right" and self._needs_more(run):
            search = "unknown"
        if hearing.moves and self.ruling(hearing).is_certified:
            printing.clear_the_search(suspects, self.neighbors)
        equals = printing.what_it_equals(hearing, self.all_others)
        if misstored := self._misstored():
            each, base = misstored
            suspects.follow(each.store, 1.3)
            values = {
                "line": each.store.site.line,
                "value": each.store.numbers[0],
                "least": each.entry.distance,
            }
            place = hearing.tree.name(each.entry)
            said = message(
                "finding.stored_from" if base else "finding.stored",
                cell=place,
                right=each.entry.distance + base,
                **values,
            )
            found = Finding("stored", each.entry.row, said, place)
        elif hearing.moves and (twice := self._twice()):
            unmarked(clues, twice, 1.1)
            place = hearing.tree.name(twice)
            found = Finding(
                "twice",
                twice.row,
                message("finding.twice", line=hearing.moves[twice.row].line, cell=place),
                place,
            )
        else:
            suspects.cleared |= {
                each.store.number
                for each in self._stored[1]
                if each.entry.parent and len(self._stored[1]) > 2
            }
            found = replace(found, said=equals or self._plainly(run, search))
        printing.trace_the_output(suspects, hearing)
        if not hearing.moves:
            for spread in self.outline.spreads:
                suspects.trace_guards(spread, END, 0.7)
        return replace(found, search=search)

    def _needs_more(self, run: ProgramRun) -> bool:
        """Whether the output needs more than a certificate covers, as a count of routes does."""
        got, wanted = run.output.split(), str(run.expected).split()
        is_goal = self.hearing.ground.search.needs is Needs.GOAL
        return is_goal and len(wanted) > 1 and got[:1] == wanted[:1]

    def _plainly(self, run: ProgramRun, search: Search) -> Message:
        said = run.ending.said
        return message("finding.printed_right", **said.values) if search == "right" else said

    def _misstored(self) -> tuple[Stored, int] | None:
        """The first value in its table that is not the distance, and what the table counts from."""
        if not self.hearing.moves or not (stored := self._stored[1]):
            return None
        tree, base = self.hearing.tree, stored[0].offset
        last = {tree.name(each.entry): each for each in stored}
        true = {
            self.hearing.right.name(each): each.distance
            for each in self.hearing.right.entries[::-1]
            if each.search == self.search_looked_at
        }
        for place, each in last.items():
            if each.entry.parent and true.get(place) == each.entry.distance and each.offset != base:
                return each, base
        return None
