#include <algorithm>
#include <iostream>
#include <optional>
#include <queue>
#include <vector>
using namespace std;

// Up, left, right, down.
const int DOWN[] = {-1, 0, 0, 1};
const int RIGHT[] = {0, -1, 1, 0};
int n;
vector<vector<int>> fish;

struct Cell {
  int row, column, distance;
};

bool topThenLeft(Cell a, Cell b) {
  if (a.row != b.row) return a.row < b.row;
  return a.column < b.column;
}

// Finish the first layer that holds an edible fish.
optional<Cell> nearestLayer(Cell shark, int size) {
  vector<Cell> prey;
  vector<vector<bool>> visited(n, vector<bool>(n));
  queue<Cell> frontier;
  visited[shark.row][shark.column] = true;
  frontier.push(shark); // step: Start
  while (!frontier.empty()) {
    Cell current = frontier.front();
    if (!prey.empty() && current.distance > prey[0].distance) {
      break; // the rest are farther away
    }
    frontier.pop(); // step: Pop
    int here = fish[current.row][current.column];
    if (0 < here && here < size) prey.push_back(current); // step: Spot
    for (int way = 0; way < 4; way++) {
      int r = current.row + DOWN[way];
      int c = current.column + RIGHT[way];
      if (r < 0 || r >= n || c < 0 || c >= n) continue;
      if (fish[r][c] > size) continue; // step: Skip WALL
      if (visited[r][c]) continue; // step: Skip SEEN
      visited[r][c] = true;
      frontier.push({r, c, current.distance + 1}); // step: Push
    }
  }
  if (prey.empty()) return nullopt;
  return *min_element(prey.begin(), prey.end(), topThenLeft); // step: Pick
}

// Search, swim, eat and grow, while a meal is in reach.
int hunt(Cell shark) {
  fish[shark.row][shark.column] = 0;
  int size = 2, eaten = 0, seconds = 0;
  while (true) {
    optional<Cell> meal = nearestLayer(shark, size);
    if (!meal) return seconds; // step: CallMother
    seconds += meal->distance;
    shark = {meal->row, meal->column, 0};
    fish[meal->row][meal->column] = 0; // step: Eat
    eaten++;
    if (eaten == size) {
      size++; // step: Grow
      eaten = 0;
    }
  }
}

// Reads N, then N rows of N numbers.
// Prints the seconds until nothing is left to eat.
int main() {
  cin >> n;
  fish.assign(n, vector<int>(n));
  Cell shark = {};
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      cin >> fish[r][c];
      if (fish[r][c] == 9) shark = {r, c, 0};
    }
  }
  cout << hunt(shark) << '\n';
}
