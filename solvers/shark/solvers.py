"""The shark's hunt, with two ways to search for each meal."""

from collections import deque
from collections.abc import Callable, Generator

from solvers.grid import neighbors
from solvers.shark.puzzle import FIRST_SIZE, WATER, CallMother, Eat, Grow, Pass, Pick, Prefer, Sea, Spot
from solvers.steps import SEEN, WALL, Cell, Pop, Push, Run, Skip, Start, Step

Fish = dict[Cell, int]
Search = Generator[Step, None, tuple[int, Cell] | None]  # returns the next meal's distance and cell


def bfs(sea: Sea) -> Run:
    return hunt(sea, nearest_layer)


def full_scan(sea: Sea) -> Run:
    return hunt(sea, whole_sea)


def hunt(sea: Sea, search: Callable[[Sea, Fish, Cell, int], Search]) -> Run:
    """Search, swim, eat and grow, until no meal is in reach."""
    fish, shark = sea.numbers(), sea.shark
    fish[shark] = WATER
    size, eaten, seconds = FIRST_SIZE, 0, 0
    while found := (yield from search(sea, fish, shark, size)):
        distance, meal = found
        yield Pick(meal, distance)
        fish[meal] = WATER
        shark, seconds, eaten = meal, seconds + distance, eaten + 1
        yield Eat(meal, distance, eaten)
        if eaten == size:
            size, eaten = size + 1, 0
            yield Grow(shark, size, eaten)
    yield CallMother(shark, seconds)
    return seconds


def nearest_layer(sea: Sea, fish: Fish, shark: Cell, size: int) -> Search:
    """Finish the first layer that holds an edible fish."""
    distance, frontier, prey = {shark: 0}, deque([shark]), []
    yield Start(shark)
    while frontier:
        current = frontier.popleft()
        yield Pop(current, distance[current])
        if WATER < fish[current] < size:
            prey.append((distance[current], current))
            yield Spot(current, distance[current])
        yield from spread(sea, fish, size, current, distance, frontier)
        if prey and frontier and distance[frontier[0]] > distance[current]:
            break
    return min(prey, default=None)  # nearest, then top, then left


def whole_sea(sea: Sea, fish: Fish, shark: Cell, size: int) -> Search:
    """Search all the water in reach, and keep the best fish so far."""
    distance, frontier, best = {shark: 0}, deque([shark]), None
    yield Start(shark)
    while frontier:
        current = frontier.popleft()
        yield Pop(current, distance[current])
        if WATER < fish[current] < size:
            rank = distance[current], current  # nearest, top, left
            if best is None or rank < best:
                best = rank
                yield Prefer(current, distance[current])
            else:
                yield Pass(current, distance[current])
        yield from spread(sea, fish, size, current, distance, frontier)
    return None if best is None else (distance[best[1]], best[1])


def spread(
    sea: Sea, fish: Fish, size: int, current: Cell, distance: dict[Cell, int], frontier: deque[Cell]
) -> Generator[Step, None, None]:
    """Queue the new cells that the shark can swim to from here."""
    for neighbor in neighbors(sea, current):
        if fish[neighbor] > size:
            yield Skip(neighbor, WALL)
        elif neighbor in distance:
            yield Skip(neighbor, SEEN)
        else:
            distance[neighbor] = distance[current] + 1
            frontier.append(neighbor)
            yield Push(neighbor, distance[neighbor])
