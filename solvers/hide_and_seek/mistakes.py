"""Classic slips in a BFS on the number line."""

from inspect import getsource

from solvers.hide_and_seek.puzzle import Choose, Merge, on_judges_line
from solvers.hide_and_seek.solvers import bfs, terms
from solvers.hide_and_seek.variants import count_routes, zero_one
from solvers.mistake import Mistake, by_name
from solvers.steps import Skip

_TARGET_TEST = """\
        if current == target:
            yield Arrive(current, seconds)
            return seconds
"""
_LOOP = "        for neighbor in neighbors(current):\n"
_SEARCH = getsource(bfs)
_TERMS = getsource(terms)

MISTAKES = by_name(
    Mistake(
        "swaps-n-and-k",
        bfs,
        old="    visited = [",
        new="    start, target = sorted((start, target))\n    visited = [",
        example="4 0",
    ),
    Mistake(
        "never-past-k",
        bfs,
        old="max(start, target + 1)",
        new="max(start, target)",
        example="4 7",
    ),
    Mistake(
        "k-among-neighbors",
        bfs,
        old=_TARGET_TEST + _LOOP,
        new=_LOOP + "            if neighbor == target:\n"
        "                yield Arrive(neighbor, seconds + 1)\n"
        "                return seconds + 1\n",
        example="0 0",
    ),
    Mistake(
        "visited-before-range",
        bfs,
        old="""\
            if not 0 <= neighbor <= limit:
                yield Skip(neighbor, OUTSIDE)
            elif visited[neighbor]:
                yield Skip(neighbor, SEEN)
""",
        new="""\
            if neighbor >= 0 and visited[neighbor]:
                yield Skip(neighbor, SEEN)
            elif not 0 <= neighbor <= limit:
                yield Skip(neighbor, OUTSIDE)
""",
        example="13 0",
        symptom="crash",
        setting=on_judges_line,
    ),
    Mistake(
        "no-visited-set",
        bfs,
        old="            elif visited[neighbor]:\n                yield Skip(neighbor, SEEN)\n",
        new="",
        example="34 0",
        symptom="flood",
        setting=on_judges_line,
    ),
    Mistake(
        "array-one-short",
        bfs,
        old="[False] * (limit + 1)",
        new="[False] * limit",
        example="20 0",
        symptom="crash",
        setting=on_judges_line,
    ),
    Mistake(
        "forward-only",
        terms,
        old=_TERMS,
        new="".join(line for line in _TERMS.splitlines(keepends=True) if "BACK" not in line),
        example="4 7",
        solver="dp",
        watch=(Choose,),
    ),
    Mistake(
        "start-overwritten",
        bfs,
        old=_SEARCH,
        new=_SEARCH.replace("visited[start] = True", "visited[start] = 0  # it holds the seconds")
        .replace("visited[neighbor] = True", "visited[neighbor] = visited[current] + 1")
        .replace("(neighbor, seconds + 1)", "(neighbor, visited[neighbor])"),
        example="0 1",
        rules={"order": "JLR"},
    ),
    Mistake(
        "plain-queue",
        zero_one,
        old="""\
            elif best.get(neighbor, inf) <= arrival:
                yield Skip(neighbor, SEEN)
            else:
                best[neighbor] = arrival
                if cost == 0:
                    frontier.appendleft((neighbor, arrival))
                    yield PushFront(neighbor, arrival)
""",
        new="""\
            elif neighbor in best:
                yield Skip(neighbor, SEEN)
            else:
                best[neighbor] = arrival
                if cost == 0:
                    frontier.append((neighbor, arrival))
                    yield Push(neighbor, arrival)
""",
        example="0 2",
        solver="zero-one",
        rules={"jump-cost": "0"},
    ),
    Mistake(
        "first-arrival-only",
        count_routes,
        old="""\
            elif best[neighbor] == seconds + 1:
                routes[neighbor] += count
                yield Merge(neighbor, min(routes[neighbor], MANY), min(count, MANY))
""",
        new="",
        example="0 2",
        solver="count",
        watch=(Merge, Skip),
        rules={"question": "routes"},
    ),
)
