"""Four ways to search a graph from its start. They share an outline, so their differences stand out."""

from collections import deque
from heapq import heappop, heappush

from solvers.graph.lists import Lists, adjacency_lists, reversed_lists
from solvers.graph.puzzle import BackTo, Enter, Finish, Graph, Root
from solvers.steps import (
    SEEN,
    AlsoStart,
    Arrive,
    Dearer,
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
from solvers.tracing.call_stack import Call, CallStack


def bfs(graph: Graph) -> Run:
    """Take the vertex that has waited longest."""
    adjacent, reached = adjacency_lists(graph), 0
    visited = {graph.start}
    frontier = deque([(graph.start, 0)])
    yield Start(graph.start)
    while frontier:
        current, distance = frontier.popleft()
        yield Pop(current, distance)
        reached += 1
        if current == graph.exit:
            yield Arrive(current, distance)
            return distance
        for neighbor, _ in adjacent[current]:
            if neighbor in visited:
                yield Skip(neighbor, SEEN)
            else:
                visited.add(neighbor)
                frontier.append((neighbor, distance + 1))
                yield Push(neighbor, distance + 1)
    if graph.exit is None:
        yield Finish(reached)
        return reached
    yield NoRoute()
    return -1


def dijkstra(graph: Graph) -> Run:
    """Take the vertex that is cheapest so far."""
    adjacent, best = adjacency_lists(graph), {graph.start: 0}
    frontier = [(0, graph.start)]
    yield Start(graph.start)
    while frontier:
        cost, current = heappop(frontier)
        if cost > best[current]:
            yield Outdated(current, cost)
            continue
        yield PopLeast(current, cost)
        if current == graph.exit:
            yield Arrive(current, cost)
            return cost
        for neighbor, weight in adjacent[current]:
            offer = cost + weight
            if neighbor in best and best[neighbor] <= offer:
                yield Dearer(neighbor, offer)
            else:
                best[neighbor] = offer
                heappush(frontier, (offer, neighbor))
                yield Push(neighbor, offer)
    if graph.exit is None:
        yield Finish(len(best))
        return len(best)
    yield NoRoute()
    return -1


def dfs(graph: Graph) -> Run:
    """Go deep first. The route need not be a shortest one."""
    adjacent = adjacency_lists(graph)
    depth = {graph.start: 0}
    yield Root(graph.start)
    yield from CallStack(visit(graph, adjacent, depth, graph.start))
    if graph.exit is None:
        yield Finish(len(depth))
        return len(depth)
    if graph.exit in depth:
        yield Arrive(graph.exit, depth[graph.exit])
        return depth[graph.exit]
    yield NoRoute()
    return -1


def visit(graph: Graph, adjacent: Lists, depth: dict[str, int], current: str) -> Call:
    """Enter each new neighbor at once, until the exit."""
    for neighbor, _ in adjacent[current]:
        if graph.exit in depth:
            return
        if neighbor in depth:
            yield Skip(neighbor, SEEN)
        else:
            depth[neighbor] = depth[current] + 1
            yield Enter(neighbor, depth[neighbor])
            yield visit(graph, adjacent, depth, neighbor)
            if graph.exit in depth:
                return
            yield BackTo(current)


def bidirectional(graph: Graph) -> Run:
    """Search from both ends at once, until they meet."""
    start, goal = graph.start, graph.exit or graph.start
    lists = {start: adjacency_lists(graph)}
    lists[goal] = reversed_lists(graph)
    side = {start: start, goal: goal}
    distance = {start: 0, goal: 0}
    frontier = deque([start])
    yield Start(start)
    if start == goal:
        yield Arrive(goal, 0)
        return 0
    frontier.append(goal)
    yield AlsoStart(goal)
    while frontier:
        current = frontier.popleft()
        yield Pop(current, distance[current])
        for neighbor, _ in lists[side[current]][current]:
            if neighbor not in side:
                side[neighbor] = side[current]
                distance[neighbor] = distance[current] + 1
                frontier.append(neighbor)
                yield Push(neighbor, distance[neighbor])
            elif side[neighbor] == side[current]:
                yield Skip(neighbor, SEEN)
            else:
                total = distance[current] + distance[neighbor]
                yield Meet(neighbor, total + 1)
                return total + 1
    yield NoRoute()
    return -1
