"""Wrong programs, each one replacement in a right one. `python -m tests.programs.slips` checks them all."""

import json
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

FOLDER = Path(__file__).parent
PROBLEMS = {"maze.py": "maze", "hide_and_seek.py": "hide-and-seek", "shark.py": "shark", "Main.java": "shark"}


class Slip(NamedTuple):
    file: str
    old: str
    new: str
    classic: str | None = None

    def command(self, folder):
        source = (FOLDER / self.file).read_text("utf-8")
        assert source.count(self.old) == 1
        path = Path(folder) / self.file
        path.write_text(source.replace(self.old, self.new), "utf-8")
        return ["java" if path.suffix == ".java" else sys.executable, str(path)]


SLIPS = {
    "uses a stack": Slip("maze.py", "popleft()", "pop()", "pops-from-back"),
    "moves only right and down": Slip(
        "maze.py", "(r - 1, c), (r, c + 1), (r, c - 1)", "(r, c + 1)", "right-and-down-only"
    ),
    "never moves up": Slip("maze.py", " (r - 1, c),", ""),
    "lets index -1 wrap": Slip("maze.py", "0 <= y < n and 0 <= x < n", "-1 <= y < n and -1 <= x < n"),
    "keeps distances in a byte": Slip("maze.py", "moves[r, c] + 1", "(moves[r, c] + 1) % 256"),
    "stops the line at K": Slip("hide_and_seek.py", "y < SIZE", "y <= max(n, k)", "never-past-k"),
    "checks the range last": Slip(
        "hide_and_seek.py",
        "0 <= y < SIZE and time[y] < 0",
        "time[y] < 0 and 0 <= y < SIZE",
        "visited-before-range",
    ),
    "overwrites earlier times": Slip("hide_and_seek.py", " and time[y] < 0", ""),
    "has an array one short": Slip("hide_and_seek.py", "100_001", "100_000"),
    "never steps on 0": Slip("hide_and_seek.py", "0 <= y", "0 < y"),
    "takes the first fish": Slip("shark.py", "min(food)", "food[0]", "first-fish-found"),
    "moves the 9 along": Slip(
        "shark.py",
        "    seconds, row, col = min(food)\n    sea[row][col], total, eaten = 0,",
        "    sea[row][col] = 0\n    seconds, row, col = min(food)\n    sea[row][col], total, eaten = 9,",
        "moves-the-nine",
    ),
    "stops growing at 6": Slip("shark.py", "size + 1, 0", "min(size + 1, 6), 0"),
    "takes the rightmost on a tie": Slip("shark.py", "min(food)", "min(food, key=lambda f: (*f[:2], -f[2]))"),
    "leaves the 9": Slip("Main.java", "sea[shark] = 0;", "", "leaves-the-nine"),
    "always grows after two meals": Slip("Main.java", "++eaten == size", "++eaten == 2"),
}


def measure(name, slip):
    with TemporaryDirectory() as folder:
        check = ["-c", "from bfslab.cli import main; main()", "check", PROBLEMS[slip.file], "--json"]
        began = time.monotonic()
        run = subprocess.run([sys.executable, *check, "--", *slip.command(folder)], capture_output=True)
    found = json.loads(run.stdout)
    facts = [found[key] for key in ("verdict", "cases", "input", "expected", "got", "mistakes")]
    print(slip.file, name, *map(repr, facts), f"{time.monotonic() - began:.1f} s", sep=" | ", flush=True)


if __name__ == "__main__":
    for entry in SLIPS.items():
        measure(*entry)
