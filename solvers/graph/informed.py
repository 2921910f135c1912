"""Two searches that use the estimates. They keep the outline of `dijkstra`, and rank the queue otherwise."""

from heapq import heappop, heappush

from solvers.graph.lists import adjacency_lists
from solvers.graph.puzzle import Graph
from solvers.steps import SEEN, Aim, Arrive, Dearer, NoRoute, Outdated, PopLeast, Run, Skip, Start


def a_star(graph: Graph) -> Run:
    """Take the vertex whose cost plus estimate is least."""
    adjacent, best = adjacency_lists(graph), {graph.start: 0}
    frontier = [(graph.estimate[graph.start], graph.start, 0)]
    yield Start(graph.start)
    while frontier:
        _, current, cost = heappop(frontier)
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
                left = graph.estimate[neighbor]
                rank = offer + left
                heappush(frontier, (rank, neighbor, offer))
                yield Aim(neighbor, offer, left)
    yield NoRoute()
    return -1


def greedy(graph: Graph) -> Run:
    """Take the vertex that looks nearest to the exit."""
    adjacent, visited = adjacency_lists(graph), {graph.start}
    frontier = [(graph.estimate[graph.start], graph.start, 0)]
    yield Start(graph.start)
    while frontier:
        _, current, cost = heappop(frontier)
        yield PopLeast(current, cost)
        if current == graph.exit:
            yield Arrive(current, cost)
            return cost
        for neighbor, weight in adjacent[current]:
            offer = cost + weight
            if neighbor in visited:
                yield Skip(neighbor, SEEN)
            else:
                visited.add(neighbor)
                left = graph.estimate[neighbor]
                rank = left  # the cost so far has no say
                heappush(frontier, (rank, neighbor, offer))
                yield Aim(neighbor, offer, left)
    yield NoRoute()
    return -1
