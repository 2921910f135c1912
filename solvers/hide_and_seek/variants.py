"""The searches for a jump that takes no time, and for the number of fastest routes."""

from collections import deque
from heapq import heappop, heappush
from math import inf

from solvers.hide_and_seek.puzzle import MANY, ArriveCounted, Chase, Inherit, Merge
from solvers.hide_and_seek.solvers import neighbors
from solvers.steps import (
    OUTSIDE,
    SEEN,
    Arrive,
    NoRoute,
    Outdated,
    Pop,
    PopLeast,
    Push,
    PushFront,
    Run,
    Skip,
    Start,
)


def zero_one(chase: Chase) -> Run:
    """A free move joins the front, and any other the back."""
    start, target = chase.n, chase.k
    limit = max(start, target + 1)  # no need to go farther
    best = {start: 0}
    frontier = deque([(start, 0)])
    yield Start(start)
    while frontier:
        current, seconds = frontier.popleft()
        yield Pop(current, seconds)
        if current == target:
            yield Arrive(current, seconds)
            return seconds
        if seconds > best[current]:
            yield Outdated(current, seconds)
            continue  # a faster way was found since
        for neighbor, cost in timed_moves(current):
            arrival = seconds + cost
            if not 0 <= neighbor <= limit:
                yield Skip(neighbor, OUTSIDE)
            elif best.get(neighbor, inf) <= arrival:
                yield Skip(neighbor, SEEN)
            else:
                best[neighbor] = arrival
                if cost == 0:
                    frontier.appendleft((neighbor, arrival))
                    yield PushFront(neighbor, arrival)
                else:
                    frontier.append((neighbor, arrival))
                    yield Push(neighbor, arrival)
    yield NoRoute()
    return -1


def timed_moves(x: int) -> list[tuple[int, int]]:
    """Where each move leads, and the seconds that it takes."""
    moves = [(x - 1, 1), (x + 1, 1), (2 * x, 0)]
    # A jump from 0 goes nowhere.
    return [(to, cost) for to, cost in moves if to != x]


def count_routes(chase: Chase) -> Run:
    """Every arrival that is fastest adds its routes."""
    start, target = chase.n, chase.k
    limit = max(start, target + 1)  # no need to go farther
    best, routes = {start: 0}, {start: 1}
    frontier = deque([(start, 0)])
    yield Start(start)
    while frontier:
        current, seconds = frontier.popleft()
        yield Pop(current, seconds)
        count = routes.pop(current)  # no more can come
        if current == target:
            yield ArriveCounted(current, seconds, count)
            return seconds  # by `count` routes
        for neighbor in neighbors(current):
            if not 0 <= neighbor <= limit:
                yield Skip(neighbor, OUTSIDE)
            elif neighbor not in best:
                best[neighbor] = seconds + 1
                routes[neighbor] = count
                frontier.append((neighbor, seconds + 1))
                yield Inherit(neighbor, seconds + 1, min(count, MANY))
            elif best[neighbor] == seconds + 1:
                routes[neighbor] += count
                yield Merge(neighbor, min(routes[neighbor], MANY), min(count, MANY))
            else:
                yield Skip(neighbor, SEEN)
    yield NoRoute()
    return -1


def count_by_heap(chase: Chase) -> Run:
    """Take the soonest position, and of those the lowest.

    A free jump always leads upward.
    So a position leaves after all that add to its routes.
    """
    start, target = chase.n, chase.k
    limit = max(start, target + 1)  # no need to go farther
    best, routes = {start: 0}, {start: 1}
    frontier = [(0, start)]
    yield Start(start)
    while frontier:
        seconds, current = heappop(frontier)
        yield PopLeast(current, seconds)
        if seconds > best[current]:
            yield Outdated(current, seconds)
            continue  # a faster way was found since
        count = routes.pop(current)  # no more can come
        if current == target:
            yield ArriveCounted(current, seconds, count)
            return seconds  # by `count` routes
        for neighbor, cost in timed_moves(current):
            arrival = seconds + cost
            if not 0 <= neighbor <= limit:
                yield Skip(neighbor, OUTSIDE)
            elif arrival < best.get(neighbor, inf):
                best[neighbor] = arrival
                routes[neighbor] = count
                heappush(frontier, (arrival, neighbor))
                yield Inherit(neighbor, arrival, min(count, MANY))
            elif arrival == best[neighbor]:
                routes[neighbor] += count
                yield Merge(neighbor, min(routes[neighbor], MANY), min(count, MANY))
            else:
                yield Skip(neighbor, SEEN)
    yield NoRoute()
    return -1
