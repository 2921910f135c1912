"""Classic slips in the shark's hunt."""

from inspect import getsource

from solvers.mistake import Mistake, by_name
from solvers.shark.puzzle import CallMother, Grow, Pick
from solvers.shark.solvers import hunt, nearest_layer, whole_sea

_CHOICE = (Pick, CallMother)
_TIE_BREAK = "min(prey)  # topmost, then leftmost"
_SEARCH = getsource(nearest_layer)

MISTAKES = by_name(
    Mistake(
        "first-fish-found",
        nearest_layer,
        old=_TIE_BREAK,
        new="prey[0]",
        example="3\n3 9 0\n1 0 1\n1 0 0",
        watch=_CHOICE,
    ),
    Mistake(
        "column-before-row",
        nearest_layer,
        old=_TIE_BREAK,
        new="min(prey, key=lambda p: (p[1], p[0]))",
        example="3\n9 1 1\n1 0 0\n0 0 0",
        watch=_CHOICE,
    ),
    Mistake(
        "leaves-the-nine",
        hunt,
        old="    fish[shark] = WATER\n",
        new="",
        example="2\n9 1\n1 3",
    ),
    Mistake(
        "moves-the-nine",
        hunt,
        old="fish[meal] = WATER",
        new="fish[shark], fish[meal] = WATER, 9",
        example="7\n9 1 1 1 1 1 1\n" + "1 1 1 1 1 1 1\n" * 5 + "1 1 1 0 0 0 0",
        symptom="endless",
        watch=_CHOICE,
    ),
    Mistake(
        "manhattan-distance",
        whole_sea,
        old="rank = distance[current], current",
        new="down = abs(current[0] - shark[0])\n"
        "            across = abs(current[1] - shark[1])\n"
        "            rank = down + across, current",
        example="3\n9 3 1\n0 1 0\n0 0 0",
        solver="full-scan",
        watch=_CHOICE,
    ),
    Mistake(
        "eats-own-size",
        nearest_layer,
        old="fish[current] < size",
        new="fish[current] <= size",
        example="2\n9 2\n0 0",
        watch=_CHOICE,
    ),
    Mistake(
        "blocked-by-own-size",
        nearest_layer,
        old="fish[neighbor] > size",
        new="fish[neighbor] >= size",
        example="2\n9 2\n2 1",
    ),
    Mistake(
        "keeps-meal-count",
        hunt,
        old="size, eaten = size + 1, 0",
        new="size = size + 1",
        example="3\n9 1 1\n1 3 0\n0 0 0",
        watch=(Grow,),
    ),
    Mistake(
        "zero-means-unvisited",
        whole_sea,
        old="neighbor in distance",
        new="distance.get(neighbor, 0) != 0",
        example="2\n9 0\n0 0",
        symptom="waste",
        solver="full-scan",
    ),
    Mistake(
        "gives-up-when-walled-off",
        whole_sea,
        old="    if best is None:\n",
        new="    edible = {c for c in fish if WATER < fish[c] < size}\n"
        "    if best is None or edible - distance.keys():\n",
        example="3\n9 3 1\n1 0 3\n0 0 0",
        solver="full-scan",
        watch=_CHOICE,
    ),
    Mistake(
        "loops-when-walled-off",
        hunt,
        old="        if not route:\n",
        new="        if not route:\n"
        "            if any(WATER < f < size for f in fish.values()):\n"
        "                continue  # there is food left\n",
        example="2\n9 3\n3 1",
        symptom="endless",
    ),
    Mistake(
        "marks-late",
        nearest_layer,
        old=_SEARCH,
        new=_SEARCH.replace("    frontier = deque", "    visited = set()\n    frontier = deque")
        .replace("        if WATER <", "        visited.add(current)\n        if WATER <")
        .replace("neighbor in distance", "neighbor in visited"),
        example="2\n9 0\n0 0",
        symptom="waste",
    ),
)
