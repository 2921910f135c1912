"""A right answer to each exercise, apart from the solvers. `exercises.py NAME` reads standard input."""

import heapq
import json
import sys
from collections import deque

SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
ALL_EIGHT = (*SIDES, (1, 1), (1, -1), (-1, 1), (-1, -1))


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
    }[name]()


if __name__ == "__main__":
    print(answer(sys.argv[1], sys.stdin.read()))
