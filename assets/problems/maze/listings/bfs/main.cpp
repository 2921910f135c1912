#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// Up, left, right, down.
const int DOWN[] = {-1, 0, 0, 1};
const int RIGHT[] = {0, -1, 1, 0};

struct Cell {
  int row, column, distance;
};

// The fewest moves from corner to corner, or -1.
int bfs(const vector<string>& maze) {
  int height = maze.size(), width = maze[0].size();
  vector<vector<bool>> visited(height, vector<bool>(width));
  queue<Cell> frontier;
  visited[0][0] = true;
  frontier.push({0, 0, 0}); // step: Start
  while (!frontier.empty()) {
    auto [row, column, distance] = frontier.front();
    frontier.pop(); // step: Pop
    if (row == height - 1 && column == width - 1) {
      return distance; // step: Arrive
    }
    for (int way = 0; way < 4; way++) {
      int r = row + DOWN[way], c = column + RIGHT[way];
      if (r < 0 || r >= height) continue;
      if (c < 0 || c >= width) continue;
      if (maze[r][c] == 'W') continue; // step: Skip WALL
      if (visited[r][c]) continue; // step: Skip SEEN
      visited[r][c] = true;
      frontier.push({r, c, distance + 1}); // step: Push
    }
  }
  return -1; // step: NoRoute
}

// Reads rows of . (open) and W (wall).
int main() {
  vector<string> maze;
  for (string row; cin >> row;) maze.push_back(row);
  cout << bfs(maze) << '\n';
}
