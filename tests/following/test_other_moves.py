"""The follower knows a problem only by its search, so other moves need no code of their own."""

from dataclasses import replace

import pytest

from bfslab.model.words import explain
from bfslab.programs.following.concluding import finding_of
from solvers import read
from tests.following.styles import follower_of

KNIGHT = """\
from collections import deque
n, m = map(int, input().split())
a = [input() for _ in range(n)]
dx = [-2, -1, 1, 2, 2, 1, -1, -2]
dy = [1, 2, 2, 1, -1, -2, -2, -1]
d = [[0] * m for _ in range(n)]
d[0][0] = 1
q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    for i in range(8):
        nx, ny = x + dx[i], y + dy[i]
        if 0 <= nx < n and 0 <= ny < m and a[nx][ny] == "1" and not d[nx][ny]:
            d[nx][ny] = d[x][y] + 1
            q.append((nx, ny))
print(d[-1][-1] or -1)
"""


def knight_run(folder, source, board):
    """Baekjoon 2178's format, for a knight."""
    (file := folder / "knight.py").write_text(source)
    follower = follower_of("baekjoon-2178", file)
    task = follower.task
    follower.task = follower.judge.task = replace(
        task, exercise=replace(task.exercise, rules={"moves": "knight"})
    )
    run = follower.run_on(maze := read("maze", board, moves="knight").puzzle)
    return run, follower.inquiry_on(maze)[0]


def test_a_textbook_knight_is_followed(tmp_path):
    run, inquiry = knight_run(tmp_path, KNIGHT, ".....\n.W...\n.....\n.....")
    assert (run.verdict, run.unfollowed, inquiry.witness) == ("pass", "", None)
    theirs, ours = ({each.place: each.distance for each in tree.entries} for tree in (run.tree, run.right))
    assert theirs[3, 4] == 3
    assert ours.items() <= theirs.items()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "[1, 2, 2, 1,",
            "[1, 2, 2, 2,",
            "At line 15 your search goes from (0,0) to (2,2), and no move",
        ),
        (' and a[nx][ny] == "1"', "", "At line 15 your search goes from (0,0) into (1,2), which no search"),
    ],
)
def test_a_knights_slip_is_found(tmp_path, old, new, said):
    run, inquiry = knight_run(tmp_path, KNIGHT.replace(old, new), "....\n..W.\n....\n....\n....")
    assert explain(finding_of(inquiry, run).said).startswith(said)
