// A right answer to Baekjoon 16236.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), shark = 0;
        int[] sea = new int[n * n];
        for (int i = 0; i < n * n; i++) {
            sea[i] = in.nextInt();
            if (sea[i] == 9) shark = i;
        }
        sea[shark] = 0;
        int size = 2, eaten = 0, total = 0;
        while (true) {
            int[] swim = distances(sea, n, shark, size);
            int best = -1;
            for (int i = 0; i < n * n; i++) {
                boolean edible = swim[i] >= 0 && sea[i] > 0 && sea[i] < size;
                if (edible && (best < 0 || swim[i] < swim[best])) best = i;
            }
            if (best < 0) break;
            total += swim[best];
            sea[best] = 0;
            shark = best;
            if (++eaten == size) {
                size++;
                eaten = 0;
            }
        }
        System.out.println(total);
    }

    static int[] distances(int[] sea, int n, int from, int size) {
        int[] swim = new int[n * n];
        Arrays.fill(swim, -1);
        swim[from] = 0;
        Queue<Integer> queue = new ArrayDeque<>(List.of(from));
        while (!queue.isEmpty()) {
            int at = queue.poll();
            for (int[] way : new int[][] {{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
                int r = at / n + way[0], c = at % n + way[1], next = r * n + c;
                if (r < 0 || c < 0 || r >= n || c >= n || swim[next] >= 0 || sea[next] > size) continue;
                swim[next] = swim[at] + 1;
                queue.add(next);
            }
        }
        return swim;
    }
}
