"""Why a place was not reached, or only by too long a way."""

from typing import Any

from bfslab.programs.following.evidence.clues import Clues
from bfslab.programs.following.evidence.sums import never_formed
from bfslab.programs.following.findings import outcome_of, said_of
from bfslab.programs.following.neighbors import Attempt, numbers_of
from bfslab.programs.following.record import Detail
from bfslab.programs.following.search_tree import Entry
from bfslab.programs.following.suspects import END
from bfslab.programs.following.witnesses import Witness
from bfslab.programs.heard.events import POPS
from solvers.messages import Message, message
from solvers.search import Needs

_MOST_NAMED = 8  # places in a sentence


def lost(clues: Clues, witness: Witness, entry: Entry, values: dict[str, Any]) -> Message:
    tree, place = clues.hearing.tree, witness.place[:2] if clues.hearing.ground.is_grid else witness.place
    values["result"] = message(f"finding.result.{_result(clues, witness)}", **values)
    is_in_turn = clues.hearing.calls or all(each.tree.is_in_turn for each in (clues.hearing, *clues.others))
    if not is_in_turn and (witness.kind != "missed" or not entry.children):
        _wrong_order(clues)
    if witness.kind == "longer" and witness.row != entry.popped:
        _wrong_order(clues, 0.9)
        late = tree.by_row.get(witness.row)
        return message("finding.longer", **values, before=tree.name((late and late.parent) or entry))
    if entry.popped is None:
        return said_of("stopped", _stop(clues), **values)
    attempts = clues.attempts(entry)
    if attempt := next((each for each in attempts if each.place == place), None):
        test = _refused(clues, attempt, entry)
    elif attempts:
        never_formed(clues, entry, attempts)
        tried = [*dict.fromkeys(each.place for each in attempts)][:_MOST_NAMED]
        return message("finding.untried", tried=tried, **values)
    elif test := _thrown_away(clues, entry):
        return message("finding.not_on", test=outcome_of(test), **values)
    else:
        test = _unrolled(clues, entry, place)
    if test:
        return message("finding.refused", test=outcome_of(test), **values)
    pushed = [*dict.fromkeys(map(tree.name, entry.children))][:_MOST_NAMED]
    return message("finding.missed" if pushed else "finding.missed_alone", pushed=pushed, **values)


def _result(clues: Clues, witness: Witness) -> str:
    if witness.kind == "longer":
        return "longer"
    if clues.hearing.ground.search.needs is Needs.AREAS:  # a later search may get there
        return "area"
    return "start" if len(clues.hearing.tree.entries) == 1 and witness.kind != "stopped" else "never"


def _refused(clues: Clues, attempt: Attempt, entry: Entry) -> Detail | None:
    suspects, end = clues.suspects, attempt.details[-1].at + 1
    suspects.cleared |= clues.neighbors.coordinates()
    is_pushed = any(attempt.holds(clues.hearing.pushed_at(child)) for child in entry.children)
    test = None if is_pushed else clues.neighbors.refusal(attempt.details)
    if not test:
        for spread in clues.outline.spreads:
            suspects.trace(spread, end, 1)
        for detail in attempt.details:
            suspects.name(detail.site.line, 0.7 if detail.site.kind == "test" else 0.3)
        return None
    clues.blame_test(test, attempt.details)
    guards = clues.outline.around(
        at for at in clues.outline.spreads if test.number not in clues.sites[at].within
    )
    for other in attempt.details:  # another push of the same neighbor was turned down too
        if other.number in guards and other.value == "false":
            suspects.name(other.site.line, 1)
    return test


def _thrown_away(clues: Clues, entry: Entry) -> Detail | None:
    """The test that ended its turn before any neighbor was looked at."""
    turn = clues.hearing.turn_of(entry)
    leap = next((each for each in turn if each.site.kind in ("jump", "return") and each.site.within), None)
    inner = [{*clues.sites[at].within} for at in clues.outline.spreads if clues.sites[at].within]
    shared = set.intersection(*inner) if inner else set()
    if entry.children or not (leap or (shared and (clues.neighbors.form or len(inner) > 1))):
        return None
    before = turn[: turn.index(leap) + 1] if leap else [each for each in turn if each.number in shared]
    loops = {each.number for each in before if each.site.kind == "loop" and each.site.within}
    if loops - clues.outline.loops:
        return None
    if test := clues.neighbors.refusal(before):
        clues.blame_test(test, before)
    return test


