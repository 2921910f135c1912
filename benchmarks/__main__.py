"""`python -m benchmarks [ROW ...]` prints a Markdown table. It exits with 1 if a target is missed."""

import argparse
import os
import platform
import sys
from importlib.metadata import version
from pathlib import Path

import psutil

from benchmarks import (
    big_work,
    growth,
    hall,
    maps,
    memory,
    my_code,
    playing,
    programs,
    site,
    solving,
    states,
    stepping,
    votes,
)
from benchmarks.figures import HEADER
from benchmarks.setting import NoData, Setting
from scripts.browser import NoBrowser

ROWS = {
    "steps": stepping.steps,
    "other-steps": stepping.other_steps,
    "strokes": playing.strokes,
    "big-board": playing.big_board,
    "recording": solving.recording,
    "first-picture": playing.first_picture,
    "first-map": maps.first_map,
    "big-link": big_work.big_link,
    "big-compare": big_work.big_comparison,
    "small-jobs": big_work.small_jobs,
    "hall": hall.hall,
    "vote": votes.vote,
    "my-code": my_code.press,
    "site": site.site,
    "growth": growth.growth,
    "other-growth": growth.other_growth,
    "largest": growth.largest,
    "states": states.hardest,
    "saves": programs.saves,
    "lengths": solving.lengths,
    "memory": memory.memory,
}


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python -m benchmarks",
        description="Measure BFS Lab beside its baselines.",
        epilog="rows:\n" + "\n".join(f"  {name}\n    {row.__doc__}".rstrip() for name, row in ROWS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("rows", nargs="*", metavar="ROW", help="all of them, if none is named")
    data = os.environ.get("BFS_LAB_DATA") or None
    parser.add_argument("--data", type=Path, default=data, help="the folder that holds movingai/")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--quick", action="store_true", help="a trial with few samples; targets don't count")
    length.add_argument("--long", action="store_true", help="more samples, and a longer sitting")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.rows if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]!r}; choose from {', '.join(ROWS)}")
    return arguments


def _machine() -> str:
    memory = f"{psutil.virtual_memory().total / 2**30:.0f} GiB"
    packages = ", ".join(f"{name} {version(name)}" for name in ("streamlit", "plotly"))
    system = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, {memory}"
    return f"{system}; Python {platform.python_version()}, {packages}"


def main() -> int:
    arguments, missed = _arguments(), False
    print(f"{_machine()}\n\n{HEADER}", flush=True)
    for name in arguments.rows or ROWS:
        try:
            with Setting(arguments.data, arguments.quick, arguments.long) as setting:
                for figure in ROWS[name](setting):
                    print(figure, flush=True)
                    missed |= figure.holds is False
        except (NoData, NoBrowser) as error:
            print(f"Skipped {name}: {error}", file=sys.stderr)
            if arguments.rows:
                return 2
    return int(missed and not arguments.quick)


if __name__ == "__main__":
    sys.exit(main())
