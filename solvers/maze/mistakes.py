"""Classic slips in a maze BFS."""

from solvers.grid import neighbors
from solvers.maze.breaking import bfs_with_breaks
from solvers.maze.contrasts import requeue
from solvers.maze.fitting import needing
from solvers.maze.puzzle import muddied
from solvers.maze.solvers import bfs
from solvers.mistake import Mistake, by_name

_EXIT_TEST = """\
        if current == maze.exit:
            yield Arrive(current, distance)
            return distance  # no shorter way is left
"""
_LOOP = "        for neighbor in neighbors(maze, current):\n"
_TESTS = """\
            row, column = neighbor
            if maze.rows[row][column] == "W":
                yield Skip(neighbor, WALL)
            elif neighbor in visited:
                yield Skip(neighbor, SEEN)
            else:
"""
_BOUNDS = "        if 0 <= row < height and 0 <= column < width:\n"

_NO_MUD = needing("no_mud")  # in mud, `bfs` is no right solver to stand beside

MISTAKES = by_name(
    Mistake(
        "pops-from-back",
        bfs,
        old="frontier.popleft()\n        yield Pop(",
        new="frontier.pop()\n        yield PopBack(",
        example=".....\n.....\n.....\n.....\n...W.",
        unfit=_NO_MUD,
    ),
    Mistake(
        "marks-on-pop",
        bfs,
        old=_LOOP + _TESTS + "                visited.add(neighbor)  # so it joins only once\n",
        new="        visited.add(current)\n" + _LOOP + _TESTS,
        example="...\n...\n...",
        symptom="waste",
        unfit=_NO_MUD,
    ),
    Mistake(
        "right-and-down-only",
        neighbors,
        old="MOVES:  # (-1, 0) is up",
        new="[(0, 1), (1, 0)]:  # right and down",
        example="...W.\n..W..\n.W...\n...W.\n...W.",
        unfit=needing("four_moves", "no_mud"),
    ),
    Mistake(
        "never-back-to-zero",
        neighbors,
        old=_BOUNDS,
        new="        if down < 0 and not row > 0:\n"
        "            continue\n"
        "        if right < 0 and not column > 0:\n"
        "            continue\n"
        "        if row < height and column < width:\n",
        example=".....\nW....\n.....\n.WWWW\n.....",
        unfit=_NO_MUD,
    ),
    Mistake(
        "exit-among-neighbors",
        bfs,
        old=_EXIT_TEST + _LOOP,
        new=_LOOP + "            if neighbor == maze.exit:\n"
        "                yield Arrive(neighbor, distance + 1)\n"
        "                return distance + 1\n",
        example=".",
        unfit=_NO_MUD,
    ),
    Mistake(
        "wraps-around-rows",
        neighbors,
        old=_BOUNDS,
        new="        number = row * width + column\n"
        "        row, column = divmod(number, width)\n"
        "        if 0 <= row < height:\n",
        example=".W.\n.W.\n.W.",
        unfit=_NO_MUD,
    ),
    Mistake(
        "one-visited-set",
        bfs_with_breaks,
        old="[unmarked(maze) for _ in range(BOARDS)]",
        new="[unmarked(maze)] * BOARDS  # all the same",
        example=".W.\n..W\nWW.",
        solver="bfs-breaks",
        rules={"breaks": "1"},
    ),
    # It does Dijkstra no harm here: a move into the exit costs the same from every side.
    Mistake(
        "stops-at-first-push",
        requeue,
        old="                yield Push(neighbor, offer)\n",
        new="                yield Push(neighbor, offer)\n"
        "                if neighbor == maze.exit:\n"
        "                    yield Arrive(neighbor, offer)\n"
        "                    return offer\n",
        example=".~\n..",
        solver="requeue",
        adapted=muddied,
    ),
)
