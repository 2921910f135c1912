"""Two ways to find the fewest seconds from N to K."""

from collections import deque

from solvers.hide_and_seek.puzzle import (
    JUMP,
    JUMP_BACK,
    JUMP_BACK_TWICE,
    WALK,
    Chase,
    Choose,
    Offer,
    Seed,
    Term,
    WalkBack,
)
from solvers.steps import OUTSIDE, SEEN, Arrive, NoRoute, Pop, Push, ReadOff, Run, Skip, Start


def bfs(chase: Chase) -> Run:
    """Take the position that has waited longest."""
    start, target = chase.n, chase.k
    limit = max(start, target + 1)  # no need to go farther
    visited = [False] * (limit + 1)
    visited[start] = True
    frontier = deque([(start, 0)])
    yield Start(start)
    while frontier:
        current, seconds = frontier.popleft()
        yield Pop(current, seconds)
        if current == target:
            yield Arrive(current, seconds)
            return seconds
        for neighbor in neighbors(current):
            if not 0 <= neighbor <= limit:
                yield Skip(neighbor, OUTSIDE)
            elif visited[neighbor]:
                yield Skip(neighbor, SEEN)
            else:
                visited[neighbor] = True
                frontier.append((neighbor, seconds + 1))
                yield Push(neighbor, seconds + 1)
    yield NoRoute()
    return -1


def neighbors(x: int) -> list[int]:
    """The positions that are one second away from x."""
    return [x - 1, x + 1, 2 * x]


def dp(chase: Chase) -> Run:
    """Fill t[i], the fewest seconds from N to i, in order."""
    n, k = chase.n, chase.k
    if n >= k:
        yield WalkBack(k, n - k)
        return n - k
    t = []
    for i in range(n + 1):
        t.append(n - i)
        yield Seed(i, t[i])
    for i in range(n + 1, k + 1):
        candidates = []
        for term, source, cost in terms(i):
            if source < i:  # only filled entries count
                seconds = t[source] + cost
                candidates.append((seconds, term, source))
                yield Offer(i, seconds, term, source)
        seconds, term, source = min(candidates)
        t.append(seconds)
        yield Choose(i, seconds, term, source)
    yield ReadOff(k, t[k])
    return t[k]


def terms(i: int) -> list[tuple[Term, int, int]]:
    """Each way to end at i: its move, source and seconds."""
    if i % 2 == 1:
        return [
            (WALK, i - 1, 1),
            (JUMP_BACK, (i + 1) // 2, 2),
        ]
    return [
        (JUMP, i // 2, 1),
        (WALK, i - 1, 1),
        (JUMP_BACK_TWICE, (i + 2) // 2, 3),
    ]
