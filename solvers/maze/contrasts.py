"""Other ways to search a maze. They keep the outline of `bfs`, so that their differences stand out."""

from collections import deque
from heapq import heappop, heappush
from typing import Any

from solvers.grid import neighbors
from solvers.maze.puzzle import Maze, price
from solvers.steps import (
    SEEN,
    WALL,
    Aim,
    AlsoStart,
    Arrive,
    Cell,
    Dearer,
    Meet,
    NoRoute,
    Outdated,
    Pop,
    PopBack,
    PopLeast,
    Push,
    ReadOff,
    Run,
    Skip,
    Start,
)

Heap = list[tuple[Any, int, Cell, int]]  # a rank, the turn at which it joined, a cell and its cost


def dfs(maze: Maze) -> Run:
    """Take the newest cell. The route need not be shortest."""
    visited = set()
    frontier = [(maze.start, 0)]
    yield Start(maze.start)
    while frontier:
        current, distance = frontier.pop()
        if current in visited:
            yield Outdated(current, distance)
            continue
        visited.add(current)
        yield PopBack(current, distance)
        if current == maze.exit:
            yield Arrive(current, distance)
            return distance
        for neighbor in reversed(neighbors(maze, current)):
            row, column = neighbor
            if maze.rows[row][column] == "W":
                yield Skip(neighbor, WALL)
            elif neighbor in visited:
                yield Skip(neighbor, SEEN)
            else:
                frontier.append((neighbor, distance + 1))
                yield Push(neighbor, distance + 1)
    yield NoRoute()
    return -1


def bidirectional(maze: Maze) -> Run:
    """Search from both ends in one queue, until they meet."""
    side = {maze.start: "start", maze.exit: "exit"}
    distance = {maze.start: 0, maze.exit: 0}
    frontier = deque([maze.start])
    yield Start(maze.start)
    if maze.start == maze.exit:
        yield Arrive(maze.exit, 0)
        return 0
    frontier.append(maze.exit)
    yield AlsoStart(maze.exit)
    while frontier:
        current = frontier.popleft()
        yield Pop(current, distance[current])
        for neighbor in neighbors(maze, current):
            row, column = neighbor
            if maze.rows[row][column] == "W":
                yield Skip(neighbor, WALL)
            elif side.get(neighbor) == side[current]:
                yield Skip(neighbor, SEEN)
            elif neighbor in side:  # the other search has it
                total = distance[current] + distance[neighbor]
                yield Meet(neighbor, total + 1)
                return total + 1
            else:
                side[neighbor] = side[current]
                distance[neighbor] = distance[current] + 1
                frontier.append(neighbor)
                yield Push(neighbor, distance[neighbor])
    yield NoRoute()
    return -1


def dijkstra(maze: Maze) -> Run:
    """Take the cell that is cheapest so far."""
    best, turn = {maze.start: 0}, 0
    frontier: Heap = [(0, turn, maze.start, 0)]
    yield Start(maze.start)
    while frontier:
        _, _, current, cost = heappop(frontier)
        if cost > best[current]:
            yield Outdated(current, cost)
            continue
        yield PopLeast(current, cost)
        if current == maze.exit:
            yield Arrive(current, cost)
            return cost
        for neighbor in neighbors(maze, current):
            row, column = neighbor
            offer = cost + 1
            if maze.rows[row][column] == "W":
                yield Skip(neighbor, WALL)
            elif neighbor in best and best[neighbor] <= offer:
                yield Dearer(neighbor, offer)
            else:
                best[neighbor] = offer
                rank = offer
                turn += 1  # of equal ranks, the older leaves
                entry = (rank, turn, neighbor, offer)
                heappush(frontier, entry)
                yield Push(neighbor, offer)
    yield NoRoute()
    return -1


def a_star(maze: Maze) -> Run:
    """Take the cell whose cost plus estimate is least."""
    best, turn = {maze.start: 0}, 0
    frontier: Heap = [(0, turn, maze.start, 0)]
    yield Start(maze.start)
    while frontier:
        _, _, current, cost = heappop(frontier)
        if cost > best[current]:
            yield Outdated(current, cost)
            continue
        yield PopLeast(current, cost)
        if current == maze.exit:
            yield Arrive(current, cost)
            return cost
        for neighbor in neighbors(maze, current):
            row, column = neighbor
            offer = cost + 1
            if maze.rows[row][column] == "W":
                yield Skip(neighbor, WALL)
            elif neighbor in best and best[neighbor] <= offer:
                yield Dearer(neighbor, offer)
            else:
                best[neighbor] = offer
                left = estimate(maze, neighbor)
                rank = (offer + left, left)
                turn += 1  # of equal ranks, the older leaves
                entry = (rank, turn, neighbor, offer)
                heappush(frontier, entry)
                yield Aim(neighbor, offer, left)
    yield NoRoute()
    return -1


def estimate(maze: Maze, cell: Cell) -> int:
    """Moves to the exit: never more than it really takes."""
    down = abs(maze.exit[0] - cell[0])
    across = abs(maze.exit[1] - cell[1])
    return down + across


def greedy(maze: Maze) -> Run:
    """Take what looks nearest. It need not be shortest."""
    best, turn = {maze.start: 0}, 0
    frontier: Heap = [(0, turn, maze.start, 0)]
    yield Start(maze.start)
    while frontier:
        _, _, current, cost = heappop(frontier)
        yield PopLeast(current, cost)
        if current == maze.exit:
            yield Arrive(current, cost)
            return cost
        for neighbor in neighbors(maze, current):
            row, column = neighbor
            offer = cost + 1
            if maze.rows[row][column] == "W":
                yield Skip(neighbor, WALL)
            elif neighbor in best:
                yield Skip(neighbor, SEEN)
            else:
                best[neighbor] = offer
                left = estimate(maze, neighbor)
                rank = left
                turn += 1  # of equal ranks, the older leaves
                entry = (rank, turn, neighbor, offer)
                heappush(frontier, entry)
                yield Aim(neighbor, offer, left)
    yield NoRoute()
    return -1


def requeue(maze: Maze) -> Run:
    """A plain queue. A cell that gets cheaper joins again."""
    best = {maze.start: 0}
    frontier = deque([(maze.start, 0)])
    yield Start(maze.start)
    while frontier:
        current, cost = frontier.popleft()
        if cost > best[current]:
            yield Outdated(current, cost)
            continue
        yield Pop(current, cost)
        for neighbor in neighbors(maze, current):
            row, column = neighbor
            offer = cost + price(maze, neighbor)
            if maze.rows[row][column] == "W":
                yield Skip(neighbor, WALL)
            elif neighbor in best and best[neighbor] <= offer:
                yield Dearer(neighbor, offer)
            else:
                best[neighbor] = offer
                frontier.append((neighbor, offer))
                yield Push(neighbor, offer)
    if maze.exit not in best:
        yield NoRoute()
        return -1
    yield ReadOff(maze.exit, best[maze.exit])
    return best[maze.exit]
