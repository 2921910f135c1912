"""The 8-puzzle as it would be sent to a judge. It reads standard input, and prints the fewest moves."""

import sys
from collections import deque


def fewest_moves(start: str) -> int:
    distance, frontier = {start: 0}, deque([start])
    while frontier:
        board = frontier.popleft()
        if board == "123456780":
            return distance[board]
        blank = board.index("0")
        row, column = divmod(blank, 3)
        for r, c in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)):
            if 0 <= r < 3 and 0 <= c < 3:
                tiles = list(board)
                tiles[blank], tiles[3 * r + c] = tiles[3 * r + c], "0"
                if (other := "".join(tiles)) not in distance:
                    distance[other] = distance[board] + 1
                    frontier.append(other)
    return -1


if __name__ == "__main__":
    print(fewest_moves("".join(sys.stdin.read().split())))
