import java.util.*;

// Reads N, then N rows of N numbers.
// Prints the seconds until nothing is left to eat.
public class Main {
  // Up, left, right, down.
  static final int[] DOWN = {-1, 0, 0, 1};
  static final int[] RIGHT = {0, -1, 1, 0};
  static int n;
  static int[][] fish;

  static class Cell {
    int row, column, distance;

    Cell(int row, int column, int distance) {
      this.row = row;
      this.column = column;
      this.distance = distance;
    }
  }

  // Search, swim, eat and grow, while a meal is in reach.
  static int hunt(Cell shark) {
    fish[shark.row][shark.column] = 0;
    int size = 2, eaten = 0, seconds = 0;
    while (true) {
      Cell meal = nearestLayer(shark, size);
      if (meal == null) return seconds; // step: CallMother
      seconds += meal.distance;
      shark = new Cell(meal.row, meal.column, 0);
      fish[meal.row][meal.column] = 0; // step: Eat
      eaten++;
      if (eaten == size) {
        size++; // step: Grow
        eaten = 0;
      }
    }
  }

  // Finish the first layer that holds an edible fish.
  static Cell nearestLayer(Cell shark, int size) {
    List<Cell> prey = new ArrayList<>();
    boolean[][] visited = new boolean[n][n];
    Queue<Cell> frontier = new ArrayDeque<>();
    visited[shark.row][shark.column] = true;
    frontier.add(shark); // step: Start
    while (!frontier.isEmpty()) {
      int distance = frontier.peek().distance;
      if (!prey.isEmpty() && distance > prey.get(0).distance) {
        break; // the rest are farther away
      }
      Cell current = frontier.poll(); // step: Pop
      int here = fish[current.row][current.column];
      if (0 < here && here < size) prey.add(current); // step: Spot
      for (int way = 0; way < 4; way++) {
        int r = current.row + DOWN[way];
        int c = current.column + RIGHT[way];
        if (r < 0 || r >= n || c < 0 || c >= n) continue;
        if (fish[r][c] > size) continue; // step: Skip WALL
        if (visited[r][c]) continue; // step: Skip SEEN
        visited[r][c] = true;
        frontier.add(new Cell(r, c, distance + 1)); // step: Push
      }
    }
    if (prey.isEmpty()) return null;
    return Collections.min(prey, Main::topThenLeft); // step: Pick
  }

  static int topThenLeft(Cell a, Cell b) {
    if (a.row != b.row) return a.row - b.row;
    return a.column - b.column;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    fish = new int[n][n];
    Cell shark = null;
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < n; c++) {
        fish[r][c] = in.nextInt();
        if (fish[r][c] == 9) shark = new Cell(r, c, 0);
      }
    }
    System.out.println(hunt(shark));
  }
}