def _unrolled(clues: Clues, entry: Entry, place: Any) -> Detail | None:
    """With no variable for the neighbor, each move may have a push of its own."""
    suspects, turn, ground = clues.suspects, clues.hearing.turn_of(entry), clues.hearing.ground
    made = _moves_by_line(clues)
    for store in clues.neighbors.coordinates():  # whose loop had no round
        suspects.trace(store, END, 1.3, guards=False)
    move = [*ground.costs_from(entry.place)].index(place) if place in ground.costs_from(entry.place) else None
    spreads, end = clues.outline.spreads, turn[-1].at + 1 if turn else END
    own = [each for each in spreads if move in made.get(clues.sites[each].line, ())]
    odd = [each for each in spreads if _is_odd(clues, clues.sites[each].line, made)]
    for spread in own or odd or spreads:
        suspects.trace(spread, end, 0.8 if own else 1)
        suspects.trace_guards(spread, end, 0.9)
    suspects.name_sites(spreads, 0.4)
    tests, numbers = [each for each in turn if each.site.kind == "test"], {*numbers_of(clues.hearing, place)}

    def is_about_it(test: Detail) -> bool:
        return any(numbers <= {*part.numbers} for part in test.with_parts() if part.site.kind == "part")

    if len(spreads) > 1:
        test = clues.neighbors.refusal(tests, own) if len(own) == 1 else None
    else:  # as in a row of an adjacency matrix
        test = None if ground.is_grid else clues.neighbors.refusal([*filter(is_about_it, tests)])
    if test:
        clues.blame_test(test)
    return test


def _moves_by_line(clues: Clues) -> dict[int, set[int | None]]:
    """Each move by its place among those that the puzzle tries."""
    made: dict[int, set[int | None]] = {}
    for hearing in (clues.hearing, *clues.others):
        for entry in hearing.tree.entries[:300]:
            if entry.parent and len(tries := [*hearing.ground.costs_from(entry.parent.place)]) >= 3:
                move = tries.index(entry.place) if entry.place in tries else None
                made.setdefault(hearing.line_of(entry), set()).add(move)
    return made


def _is_odd(clues: Clues, line: int, made: dict[int, set[int | None]]) -> bool:
    """Whether it makes no move that is its own."""
    return not made.get(line, set()).difference({None}, *(moves for at, moves in made.items() if at != line))


def _wrong_order(clues: Clues, weight: float = 1.2) -> None:
    moves = [move for each in (clues.hearing, *clues.others) for move in each.moves[:2000]]
    is_stack = any(move.sign == ">" for move in moves) and not clues.hearing.calls
    for move in moves:
        if move.sign in POPS:
            clues.suspects.name(move.line, weight * (1.1 if is_stack else 0.7))
        elif move.link >= 0:
            clues.suspects.name(move.line, weight * (1 if move.sign == "^" else 0.9))
    for entry in clues.hearing.tree.entries[:50]:
        if not entry.parent and entry.search:
            clues.suspects.name(clues.hearing.line_of(entry), weight * 0.95)
    for spread in clues.outline.spreads:
        clues.suspects.trace_guards(spread, END, weight * 0.7)


def _stop(clues: Clues) -> Detail | None:
    """The test that ended a search with places still waiting."""
    pops = clues.hearing.tree.pops
    turn = clues.hearing.turn_of(pops[-1]) if pops else clues.record.between(clues.hearing.moves[-1].at)
    ends = ("return", "exit", "print")
    leaps = (each for each in turn if each.site.kind in ends or each.site.text.startswith("break"))
    leap = next((each for each in leaps if clues.outline.loops.intersection(each.site.within)), None)
    guards = clues.outline.around([leap.number] if leap else clues.outline.pops)
    before = turn[: turn.index(leap)] if leap else turn
    tests = [each for each in before if each.site.kind == "test" and each.number in guards]
    if leap:
        clues.suspects.name(leap.site.line, 0.95)
    for loop in clues.outline.loops:
        clues.suspects.trace(loop, END, 0.5 if leap else 0.9)
    if tests:
        clues.suspects.follow(tests[-1], 1.1)
    return tests[-1] if tests else None
