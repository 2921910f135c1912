"""The searches, written for the lock and, for A*, the tiles. editions.py has what other kinds change."""

from collections import deque
from heapq import heappop, heappush

from solvers.states.lock import Lock, turns
from solvers.states.puzzle import Stuck
from solvers.states.tiles import Tiles, estimate, slides
from solvers.steps import (
    SEEN,
    WALL,
    AlsoStart,
    Arrive,
    Meet,
    NoRoute,
    Outdated,
    Pop,
    PopLeast,
    Push,
    Run,
    Skip,
    Start,
)


def bfs(puzzle: Lock) -> Run:
    """Take the state that has waited longest."""
    visited = {puzzle.start}
    frontier = deque([(puzzle.start, 0)])
    yield Start(puzzle.start)
    while frontier:
        current, distance = frontier.popleft()
        yield Pop(current, distance)
        if current == puzzle.goal:
            yield Arrive(current, distance)
            return distance
        if current in puzzle.dead:  # only the start can be
            yield Stuck(current)
            continue
        for neighbor in turns(current):
            if neighbor in puzzle.dead:
                yield Skip(neighbor, WALL)
            elif neighbor in visited:
                yield Skip(neighbor, SEEN)
            else:
                visited.add(neighbor)
                frontier.append((neighbor, distance + 1))
                yield Push(neighbor, distance + 1)
    yield NoRoute()
    return -1


def bidirectional(puzzle: Lock) -> Run:
    """Search from both ends in one queue, until they meet."""
    start, goal = puzzle.start, puzzle.goal
    side = {start: "start", goal: "goal"}
    distance = {start: 0, goal: 0}
    frontier = deque([start])
    yield Start(start)
    if start == goal:
        yield Arrive(goal, 0)
        return 0
    if start in puzzle.dead or goal in puzzle.dead:
        yield NoRoute()
        return -1
    frontier.append(goal)
    yield AlsoStart(goal)
    while frontier:
        current = frontier.popleft()
        yield Pop(current, distance[current])
        for neighbor in turns(current):
            if neighbor in puzzle.dead:
                yield Skip(neighbor, WALL)
            elif side.get(neighbor) == side[current]:
                yield Skip(neighbor, SEEN)
            elif neighbor in side:  # the other side has it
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


def a_star(puzzle: Tiles) -> Run:
    """Take the state whose moves plus estimate are least."""
    best, turn = {puzzle.start: 0}, 0
    frontier = [((0, 0), turn, puzzle.start, 0)]
    yield Start(puzzle.start)
    while frontier:
        _, _, current, distance = heappop(frontier)
        if distance > best[current]:
            yield Outdated(current, distance)
            continue
        yield PopLeast(current, distance)
        if current == puzzle.goal:
            yield Arrive(current, distance)
            return distance
        for neighbor in slides(puzzle, current):
            offer = distance + 1
            if neighbor in best and best[neighbor] <= offer:
                yield Skip(neighbor, SEEN)
            else:
                best[neighbor] = offer
                left = estimate(puzzle, neighbor)
                rank = (offer + left, left)
                turn += 1  # a tie goes to the older
                entry = (rank, turn, neighbor, offer)
                heappush(frontier, entry)
                yield Push(neighbor, offer)
    yield NoRoute()
    return -1
