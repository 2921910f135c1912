"""Says where the time of a timed copy went. Each sentence is a measurement, or a fact about a library."""

import re
from collections.abc import Callable, Iterator
from itertools import islice, product
from math import prod
from typing import Any

from bfslab.programs.tasks import Task
from bfslab.programs.timing.profile import Profile
from solvers.grid import GridSearch
from solvers.messages import Message, message
from solvers.several import puzzles_in

Told = Iterator[tuple[Message, int]]  # sentences, each with the line that it is about, or 0
Sample = tuple[Profile, Any, Message]  # a whole run on a small input, that input, and its size in words

_MOST = 0.5  # of the time
_HEAVY = 15  # times as long as the lightest statement takes
_LONG_LOOP = 16  # turns; more than a place has neighbors
_AGAIN = 20  # runs of one statement for each place; more than its neighbors explain
_PUSH = re.compile(r"\b(?:append|push|push_back|emplace|emplace_back|add|addLast|offer|put)\s*\(")
_POP = re.compile(r"\b(?:pop|popleft|pop_front|poll|pollFirst|remove|removeFirst|shift|heappop)\s*\(")
# Their words are under `slow.call.`
_CALLS = {
    "pop": r"\.pop\(0\)|\bdel \w+\[0\]",
    "shift": r"\.shift\(\s*\)|\.splice\(\s*0\s*,\s*1\s*\)",
    "remove": r"\.remove\(\s*0\s*\)",
    "erase": r"\.erase\(\s*\w+\.begin\(\)\s*\)",
    "lookup": r"^(?:if|while) (?!.*\bfor\b).* in \w|\.(?:contains|includes|indexOf)\(|\bfind\(\w+\.begin",
}


def where_it_went(profile: Profile, task: Task, given: Any, sample: Callable[[], Sample | None]) -> Told:
    statements, runs, numbers = profile.statements, profile.runs, range(len(profile.statements))
    hot = max(numbers, key=profile.share)
    places = sum(prod(puzzle.shape) for puzzle in puzzles_in(given))
    pops = [at for at in numbers if _POP.search(statements[at].text)]
    busiest = max(pops or numbers, key=runs.__getitem__)
    is_again = task.problem.has_board and runs[busiest] > _AGAIN * places
    loop = next((at for at in numbers if _is_repeated(profile, at)), None)
    if _is_heavy(profile, hot):
        yield from _of_statement(profile, hot)
        yield from _as_often(hot, task, sample() if runs[hot] < places else None)
    elif loop is not None and not (is_again and profile.turns(loop) > 4 * places * runs[loop]):
        facts = {
            "share": _percent(profile.share(loop, True)),
            "runs": runs[loop],
            "turns": profile.turns(loop),
        }
        yield message("slow.loop", line=statements[loop].line, **facts), statements[loop].line
        yield from _caller(profile, loop)
        yield from _as_often(loop, task, sample())
    elif is_again:
        line = statements[busiest].line
        yield message("slow.again", line=line, runs=runs[busiest], places=places), line
    elif runs[hot] > 1:
        line = statements[hot].line
        yield message("slow.spread", line=line, share=_percent(profile.share(hot)), runs=runs[hot]), line
        yield from _caller(profile, hot)


def _percent(share: float) -> int:
    return int(100 * share)


def _is_heavy(profile: Profile, number: int) -> bool:
    """The lightest statement shows what a tick itself costs."""
    each = [time / runs for time, runs in zip(profile.seconds, profile.runs, strict=True) if runs > 1]
    runs = profile.runs[number]
    return runs > 1 and profile.share(number) > _MOST and profile.seconds[number] / runs > _HEAVY * min(each)


def _is_repeated(profile: Profile, number: int) -> bool:
    runs = profile.runs[number]
    is_long = profile.statements[number].is_loop and runs > 2 and profile.turns(number) >= _LONG_LOOP * runs
    return is_long and profile.share(number, with_body=True) > _MOST


def _of_statement(profile: Profile, number: int) -> Told:
    statement, runs = profile.statements[number], profile.runs[number]
    facts = {"share": _percent(profile.share(number)), "runs": runs}
    yield message("slow.heavy", line=statement.line, **facts), statement.line
    for name, pattern in _CALLS.items():
        if re.search(pattern, statement.text):
            yield message(f"slow.call.{name}"), 0


def _caller(profile: Profile, number: int) -> Told:
    name, statements = profile.statements[number].function, profile.statements
    calls = re.compile(rf"\b{re.escape(name)}\s*\(")
    callers = [at for at, each in enumerate(statements) if each.function != name and calls.search(each.text)]
    caller = max(callers, key=profile.runs.__getitem__, default=None)
    if name and caller is not None and profile.runs[caller] > 2:
        line = statements[caller].line
        yield message("slow.caller", name=name, line=line, runs=profile.runs[caller]), line


def _as_often(number: int, task: Task, sample: Sample | None) -> Told:
    """What there is just as much of, in a run that came to its end."""
    if not sample or (runs := sample[0].runs[number]) < _LONG_LOOP / 2:
        return
    profile, given, size = sample
    facts = {"size": size, "line": profile.statements[number].line, "runs": runs}
    alike = [(name, count, 0) for name, count in _amounts(task, given).items()] + [
        ("pushes", profile.runs[at], each.line)
        for at, each in enumerate(profile.statements)
        if at != number and _PUSH.search(each.text)
    ]
    for name, count, line in islice((each for each in alike if abs(each[1] - runs) <= 2), 1):
        yield message(f"slow.as_often.{name}", count=count, other=line, **facts), 0


def _amounts(task: Task, given: Any) -> dict[str, int]:
    amounts, answer = {}, task.wanted(given).output
    if task.problem.search and len(puzzles_in(given)) == 1:
        search = task.problem.search(given)
        if isinstance(search, GridSearch):
            amounts["walls"] = sum(map(search.is_wall, product(*map(range, search.shape))))
        amounts["starts"] = len(search.starts)
    return ({"answer": answer} if isinstance(answer, int) else {}) | amounts
