"""Two usual ways to find the fewest moves through a maze. Neither records anything."""

from collections import deque

import networkx as nx

from solvers.maze.puzzle import Maze


def plain_bfs(maze: Maze) -> int:
    """As it would be sent to a judge: a deque and a table of distances."""
    rows, goal, (height, width) = maze.rows, maze.exit, maze.shape
    distance = [[-1] * width for _ in range(height)]
    distance[maze.start[0]][maze.start[1]] = 0
    frontier = deque([maze.start])
    while frontier:
        row, column = current = frontier.popleft()
        if current == goal:
            return distance[row][column]
        for r, c in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)):
            if 0 <= r < height and 0 <= c < width and rows[r][c] != "W" and distance[r][c] < 0:
                distance[r][c] = distance[row][column] + 1
                frontier.append((r, c))
    return -1


def networkx_search(maze: Maze) -> int:
    graph = nx.grid_2d_graph(*maze.shape)
    graph.remove_nodes_from([(row, column) for row, column in graph if maze.rows[row][column] == "W"])
    return int(nx.shortest_path_length(graph, maze.start, maze.exit))
