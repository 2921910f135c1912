import java.util.*;

// Reads rows of . (open) and W (wall).
public class Main {
  // Up, left, right, down.
  static final int[] DOWN = {-1, 0, 0, 1};
  static final int[] RIGHT = {0, -1, 1, 0};

  // The fewest moves from corner to corner, or -1.
  static int bfs(char[][] maze) {
    int height = maze.length, width = maze[0].length;
    boolean[][] visited = new boolean[height][width];
    // Each item is {row, column, distance}.
    Queue<int[]> frontier = new ArrayDeque<>();
    visited[0][0] = true;
    frontier.add(new int[] {0, 0, 0}); // step: Start
    while (!frontier.isEmpty()) {
      int[] current = frontier.poll(); // step: Pop
      int row = current[0], column = current[1];
      int distance = current[2];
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
        frontier.add(new int[] {r, c, distance + 1}); // step: Push
      }
    }
    return -1; // step: NoRoute
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    List<char[]> rows = new ArrayList<>();
    while (in.hasNext()) rows.add(in.next().toCharArray());
    System.out.println(bfs(rows.toArray(new char[0][])));
  }
}
