"""Every step of each solver on a tiny input, worked out from the method's description."""

from dataclasses import replace

from solvers import hide_and_seek, maze, shark
from solvers.hide_and_seek import Chase
from solvers.hide_and_seek.puzzle import JUMP, JUMP_BACK, JUMP_BACK_TWICE, WALK, Choose, Offer, Seed, WalkBack
from solvers.maze.puzzle import Bounce, Keep, Origin, PopEdge, Relax, Return, Write
from solvers.shark.puzzle import CallMother, Eat, Grow, Pass, Pick, Prefer, Spot
from solvers.steps import OUTSIDE, SEEN, WALL, Arrive, NoRoute, Pop, Push, ReadOff, Skip, Start
from tests.solvers.puzzles import maze_of, open_maze, sea_of

A, B, C, D = (0, 0), (0, 1), (1, 0), (1, 1)


def assert_steps(run, *groups):
    assert list(run) == [step for group in groups for step in group]


def test_maze_bfs():
    assert_steps(
        maze.bfs(open_maze(2)),
        [Start(A)],
        [Pop(A, 0), Push(B, 1), Push(C, 1)],
        [Pop(B, 1), Skip(A, SEEN), Push(D, 2)],
        [Pop(C, 1), Skip(A, SEEN), Skip(D, SEEN)],
        [Pop(D, 2), Arrive(D, 2)],
    )


def test_maze_bfs_on_one_cell():
    assert_steps(maze.bfs(open_maze(1)), [Start(A), Pop(A, 0), Arrive(A, 0)])


def test_maze_bfs_with_no_route():
    assert_steps(maze.bfs(maze_of(".W W.")), [Start(A), Pop(A, 0), Skip(B, WALL), Skip(C, WALL), NoRoute()])


def test_neighbors_go_up_left_right_down_unless_told_otherwise():
    middle = maze_of("... ... ...", start=(1, 1))
    assert [step.cell for step in maze.bfs(middle)][2:6] == [(0, 1), (1, 0), (1, 2), (2, 1)]
    other = replace(middle, order="RDLU")
    assert [step.cell for step in maze.bfs(other)][2:6] == [(1, 2), (2, 1), (1, 0), (0, 1)]


def test_relaxation():
    assert_steps(
        maze.relaxation(open_maze(2)),
        [Origin(0), Relax(0, 1, 1), Relax(0, 2, 1)],
        [PopEdge(0, 1), Keep(1, 0, 2), Relax(1, 3, 2)],
        [PopEdge(0, 2), Keep(2, 0, 2), Keep(2, 3, 2)],
        [PopEdge(1, 0)],
        [PopEdge(1, 3), Keep(3, 1, 3), Keep(3, 2, 3)],
        [PopEdge(2, 0), PopEdge(2, 3), PopEdge(3, 1), PopEdge(3, 2), ReadOff(3, 2)],
    )


def test_recursion_calls_left_right_down_up():
    assert_steps(
        maze.recursive(maze_of(".. W.", exit=B)),
        [Write(A, 0), Bounce((0, -1), 1, OUTSIDE)],
        [Write(B, 1), Bounce(A, 2, SEEN), Bounce((0, 2), 2, OUTSIDE)],
        [Write(D, 2), Bounce(C, 3, WALL), Bounce((1, 2), 3, OUTSIDE), Bounce((2, 1), 3, OUTSIDE)],
        [Bounce(B, 3, SEEN), Return(D, 2)],
        [Bounce((-1, 1), 2, OUTSIDE), Return(B, 1)],
        [Bounce(C, 1, WALL), Bounce((-1, 0), 1, OUTSIDE), Return(A, 0), ReadOff(B, 1)],
    )


def test_recursion_overwrites_a_longer_way():
    writes = [step for step in maze.recursive(open_maze(2)) if isinstance(step, Write)]
    assert writes == [Write(A, 0), Write(B, 1), Write(D, 2), Write(C, 3), Write(C, 1)]


def test_line_bfs():
    assert_steps(
        hide_and_seek.bfs(Chase(0, 2)),
        [Start(0)],
        [Pop(0, 0), Skip(-1, OUTSIDE), Push(1, 1), Skip(0, SEEN)],
        [Pop(1, 1), Skip(0, SEEN), Push(2, 2), Skip(2, SEEN)],
        [Pop(2, 2), Arrive(2, 2)],
    )


def test_the_table_reads_no_unfilled_entry():
    assert_steps(
        hide_and_seek.dp(Chase(0, 4)),
        [Seed(0, 0)],
        [Offer(1, 1, WALK, 0), Choose(1, 1, WALK, 0)],
        [Offer(2, 2, JUMP, 1), Offer(2, 2, WALK, 1), Choose(2, 2, WALK, 1)],
        [Offer(3, 3, WALK, 2), Offer(3, 4, JUMP_BACK, 2), Choose(3, 3, WALK, 2)],
        [Offer(4, 3, JUMP, 2), Offer(4, 4, WALK, 3), Offer(4, 6, JUMP_BACK_TWICE, 3), Choose(4, 3, JUMP, 2)],
        [ReadOff(4, 3)],
    )


def test_walking_back_needs_no_table():
    assert_steps(hide_and_seek.dp(Chase(7, 3)), [WalkBack(3, 4)])
    assert_steps(hide_and_seek.dp(Chase(3, 3)), [WalkBack(3, 0)])


def test_shark_bfs_finishes_the_layer_before_it_picks():
    assert_steps(
        shark.bfs(sea_of("91 14")),
        [Start(A), Pop(A, 0), Push(B, 1), Push(C, 1)],
        [Pop(B, 1), Spot(B, 1), Skip(A, SEEN), Skip(D, WALL)],
        [Pop(C, 1), Spot(C, 1), Skip(A, SEEN), Skip(D, WALL)],
        [Pick(B, 1), Eat(B, 1, 1)],
        [Start(B), Pop(B, 0), Push(A, 1), Skip(D, WALL)],
        [Pop(A, 1), Skip(B, SEEN), Push(C, 2)],
        [Pop(C, 2), Spot(C, 2), Skip(A, SEEN), Skip(D, WALL)],
        [Pick(C, 2), Eat(C, 2, 2), Grow(C, 3, 0)],
        [Start(C), Pop(C, 0), Push(A, 1), Skip(D, WALL)],
        [Pop(A, 1), Push(B, 2), Skip(C, SEEN)],
        [Pop(B, 2), Skip(A, SEEN), Skip(D, WALL), CallMother(C, 3)],
    )


def test_full_scan_keeps_the_best_fish_so_far():
    steps = list(shark.full_scan(replace(sea_of("91 11"), order="DRLU")))
    assert_steps(
        steps[: steps.index(Start(B))],
        [Start(A), Pop(A, 0), Push(C, 1), Push(B, 1)],
        [Pop(C, 1), Prefer(C, 1), Push(D, 2), Skip(A, SEEN)],
        [Pop(B, 1), Prefer(B, 1), Skip(D, SEEN), Skip(A, SEEN)],
        [Pop(D, 2), Pass(D, 2), Skip(C, SEEN), Skip(B, SEEN)],
        [Pick(B, 1), Eat(B, 1, 1)],
    )
