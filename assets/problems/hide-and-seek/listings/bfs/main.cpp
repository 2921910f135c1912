#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

int bfs(int start, int target) {
  // No shortest route needs to go past this position.
  int limit = max(start, target + 1);
  vector<bool> visited(limit + 1);
  // Each item is {position, seconds}.
  queue<pair<int, int>> frontier;
  visited[start] = true;
  frontier.push({start, 0}); // step: Start
  while (!frontier.empty()) {
    auto [x, seconds] = frontier.front();
    frontier.pop(); // step: Pop
    if (x == target) {
      return seconds; // step: Arrive
    }
    for (int neighbor : {x - 1, x + 1, 2 * x}) {
      if (neighbor < 0 || neighbor > limit) continue; // step: Skip OUTSIDE
      if (visited[neighbor]) continue; // step: Skip SEEN
      visited[neighbor] = true;
      frontier.push({neighbor, seconds + 1}); // step: Push
    }
  }
  return -1; // step: NoRoute
}

// Reads N and K. Prints the fewest seconds from N to K.
int main() {
  int n, k;
  cin >> n >> k;
  cout << bfs(n, k) << '\n';
}
