"""A right answer to each exercise, apart from the solvers. `exercises.py NAME` reads standard input."""

import heapq
import json
import sys
from collections import Counter, deque
from functools import cache
from itertools import islice

SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
ALL_EIGHT = (*SIDES, (1, 1), (1, -1), (-1, 1), (-1, -1))
KNIGHT = [(r, c) for r in range(-2, 3) for c in range(-2, 3) if abs(r * c) == 2]


def cells(rows, *wanted):
    return {(r, c) for r, row in enumerate(rows) for c, value in enumerate(row) if value in wanted}


def distances(starts, allowed, ways=SIDES):
    found, queue = dict.fromkeys(starts, 0), deque(starts)
    while queue:
        r, c = queue.popleft()
        for down, right in ways:
            if (cell := (r + down, c + right)) in allowed and cell not in found:
                found[cell] = found[r, c] + 1
                queue.append(cell)
    return found


def route_cells(rows, free, ways=SIDES):
    found = distances({(0, 0)} & cells(rows, free), cells(rows, free), ways)
    return found.get((len(rows) - 1, len(rows[0]) - 1), -2) + 1


def path_finder(maze):
    count = route_cells(maze.split("\n"), ".")
    return count - 1 if count > 0 else False


def solution(*given):
    """Programmers gives all its functions this name."""
    return route_cells(*given, 1) if len(given) == 1 else max(changes(*given), 0)


def layers_to(goal, start, onward):
    layer, seen, count = {start}, {start}, 0
    while layer and goal not in layer:
        layer, count = {other for state in layer for other in onward(state)} - seen, count + 1
        seen |= layer
    return count if layer else -1


def changes(begin, end, words):
    def blanked(word):
        return [f"{word[:at]}_{word[at + 1 :]}" for at in range(len(word))]

    alike = {}
    for word in words:
        for pattern in blanked(word):
            alike.setdefault(pattern, []).append(word)
    return layers_to(end, begin, lambda word: [each for key in blanked(word) for each in alike.get(key, ())])


