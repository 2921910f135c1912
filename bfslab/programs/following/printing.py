"""A wrong output with no witness in the search: what the number does equal, and where it came from."""

import re
from collections.abc import Callable, Iterator, Sequence

from bfslab.programs.following.hearing import Hearing
from bfslab.programs.following.neighbors import Neighbors
from bfslab.programs.following.record import Detail, Record
from bfslab.programs.following.suspects import END, Suspects
from solvers.messages import Message, message

_LEAST_RUNS = 3


def _last_search(hearing: Hearing) -> int:
    """The length of the way to the last goal, of several."""
    searches = hearing.right.searches()
    before = searches[-2] if hearing.ground.has_rounds and len(searches) > 1 else []
    return next((entry.distance for entry in before if entry.place == searches[-1][0].place), 0)


# Their words are under `finding.equals.`
_MEASURES: dict[str, Callable[[Hearing], int]] = {
    "pops": lambda hearing: len(hearing.tree.pops),
    "pushes": lambda hearing: len(hearing.tree.entries),
    "searches": lambda hearing: sum(not entry.parent for entry in hearing.tree.entries),
    "farthest": lambda hearing: max((entry.distance for entry in hearing.tree.entries), default=0),
    "last_way": _last_search,
}


def what_it_equals(hearing: Hearing, others: Sequence[Hearing]) -> Message | None:
    """Only what holds here and on all other inputs that have an answer, with three different values."""
    answer, wanted = hearing.trial.answer, hearing.trial.wanted.output
    if not (isinstance(answer, int) and isinstance(wanted, int)) or wanted < 0:
        return None
    known = {
        each.trial.given: each for each in (*others, hearing) if isinstance(each.trial.wanted.output, int)
    }
    runs = [each for each in known.values() if each.has_answer and int(each.trial.wanted.output) >= 0]
    wants = [int(each.trial.wanted.output) for each in runs]
    if len({*wants}) < _LEAST_RUNS:
        return None
    for key, values, shifts in _candidates(runs, wants):
        shift = answer - values[runs.index(hearing)]
        is_telling = key == "always" or len({*values}) >= _LEAST_RUNS
        fits = [each.trial.answer for each in runs] == [value + shift for value in values]
        if is_telling and shift in shifts and fits:
            what = message(f"finding.equals.{key}", number=answer)
            if shift and key != "always":
                what = message(f"finding.equals.{'plus' if shift > 0 else 'minus'}", what=what, by=abs(shift))
            return message("finding.equals.sentence", what=what, count=len(runs))
    return None


def _candidates(runs: Sequence[Hearing], wants: list[int]) -> Iterator[tuple[str, list[int], Sequence[int]]]:
    yield "answer", wants, range(-9, 10)
    yield "always", [0] * len(runs), range(-(10**18), 10**18)
    yield "double", [2 * each for each in wants], range(-2, 3)
    if all(each.is_whole and each.moves for each in runs):
        for shifts in ((0,), (-1, 1)):
            yield from ((key, [*map(measure, runs)], shifts) for key, measure in _MEASURES.items())


def clear_the_search(suspects: Suspects, neighbors: Neighbors) -> None:
    """With a certificate, what only steers the search has done its job."""
    outline = neighbors.outline
    suspects.cleared |= outline.guards | neighbors.coordinates() | outline.loops
    suspects.couriers |= {*outline.pops}


def trace_the_output(suspects: Suspects, hearing: Hearing, weight: float = 1) -> None:
    """From the last things printed or returned, and from those that might have been in their place."""
    record = hearing.record
    got, wanted = hearing.trial.execution.output, str(hearing.trial.wanted.output)
    ends = _wrong_prints(record, got, wanted) or _ends(record)
    is_shuffled = sorted(got.split()) == sorted(wanted.split())
    sorts = {at for at, site in enumerate(record.sites) if site.kind == "change" and "sort" in site.text}
    suspects.couriers |= set() if is_shuffled else sorts
    is_form = re.findall(r"-?\d+", got) == re.findall(r"-?\d+", wanted) != []  # the numbers are right
    for end in ends:
        suspects.name(end.site.line, 1.5 if is_form else 0.7 * weight)
        suspects.follow(end, weight)
        suspects.trace_guards(end.number, end.at, weight * 0.75)
    returns = [each for each in record.judged("return") if each.number in suspects.reached]
    functions = {each.site.function for each in (*ends, *returns)}
    for number, site in enumerate(record.sites):
        if site.kind in ("print", "return") and site.function in functions and not record.of(number):
            suspects.name(site.line, weight * 0.4)
            suspects.trace_guards(number, END, weight * 0.7)
    for each in returns[-1:]:
        suspects.trace_guards(each.number, each.at, weight * 0.7)


def _wrong_prints(record: Record, got: str, wanted: str) -> list[Detail]:
    """The first, if each line of the output has a print of its own."""
    prints = record.judged("print")
    lines = got.strip().splitlines()
    if record.begin or len(prints) != len(lines):
        return []
    trios = zip(prints, lines, wanted.splitlines(), strict=False)
    return [each for each, line, right in trios if line.split() != right.split()][:1]


def _ends(record: Record) -> list[Detail]:
    heard = [detail for number in range(len(record.sites)) for detail in record.of(number)[-1:]]
    last = max((each for each in heard if each.site.kind == "return"), key=lambda each: each.at, default=None)
    prints = [each for each in heard if each.site.kind == "print"]
    return [last] if last and (record.begin or not prints) else prints


def wrong_order(hearing: Hearing) -> tuple[int, Message] | None:
    """Where the judge wants the order of the visits: the first pop of a search that prints another."""
    wanted = [line.split() for line in str(hearing.trial.wanted.output).splitlines()]
    printed = [re.findall(r"\w+", line) for line in hearing.trial.execution.output.splitlines()]
    places = {entry.place for entry in hearing.right.entries}
    if not hearing.ground.is_graph or any({*line} != places for line in wanted) or hearing.task.exercise.flaw:
        return None
    for search in hearing.tree.searches():
        firsts = {
            each.place: each for each in sorted(search, key=lambda each: -(each.popped or 0)) if each.popped
        }
        order = sorted(firsts, key=lambda place: firsts[place].popped or 0)
        for got, right in zip(printed, wanted, strict=False):
            if got == order != right and len(order) == len(right):
                at = next(index for index, place in enumerate(order) if place != right[index])
                said = message("finding.order", before=order[at - 1], cell=order[at], wanted=right[at])
                return firsts[order[at]].popped or 0, said
    return None
