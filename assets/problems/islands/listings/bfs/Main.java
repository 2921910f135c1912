import java.util.*;

// Reads N, then N rows of 1 (land) and 0 (water).
// Prints how many islands there are, then their sizes.
public class Main {
  // Up, left, right, down.
  static final int[] DOWN = {-1, 0, 0, 1};
  static final int[] RIGHT = {0, -1, 1, 0};

  static List<Integer> bfs(char[][] grid) {
    int n = grid.length;
    boolean[][] seen = new boolean[n][n];
    List<Integer> sizes = new ArrayList<>();
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < n; c++) {
        if (grid[r][c] == '0') continue;
        if (seen[r][c]) continue; // step: Known
        sizes.add(flood(grid, r, c, seen)); // step: Measure
      }
    }
    return sizes; // step: EndScan
  }

  static int flood(
      char[][] grid, int row, int column, boolean[][] seen) {
    int n = grid.length, count = 0;
    Queue<int[]> frontier = new ArrayDeque<>();
    seen[row][column] = true;
    frontier.add(new int[] {row, column}); // step: Start
    while (!frontier.isEmpty()) {
      int[] current = frontier.poll(); // step: Pop
      count++;
      for (int way = 0; way < 4; way++) {
        int r = current[0] + DOWN[way];
        int c = current[1] + RIGHT[way];
        if (r < 0 || r >= n || c < 0 || c >= n) continue;
        if (grid[r][c] == '0') continue; // step: Skip WALL
        if (seen[r][c]) continue; // step: Skip SEEN
        seen[r][c] = true;
        frontier.add(new int[] {r, c}); // step: Push
      }
    }
    return count;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    char[][] grid = new char[in.nextInt()][];
    for (int r = 0; r < grid.length; r++) {
      grid[r] = in.next().toCharArray();
    }
    List<Integer> sizes = bfs(grid);
    Collections.sort(sizes);
    System.out.println(sizes.size());
    for (int size : sizes) System.out.println(size);
  }
}
