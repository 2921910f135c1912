import java.io.*;
import java.util.*;

// Reads the columns, the rows, and the grid.
// 1 is a source, 0 waits, and -1 is a gap.
// Prints the days, or -1.
public class Main {
  // Up, left, right, down.
  static final int[] DOWN = {-1, 0, 0, 1};
  static final int[] RIGHT = {0, -1, 1, 0};

  static int bfs(int[][] grid) {
    int height = grid.length, width = grid[0].length;
    // Each item is {row, column, day}.
    Queue<int[]> frontier = new ArrayDeque<>();
    for (int r = 0; r < height; r++) {
      for (int c = 0; c < width; c++) {
        if (grid[r][c] != 1) continue;
        frontier.add(new int[] {r, c, 0}); // step: Start
      }
    }
    int day = 0;
    while (!frontier.isEmpty()) {
      int[] current = frontier.poll(); // step: Pop
      day = current[2];
      for (int way = 0; way < 4; way++) {
        int r = current[0] + DOWN[way];
        int c = current[1] + RIGHT[way];
        if (r < 0 || r >= height) continue;
        if (c < 0 || c >= width) continue;
        if (grid[r][c] == -1) continue; // step: Skip WALL
        if (grid[r][c] == 1) continue; // step: Skip SEEN
        grid[r][c] = 1;
        frontier.add(new int[] {r, c, day + 1}); // step: Push
      }
    }
    for (int[] row : grid) {
      for (int cell : row) {
        if (cell == 0) { // step: Missed
          return -1; // step: NoRoute
        }
      }
    }
    return day; // step: LastDay
  }

  // A Scanner is too slow for a million numbers.
  static final StreamTokenizer IN = new StreamTokenizer(
      new BufferedReader(new InputStreamReader(System.in)));

  static int next() throws IOException {
    IN.nextToken();
    return (int) IN.nval;
  }

  public static void main(String[] args) throws IOException {
    int width = next(), height = next(); // columns first
    int[][] grid = new int[height][width];
    for (int[] row : grid) {
      for (int c = 0; c < width; c++) row[c] = next();
    }
    System.out.println(bfs(grid));
  }
}
