"""The shark's hunt, with two ways to search for each meal."""

from collections import deque
from collections.abc import Callable, Generator

from solvers.grid import neighbors, walk_back
from solvers.shark.puzzle import FIRST_SIZE, WATER, CallMother, Eat, Grow, Pass, Pick, Prefer, Sea, Spot
from solvers.steps import SEEN, WALL, Cell, Pop, Push, Run, Skip, Start, Step

Fish = dict[Cell, int]
Search = Generator[Step, None, list[Cell]]  # returns the route to the next meal, which is empty with none


def bfs(sea: Sea) -> Run:
    return hunt(sea, nearest_layer)


def full_scan(sea: Sea) -> Run:
    return hunt(sea, whole_sea)


def hunt(sea: Sea, search: Callable[[Sea, Fish, Cell, int], Search]) -> Run:
    """Search, swim, eat and grow, while a meal is in reach."""
    fish, shark = sea.numbers(), sea.shark
    fish[shark] = WATER
    size, eaten, seconds = FIRST_SIZE, 0, 0
    while True:
        route = yield from search(sea, fish, shark, size)
        if not route:
            yield CallMother(shark, seconds)
            return seconds
        meal = route[-1]
        seconds += len(route) - 1
        fish[meal] = WATER
        shark, eaten = meal, eaten + 1
        yield Eat(meal, len(route) - 1, eaten)
        if eaten == size:
            size, eaten = size + 1, 0
            yield Grow(shark, size, eaten)


def nearest_layer(sea: Sea, fish: Fish, shark: Cell, size: int) -> Search:
    """Finish the first layer that holds an edible fish."""
    prey: list[Cell] = []
    distance, came_from = {shark: 0}, {}
    frontier = deque([shark])
    yield Start(shark)
    while frontier:
        if prey and distance[frontier[0]] > distance[prey[0]]:
            break  # the rest are farther away
        current = frontier.popleft()
        yield Pop(current, distance[current])
        if WATER < fish[current] < size:
            prey.append(current)
            yield Spot(current, distance[current])
        for neighbor in neighbors(sea, current):
            if fish[neighbor] > size:
                yield Skip(neighbor, WALL)
            elif neighbor in distance:
                yield Skip(neighbor, SEEN)
            else:
                distance[neighbor] = distance[current] + 1
                came_from[neighbor] = current
                frontier.append(neighbor)
                yield Push(neighbor, distance[neighbor])
    if not prey:
        return []
    meal = min(prey)  # topmost, then leftmost
    yield Pick(meal, distance[meal])
    return walk_back(came_from, shark, meal)


def whole_sea(sea: Sea, fish: Fish, shark: Cell, size: int) -> Search:
    """Search all the water in reach. Keep the best fish."""
    best = None  # the nearest, then topmost, then leftmost
    distance, came_from = {shark: 0}, {}
    frontier = deque([shark])
    yield Start(shark)
    while frontier:
        current = frontier.popleft()
        yield Pop(current, distance[current])
        if WATER < fish[current] < size:
            rank = distance[current], current
            if best is None or rank < best:
                best = rank
                yield Prefer(current, distance[current])
            else:
                yield Pass(current, distance[current])
        for neighbor in neighbors(sea, current):
            if fish[neighbor] > size:
                yield Skip(neighbor, WALL)
            elif neighbor in distance:
                yield Skip(neighbor, SEEN)
            else:
                distance[neighbor] = distance[current] + 1
                came_from[neighbor] = current
                frontier.append(neighbor)
                yield Push(neighbor, distance[neighbor])
    if best is None:
        return []
    meal = best[1]
    yield Pick(meal, distance[meal])
    return walk_back(came_from, shark, meal)
