import java.util.*;

// Reads N and K. Prints the fewest seconds from N to K.
public class Main {
  static int bfs(int start, int target) {
    // No shortest route needs to go past this position.
    int limit = Math.max(start, target + 1);
    boolean[] visited = new boolean[limit + 1];
    // Each item is {position, seconds}.
    Queue<int[]> frontier = new ArrayDeque<>();
    visited[start] = true;
    frontier.add(new int[] {start, 0}); // step: Start
    while (!frontier.isEmpty()) {
      int[] current = frontier.poll(); // step: Pop
      int x = current[0], seconds = current[1];
      if (x == target) {
        return seconds; // step: Arrive
      }
      for (int neighbor : new int[] {x - 1, x + 1, 2 * x}) {
        if (neighbor < 0 || neighbor > limit) continue; // step: Skip OUTSIDE
        if (visited[neighbor]) continue; // step: Skip SEEN
        visited[neighbor] = true;
        frontier.add(new int[] {neighbor, seconds + 1}); // step: Push
      }
    }
    return -1; // step: NoRoute
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), k = in.nextInt();
    System.out.println(bfs(n, k));
  }
}
