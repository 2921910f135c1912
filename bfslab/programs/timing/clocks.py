"""The clock of a timed copy, in each language. COUNT and SECONDS are filled in.

A tick before each statement counts it, and charges the time since the last tick to the statement before.
At its end, or after SECONDS, the copy writes `@t STATEMENT RUNS NANOSECONDS` lines to standard error.
"""

TICK = "_bfs_lab_tick"

PYTHON = """
def _bfs_lab_clock():
    import atexit, sys
    from time import perf_counter_ns as now
    runs, times, at, last = [0] * COUNT, [0] * COUNT, 0, now()
    end = last + int(SECONDS * 1e9)
    def tick(statement):
        nonlocal at, last
        moment = now()
        if moment > end:
            raise SystemExit
        times[at] += moment - last
        runs[statement] += 1
        at, last = statement, moment
    lines = lambda: [f"\\n@t {each} {runs[each]} {times[each]}" for each in range(COUNT) if runs[each]]
    atexit.register(lambda: sys.stderr.write("".join(lines())))
    return tick
_bfs_lab_tick = _bfs_lab_clock()
"""

JAVASCRIPT = """
const _bfs_lab_tick = ((process, performance) => {
  const [runs, times] = [new Float64Array(COUNT), new Float64Array(COUNT)];
  let [at, last] = [0, performance.now()];
  const end = last + SECONDS * 1e3;
  const line = (count, each) => (count ? `\\n@t ${each} ${count} ${Math.round(times[each] * 1e6)}` : "");
  process.on("exit", () => process.stderr.write(Array.from(runs, line).join("")));
  return (statement) => {
    const moment = performance.now();
    if (moment > end) process.exit();
    times[at] += moment - last;
    runs[statement]++;
    at = statement;
    last = moment;
  };
})(globalThis.process, globalThis.performance);
"""

JAVA = """
class BfsLabClock {
    static final long[] runs = new long[COUNT], times = new long[COUNT];
    static long last = System.nanoTime(), end = last + (long) (SECONDS * 1e9);
    static int at;
    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            for (int each = 0; each < COUNT; each++)
                if (runs[each] > 0) System.err.print("\\n@t " + each + " " + runs[each] + " " + times[each]);
        }));
    }
    static void _bfs_lab_tick(int statement) {
        long moment = System.nanoTime();
        if (moment > end) System.exit(0);
        times[at] += moment - last;
        runs[statement]++;
        at = statement;
        last = moment;
    }
}
"""

CPP = """
#include <chrono>
#include <cstdio>
#include <cstdlib>
struct BfsLabClock {
    static long long now() {
        return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
    }
    long long runs[COUNT] = {}, times[COUNT] = {}, last = now(), end = last + SECONDS * 1e9;
    int at = 0;
    ~BfsLabClock() {
        for (int each = 0; each < COUNT; each++)
            if (runs[each]) std::fprintf(stderr, "\\n@t %d %lld %lld", each, runs[each], times[each]);
    }
} bfs_lab_clock;
void _bfs_lab_tick(int statement) {
    BfsLabClock& own = bfs_lab_clock;
    long long moment = own.now();
    if (moment > own.end) std::exit(0);
    own.times[own.at] += moment - own.last;
    own.runs[statement]++;
    own.at = statement;
    own.last = moment;
}
"""
