"""Finds the false statements in what `check --json` says of a slip. Where it can't tell, it is silent."""

import re

from tests.programs.exercises import answer
from tests.slips.spying import call, spy_of, trace_of
from tests.slips.worlds import world_of

_MOVES = r"d[xyrc]\b|ways|[xyrc] [-+] 1|range\(4|< 4"
_BOUNDS = r"[<>]"
_MARKS = r"visited|seen|deep|wide|dist|time|far|best|moves|\]\[.*\] ="
# The program is right but for one line, so it has a classic mistake only if that line is of the same matter.
CAUSES = {
    "pops-from-back": r"pop|poll|shift|front|append",
    "right-and-down-only": _MOVES,
    "never-back-to-zero": _BOUNDS,
    "wraps-around-rows": _BOUNDS,
    "one-visited-set": r"broken|\]\[1\]",
    "never-past-k": _BOUNDS,
    "no-visited-set": _MARKS,
    "array-one-short": r"10000",
    "start-overwritten": r"time\[n\]|best = |time = ",
    "plain-queue": r"appendleft",
    "first-arrival-only": r"routes|elif",
    "column-before-row": r"found",
    "leaves-the-nine": r"sea\[row\]\[col\] = 0",
    "eats-own-size": r"< size",
    "blocked-by-own-size": r"<= size",
    "keeps-meal-count": r"eaten = 0",
    "zero-means-unvisited": r"dist",
    "one-way-edges": r"(graph|linked)\[[ab]\]",
    "start-unmarked": r"(visited|wide)\[(1|start)\]|new Set",
    "first-cell-unmarked": r"seen\[i\]\[j\] =",
    "joins-corners": _MOVES,
    "forgets-unreached": r"-1|fresh|green|0 in row",
    "day-off-when-done": r"minutes|days|fresh|last",
    "ties-with-fire": r"burns",
    "unburnt-means-burning": r"burns\[nr\]\[nc\] == -1 or",
    "first-fire-only": r"fire",
    "swaps-sides": r"(?i)\b([nmwhrcxy]|n[rcxy]|rows|cols|columns|width|height|len|length|size)\b",
}
# Such as: At line 18, `ny < n` was false (ny = 2, n = 2)
_TEST = re.compile(r"[Ll]ine (\d+),? `([^`]+)` (?:was|is) (true|false)(?: \(((?:[^()]|\([^()]*\))*)\))?")
_PLACE = r"\(?(-?\d+(?:, ?-?\d+)*)\)?"


def false_statements(slip, told, folder):
    style, text, found = slip.style, told["input"], told.get("difference")
    if str(told["expected"]).split() != str(answer(style.exercise, text)).split():
        yield f"the judge doesn't want {told['expected']}"
    for cause in told["mistakes"]:
        if not re.search(CAUSES.get(cause, "(?!)"), f"{slip.old}\n{slip.new}"):
            yield f"the program doesn't have the mistake {cause}"
    if not found:
        return
    lines = found.get("lines", [])
    if len(lines) > 3 or not all(0 < line <= len(slip.lines) for line in lines):
        yield f"{lines} are not up to three of its lines"
    for quoted in re.findall(r"`([^`…]+)…?`", found["text"]):
        if _tight(quoted) not in _tight("".join(slip.lines)):
            yield f"`{quoted}` is not in the program"
    tests = [*_TEST.finditer(found["text"])]
    for test in tests:
        if test[2] not in slip.lines[int(test[1]) - 1]:
            yield f"`{test[2]}` is not on line {test[1]}"
            return
    own = trace_of(style, spy_of(style, _watching(slip, tests), folder), text)
    for number, test in enumerate(tests):
        wanted = [_plain(value) for value in (test[3], *_values_in(test).values())]
        seen = [[*map(_plain, event[1:])] for event in own.events if event[0] == f"test{number}"]
        if own.is_whole and not any(_tight("".join(each)) == _tight("".join(wanted)) for each in seen):
            yield f"this never happened: {test[0]}"
    if own.is_whole and not own.status:
        yield from _about_the_search(slip, found, own, text, folder)


def _about_the_search(slip, found, own, text, folder):
    style = slip.style
    world, said = world_of(style.exercise, text), found.get("search")
    if said == "right" and world and (fault := fault_in(own.search, world)):
        yield f"the search is called right, but {fault}"
    if said == "wrong" and own.search:
        right = trace_of(style, spy_of(style, style.lines, folder), text)
        # No @ line shows a push that was changed, or a start that is never taken from the queue.
        if right.search == own.search and not re.search(r"append|push|add|offer|tail", slip.old):
            yield "the search is called wrong, but it is that of the right program, step for step"
    for place in re.findall(rf"never reaches {_PLACE}(?=[.,:] |\.$)", found["text"]):
        if world and ("pop", *re.findall(r"-?\d+", place)) in [e[: world.numbers + 1] for e in own.search]:
            yield f"the search does reach {place}"


def fault_in(search, world):
    """Why this is no right search, or nothing."""
    depths, current = dict.fromkeys(world.starts, 0), None
    taken, offered = set(), {*world.starts}
    for word, *values in search:
        if not all(re.fullmatch(r"-?\d+", value) for value in values[: world.numbers]):
            return f"it goes to {values}"
        place = tuple(map(int, values[: world.numbers]))
        if word == "pop":
            current = place
            if place not in offered:
                return f"it goes on from {place}, to which no move leads"
            taken.add(place)
            offered |= world.moves(place)
        elif current in depths and place in world.moves(current):
            depths[place] = min(depths.get(place, len(search)), depths[current] + 1)
    has_pushes = any(event[0] == "push" for event in search)
    needed = world.distances.keys() & world.goals if world.goals else world.distances.keys()
    if world.goals and needed:
        least = min(map(world.distances.get, needed))
        ways = [depths.get(goal, least) for goal in needed if goal in depths or goal in taken]
        if not ways:
            return "it never reaches the goal"
        if world.is_timed and has_pushes and min(ways) > least:
            return f"it reaches the goal in {min(ways)} moves, and not {least}"
    elif not world.goals:
        for place in needed:
            if place not in taken and (place not in depths or not world.is_timed):
                return f"it never reaches {place}"
            if world.is_timed and depths.get(place, 0) > world.distances[place]:
                return f"it reaches {place} by too long a way"
    return ""


def _watching(slip, tests):
    """The lines, with each quoted test made to print its outcome and its values."""
    lines, is_python = slip.lines, slip.style.language == "python"
    for number, test in enumerate(tests):
        outcome = f"bool({test[2]})" if is_python else f"!!({test[2]})"
        tell = call(slip.style, f"test{number}", ", ".join([outcome, *_values_in(test)]))
        watched = f"({tell} {'or' if is_python else '||'} ({test[2]}))"
        whole = rf"(?<![\w.]){re.escape(test[2])}(?![\w\[.])"
        lines[int(test[1]) - 1] = re.sub(whole, lambda _, new=watched: new, lines[int(test[1]) - 1])
    return lines


def _values_in(test):
    """A comma inside brackets parts nothing."""
    pairs, depth = [""], 0
    for letter in (test[4] or "").replace("`", ""):
        depth += (letter in "([") - (letter in ")]")
        if letter == "," and not depth:
            pairs.append("")
        else:
            pairs[-1] += letter
    return dict(pair.strip().split(" = ") for pair in pairs if pair)


def _plain(value):
    return {"true": "1", "false": "0"}.get(value.lower(), re.sub(r"['\"“”()\[\],]", "", value))


def _tight(text):
    return "".join(text.split())
