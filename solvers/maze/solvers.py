"""Three ways to find the fewest moves through a maze."""

from collections import deque

from solvers.grid import neighbors
from solvers.maze.puzzle import Bounce, Keep, Maze, Origin, PopEdge, Relax, Return, Write
from solvers.steps import OUTSIDE, SEEN, WALL, Arrive, Cell, NoRoute, Pop, Push, ReadOff, Run, Skip, Start
from solvers.tracing.call_stack import Call, CallStack


def bfs(maze: Maze) -> Run:
    """Take the cell that has waited longest."""
    visited = {maze.start}
    frontier = deque([(maze.start, 0)])
    yield Start(maze.start)
    while frontier:
        current, distance = frontier.popleft()
        yield Pop(current, distance)
        if current == maze.exit:
            yield Arrive(current, distance)
            return distance  # no shorter way is left
        for neighbor in neighbors(maze, current):
            row, column = neighbor
            if maze.rows[row][column] == "W":
                yield Skip(neighbor, WALL)
            elif neighbor in visited:
                yield Skip(neighbor, SEEN)
            else:
                visited.add(neighbor)  # so it joins only once
                frontier.append((neighbor, distance + 1))
                yield Push(neighbor, distance + 1)
    yield NoRoute()
    return -1


def relaxation(maze: Maze) -> Run:
    """Queue edges. Used-up lists replace a visited set."""
    adjacent = adjacency_lists(maze)
    infinity = len(adjacent)
    distance = [infinity] * len(adjacent)
    frontier: deque[tuple[int, int]] = deque()
    current = flat(maze, maze.start)
    goal = flat(maze, maze.exit)
    distance[current] = 0
    yield Origin(current)
    while adjacent[current] or frontier:
        if not adjacent[current]:
            source, current = frontier.popleft()
            yield PopEdge(source, current)
        while adjacent[current]:
            neighbor = adjacent[current].pop(0)
            frontier.append((current, neighbor))
            if distance[current] + 1 < distance[neighbor]:
                distance[neighbor] = distance[current] + 1
                yield Relax(current, neighbor, distance[neighbor])
            else:
                yield Keep(current, neighbor, distance[current] + 1)
    if distance[goal] == infinity:
        yield NoRoute()
        return -1
    yield ReadOff(goal, distance[goal])
    return distance[goal]


def flat(maze: Maze, cell: Cell) -> int:
    """A cell's number: row × width + column."""
    return cell[0] * maze.shape[1] + cell[1]


def adjacency_lists(maze: Maze) -> list[list[int]]:
    """Each cell's open neighbors, in reading order."""
    height, width = maze.shape
    adjacent: list[list[int]] = [[] for _ in range(height * width)]
    for number in range(height * width):
        row, column = divmod(number, width)
        if maze.rows[row][column] == "W":
            continue
        for r, c in sorted(neighbors(maze, (row, column))):
            if maze.rows[r][c] != "W":
                adjacent[number].append(flat(maze, (r, c)))
    return adjacent


def recursive(maze: Maze) -> Run:
    """Walk every way, and go on where this way is shorter."""
    best: dict[Cell, int] = {}
    yield from CallStack(walk(maze, best, maze.start, 0))
    if maze.exit not in best:
        yield NoRoute()
        return -1
    yield ReadOff(maze.exit, best[maze.exit])
    return best[maze.exit]


def walk(maze: Maze, best: dict[Cell, int], cell: Cell, steps: int) -> Call:
    """Write steps here if that is better, and walk on."""
    row, column = cell
    height, width = maze.shape
    if not (0 <= row < height and 0 <= column < width):
        yield Bounce(cell, steps, OUTSIDE)
    elif maze.rows[row][column] == "W":
        yield Bounce(cell, steps, WALL)
    elif cell in best and best[cell] <= steps:
        yield Bounce(cell, steps, SEEN)
    else:
        best[cell] = steps
        yield Write(cell, steps)
        yield walk(maze, best, (row, column - 1), steps + 1)
        yield walk(maze, best, (row, column + 1), steps + 1)
        yield walk(maze, best, (row + 1, column), steps + 1)
        yield walk(maze, best, (row - 1, column), steps + 1)
        yield Return(cell, steps)
        return  # all four ways are tried
