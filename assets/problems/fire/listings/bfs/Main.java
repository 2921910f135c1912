import java.util.*;

// Reads the rows, the columns, and the grid of # . J F.
// Prints the minutes to get out, or IMPOSSIBLE.
public class Main {
  // Up, left, right, down.
  static final int[] DOWN = {-1, 0, 0, 1};
  static final int[] RIGHT = {0, -1, 1, 0};
  static final int NEVER = Integer.MAX_VALUE;
  static int height, width;

  static int bfs(char[][] grid) {
    int[][] burns = table(), runs = table();
    search(grid, 'F', burns, table()); // step: Burned
    return search(grid, 'J', runs, burns);
  }

  // Fills in each cell's minute, from all cells of a symbol.
  // Only the runner stops at the border.
  static int search(
      char[][] grid, char who, int[][] when, int[][] burns) {
    Queue<int[]> frontier = new ArrayDeque<>();
    for (int r = 0; r < height; r++) {
      for (int c = 0; c < width; c++) {
        if (grid[r][c] != who) continue;
        when[r][c] = 0;
        frontier.add(new int[] {r, c}); // step: Start
      }
    }
    while (!frontier.isEmpty()) {
      int[] current = frontier.poll(); // step: Pop
      int row = current[0], column = current[1];
      int next = when[row][column] + 1;
      boolean border = row == 0 || row == height - 1
          || column == 0 || column == width - 1;
      if (who == 'J' && border) return next; // step: Arrive
      for (int way = 0; way < 4; way++) {
        int r = row + DOWN[way], c = column + RIGHT[way];
        if (r < 0 || r >= height) continue;
        if (c < 0 || c >= width) continue;
        if (grid[r][c] == '#') continue; // step: Skip WALL
        if (when[r][c] != NEVER) continue; // step: Skip SEEN
        if (burns[r][c] <= next) continue; // step: TooLate
        when[r][c] = next;
        frontier.add(new int[] {r, c}); // step: Push
      }
    }
    return -1; // step: NoRoute
  }

  static int[][] table() {
    int[][] minutes = new int[height][width];
    for (int[] row : minutes) Arrays.fill(row, NEVER);
    return minutes;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    height = in.nextInt();
    width = in.nextInt();
    char[][] grid = new char[height][];
    for (int r = 0; r < height; r++) {
      grid[r] = in.next().toCharArray();
    }
    int minutes = bfs(grid);
    System.out.println(minutes < 0 ? "IMPOSSIBLE" : minutes);
  }
}
