"""`python -m tests.slips` prints the slips whose line is not named, each false statement, and the shares."""

import argparse
import re
import time
from collections import defaultdict
from pathlib import Path
from textwrap import indent

from tests.slips.styles import SUFFIXES
from tests.slips.trying import failing

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("languages", nargs="*", default=["python"], help=", ".join(SUFFIXES))
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--count", type=int, default=48, help="failing slips in each language")
parser.add_argument("--only", default="", help="a pattern for a slip's heading, such as 'recursion.*line 8:'")
parser.add_argument("--all", action="store_true", help="print the slips whose line is named too")
parser.add_argument("--reports", action="store_true", help="print whole reports")
parser.add_argument("--save", type=Path, help="a folder for the programs that are printed")
asked = parser.parse_args()


def heading(slip):
    return f"[{slip.kind}] {slip}"


def show(each, name):
    found = each.told.get("difference") or {}
    print(f"{'FALSE' if each.false else 'named' if each.is_named else 'MISS'} {heading(each.slip)}")
    facts = [each.told["verdict"], repr(each.told["input"])[:100], found.get("search"), found.get("lines")]
    brief = f"{' | '.join(map(str, [*facts, *each.told['mistakes']]))}\n{found.get('text')}"
    print(
        indent("\n".join([each.report if asked.reports else brief, *(f"!! {f}" for f in each.false)]), "    ")
    )
    if asked.save:
        asked.save.mkdir(exist_ok=True)
        (asked.save / name).write_text("\n".join(each.slip.lines) + "\n", "utf-8")
        print(f"    {asked.save / name}")


groups = defaultdict(list)
for language in asked.languages:
    began = time.monotonic()
    slips = failing(language, asked.seed, asked.count, lambda slip: re.search(asked.only, heading(slip)))
    for number, each in enumerate(slips):
        if asked.all or each.false or not each.is_named:
            show(each, f"slip{number}{SUFFIXES[language]}")
        for group in (f"1 {language}", f"2 {each.slip.kind}", f"3 {each.told['verdict']}", "4 all"):
            groups[group].append(each)
    print(f"{language} took {time.monotonic() - began:.0f} s", flush=True)
print(f"\n{'':14}slips  named  false")
for group, members in sorted(groups.items()):
    named, false = sum(each.is_named for each in members), sum(bool(each.false) for each in members)
    print(f"{group[2:]:14}{len(members):5}  {named / len(members):5.0%}  {false:5}")
