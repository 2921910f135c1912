"""Searches that may break walls. A place is (row, column, walls broken)."""

from collections import deque
from heapq import heappop, heappush

from solvers.grid import neighbors
from solvers.maze.puzzle import Break, Maze, price
from solvers.steps import SEEN, WALL, Arrive, Dearer, NoRoute, Outdated, Pop, PopLeast, Push, Run, Skip, Start

BOARDS = 2  # with no wall broken, and with one


def bfs_with_breaks(maze: Maze) -> Run:
    """BFS on a board for each number of walls broken."""
    visited = [unmarked(maze) for _ in range(BOARDS)]
    row, column = maze.start
    visited[0][row][column] = True
    frontier = deque([((row, column, 0), 0)])
    yield Start((row, column, 0))
    while frontier:
        current, distance = frontier.popleft()
        yield Pop(current, distance)
        cell, broken = current[:2], current[2]
        if cell == maze.exit:
            yield Arrive(current, distance)
            return distance
        for row, column in neighbors(maze, cell):
            is_wall = maze.rows[row][column] == "W"
            board = broken + 1 if is_wall else broken
            neighbor = (row, column, board)
            if board == BOARDS:  # no break is left
                yield Skip((row, column, broken), WALL)
            elif visited[board][row][column]:
                yield Skip(neighbor, SEEN)
            else:
                visited[board][row][column] = True
                frontier.append((neighbor, distance + 1))
                yield (Break if is_wall else Push)(neighbor, distance + 1)
    yield NoRoute()
    return -1


def unmarked(maze: Maze) -> list[list[bool]]:
    """A board on which no cell is visited."""
    return [[False] * len(line) for line in maze.rows]


def dijkstra_with_breaks(maze: Maze) -> Run:
    """Dijkstra on a board for each number of walls broken."""
    start = (*maze.start, 0)
    best, turn = {start: 0}, 0
    frontier = [(0, turn, start)]
    yield Start(start)
    while frontier:
        cost, _, current = heappop(frontier)
        if cost > best[current]:
            yield Outdated(current, cost)
            continue
        yield PopLeast(current, cost)
        cell, broken = current[:2], current[2]
        if cell == maze.exit:
            yield Arrive(current, cost)
            return cost
        for row, column in neighbors(maze, cell):
            is_wall = maze.rows[row][column] == "W"
            board = broken + 1 if is_wall else broken
            neighbor = (row, column, board)
            offer = cost + price(maze, (row, column))
            if board == BOARDS:  # no break is left
                yield Skip((row, column, broken), WALL)
            elif neighbor in best and best[neighbor] <= offer:
                yield Dearer(neighbor, offer)
            else:
                best[neighbor] = offer
                turn += 1  # of equal costs, the older leaves
                heappush(frontier, (offer, turn, neighbor))
                yield (Break if is_wall else Push)(neighbor, offer)
    yield NoRoute()
    return -1
