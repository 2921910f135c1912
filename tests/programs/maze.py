"""A right answer to the kata, as a function and as a program."""

import sys
from collections import deque


def path_finder(maze):
    rows = maze.split("\n")
    n = len(rows)
    moves = {(0, 0): 0}
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        if (r, c) == (n - 1, n - 1):
            return moves[r, c]
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= y < n and 0 <= x < n and rows[y][x] != "W" and (y, x) not in moves:
                moves[y, x] = moves[r, c] + 1
                queue.append((y, x))
    return False


if __name__ == "__main__":
    print(path_finder(sys.stdin.read().strip()))