def slides(board):
    blank = board.index("0")
    near = [at for at in range(9) if abs(at // 3 - blank // 3) + abs(at % 3 - blank % 3) == 1]
    return [board.replace(board[at], "x").replace("0", board[at]).replace("x", "0") for at in near]


def sizes(rows):
    land, found = cells(rows, "1"), []
    while land:
        island = distances([min(land)], land)
        land -= island.keys()
        found.append(len(island))
    return sorted(found)


def days(rows, source, waiting):
    found = distances(cells(rows, source), cells(rows, waiting))
    return -1 if cells(rows, waiting) - found.keys() else max(found.values(), default=0)


class Solution:
    def shortestPathBinaryMatrix(self, grid):
        return route_cells(grid, 0, ALL_EIGHT)

    def numIslands(self, grid):
        return len(sizes(grid))

    def orangesRotting(self, grid):
        return days(grid, 2, 1)

    def ladderLength(self, beginWord, endWord, wordList):
        return changes(beginWord, endWord, wordList) + 1

    def openLock(self, deadends, target):
        def turns(code):
            wheels = [] if code in dead else [(unit, code // unit % 10) for unit in (1, 10, 100, 1000)]
            return [code + ((digit + way) % 10 - digit) * unit for unit, digit in wheels for way in (1, 9)]

        dead = {*map(int, deadends)}
        return layers_to(int(target), 0, turns)

    def updateMatrix(self, mat):
        """Two sweeps, with no queue."""
        far = [[10**6 * cell for cell in row] for row in mat]
        for _ in range(2):
            for r, row in enumerate(far):
                for c in range(len(row)):
                    row[c] = min(row[c], far[max(r - 1, 0)][c] + 1, row[max(c - 1, 0)] + 1)
            far = [row[::-1] for row in far[::-1]]
        return far

    def canFinish(self, numCourses, prerequisites):
        """Drops the pairs whose earlier course waits for nothing, until none is left to drop."""
        while True:
            waiting = {later for later, _ in prerequisites}
            left = [pair for pair in prerequisites if pair[1] in waiting]
            if len(left) == len(prerequisites):
                return not left
            prerequisites = left


def groups(items, pairs):
    """Each item's leader, by union-find."""
    leader = {item: item for item in items}

    def find(item):
        while leader[item] != item:
            leader[item] = leader[leader[item]]
            item = leader[item]
        return item

    for one, other in pairs:
        leader[find(one)] = find(other)
    return {item: find(item) for item in leader}


def patches(land, ways=SIDES):
    near = (((r, c), (r + down, c + right)) for r, c in land for down, right in ways)
    return [*Counter(groups(land, (pair for pair in near if pair[1] in land)).values()).values()]


def has_two_colors(n, edges):
    """Each vertex has a twin of the other color, and must not end up in its group."""
    leader = groups(range(-n, n + 1), [pair for a, b in edges for pair in ((a, -b), (-a, b))])
    return all(leader[vertex] != leader[-vertex] for vertex in range(1, n + 1))


def leaps(side, start, goal):
    def onward(cell):
        near = ((cell[0] + down, cell[1] + right) for down, right in KNIGHT)
        return [each for each in near if min(each) >= 0 and max(each) < side]

    return layers_to(tuple(goal), tuple(start), onward)


def labyrinth(rows):
    """Downhill from A, in another order than ours."""
    left, ((r, c),), route = distances(cells(rows, "B"), cells(rows, ".", "A")), cells(rows, "A"), ""
    while left.get((r, c)):
        near = [(r + down, c + right) for down, right in SIDES]
        way = [left.get(cell) for cell in near].index(left[r, c] - 1)
        (r, c), route = near[way], route + "RDLU"[way]
    return f"YES\n{len(route)}\n{route}" if route else "NO"


def chase_route(n, k):
    """Backward from K by halving, with no search."""

    @cache
    def way_to(x):
        if x <= n:
            return tuple(range(n, x - 1, -1))
        if x == 1:
            return (0, 1)
        if x % 2:
            return (*min(way_to(x - 1), way_to(x + 1), key=len), x)
        return min((*way_to(x // 2), x), range(n, x + 1), key=len)

    return f"{len(way_to(k)) - 1}\n{' '.join(map(str, way_to(k)))}"


def each_case(text, solve):
    """`solve` gets a way to take so many lines, and the numbers on a case's first."""
    lines, answers = iter(text.splitlines()), []
    for line in lines:
        if line != "0 0":
            answers.append(solve(lambda count: [*islice(lines, count)], *map(int, line.split())))
    return "\n".join(map(str, answers))


def rows_in(lines):
    return [tuple(map(int, line.split())) for line in lines]


def break_one(rows):
    """From both ends, to each cell as the one that may be broken."""
    free, goal = cells(rows, "0"), (len(rows) - 1, len(rows[0]) - 1)
    there, back = distances([(0, 0)], free), distances([goal], free)
    best = there.get(goal, 10**9) + 1
    for r, c in cells(rows, "1"):
        near = [(r + down, c + right) for down, right in SIDES]
        best = min(best, sum(min(side.get(cell, 10**9) for cell in near) for side in (there, back)) + 3)
    return best if best < 10**9 else -1


def escape(rows):
    free = cells(rows, ".", "J")
    burns, layer, minute = distances(cells(rows, "F"), free), cells(rows, "J"), 1
    while layer:
        if any(r in (0, len(rows) - 1) or c in (0, len(rows[0]) - 1) for r, c in layer):
            return minute
        free -= layer
        near = {(r + down, c + right) for r, c in layer for down, right in SIDES} & free
        layer, minute = {cell for cell in near if burns.get(cell, 10**9) > minute}, minute + 1
    return "IMPOSSIBLE"


def chase(n, k, jump):
    """The least time, and the routes that take it. The count holds only if a jump takes time."""
    top, best, routes, heap = max(n, 2 * k), {n: 0}, {n: 1}, [(0, n)]
    while heap[0][1] != k:
        time, x = heapq.heappop(heap)
        for y, arrival in ((x - 1, time + 1), (x + 1, time + 1), (2 * x, time + jump)):
            if 0 <= y <= top and arrival < best.get(y, 10**9):
                best[y], routes[y] = arrival, routes[x]
                heapq.heappush(heap, (arrival, y))
            elif arrival == best.get(y):
                routes[y] += routes[x]
    return best[k], routes[k]


def shark(rows):
    (here,), size, eaten, seconds = cells(rows, 9), 2, 0, 0
    while True:
        rows[here[0]][here[1]] = 0
        found = distances([here], cells(rows, *range(size + 1)))
        if not (meals := [(found[cell], cell) for cell in cells(rows, *range(1, size)) if cell in found]):
            return seconds
        swum, here = min(meals)
        seconds, eaten = seconds + swum, eaten + 1
        if eaten == size:
            size, eaten = size + 1, 0


def orders(n, start, edges):
    near = {vertex: [] for vertex in range(1, n + 1)}
    for a, b in edges:
        near[a].append(b)
        near[b].append(a)
    deep, stack, wide = {}, [start], [start]
    while stack:
        if (vertex := stack.pop()) not in deep:
            deep[vertex] = True
            stack += sorted(near[vertex], reverse=True)
    for vertex in wide:
        wide += sorted(set(near[vertex]) - set(wide))
    return deep, wide


def answer(name, text):
    rows = text.split("\n")[1:-1]

    def numbers():
        return [[*map(int, line.split())] for line in text.splitlines()]

    def both_orders():
        (n, _, start), *edges = numbers()
        return "\n".join(" ".join(map(str, order)) + " " for order in orders(n, start, edges))

    def counted(solve):
        return each_case(text.partition("\n")[2], solve)

    def pictures():
        found = patches(cells(numbers()[1:], 1))
        return f"{len(found)}\n{max(found, default=0)}"

    def components():
        (n, _), *edges = numbers()
        return len({*groups(range(1, n + 1), edges).values()})

    return {
        "codewars-path-finder": lambda: path_finder(json.loads(text)),
        "baekjoon-2178": lambda: route_cells(rows, "1"),
        "programmers-1844": lambda: solution(json.loads(text)),
        "leetcode-1091": lambda: Solution().shortestPathBinaryMatrix(json.loads(text)),
        "baekjoon-2206": lambda: break_one(rows),
        "baekjoon-1697": lambda: chase(*numbers()[0], 1)[0],
        "baekjoon-13549": lambda: chase(*numbers()[0], 0)[0],
        "baekjoon-12851": lambda: "{}\n{}".format(*chase(*numbers()[0], 1)),
        "baekjoon-16236": lambda: shark(numbers()[1:]),
        "baekjoon-2667": lambda: "\n".join(map(str, [len(sizes(rows)), *sizes(rows)])),
        "leetcode-200": lambda: Solution().numIslands(json.loads(text)),
        "baekjoon-7576": lambda: days(numbers()[1:], 1, 0),
        "leetcode-994": lambda: Solution().orangesRotting(json.loads(text)),
        "baekjoon-4179": lambda: escape(rows),
        "baekjoon-1260": both_orders,
        "baekjoon-2606": lambda: len(orders(numbers()[0][0], 1, numbers()[2:])[1]) - 1,
        "programmers-43163": lambda: solution(*json.loads(text)),
        "leetcode-127": lambda: Solution().ladderLength(*json.loads(text)),
        "leetcode-752": lambda: Solution().openLock(*json.loads(text)),
        "baekjoon-1525": lambda: layers_to("123456780", "".join(text.split()), slides),
        "baekjoon-1012": lambda: counted(lambda take, m, n, k: len(patches({*rows_in(take(k))}))),
        "baekjoon-4963": lambda: each_case(
            text, lambda take, w, h: len(patches(cells(rows_in(take(h)), 1), ALL_EIGHT))
        ),
        "baekjoon-1926": pictures,
        "baekjoon-7562": lambda: counted(lambda take, side: leaps(side, *rows_in(take(2)))),
        "cses-1193": lambda: labyrinth(rows),
        "baekjoon-5427": lambda: counted(
            lambda take, w, h: escape([row.replace("@", "J").replace("*", "F") for row in take(h)])
        ),
        "leetcode-542": lambda: json.dumps(Solution().updateMatrix(json.loads(text))),
        "baekjoon-13913": lambda: chase_route(*numbers()[0]),
        "baekjoon-11724": components,
        "baekjoon-1707": lambda: counted(
            lambda take, v, e: "YES" if has_two_colors(v, rows_in(take(e))) else "NO"
        ),
        "leetcode-207": lambda: json.dumps(Solution().canFinish(*json.loads(text))),
    }[name]()


if __name__ == "__main__":
    print(answer(sys.argv[1], sys.stdin.read()))
