"""The tasks that a mistyped name may mean."""

import re
from difflib import get_close_matches

from solvers.registry import exercises, problems

_MOST = 3


def near_tasks(name: str, with_problems: bool = True) -> list[str]:
    """One with the same number comes alone, as for `boj2178`. A judge's name alone makes nothing near."""
    name, known = name.lower(), [*(problems() if with_problems else ()), *exercises()]
    numbers = {each: "".join(re.findall("[0-9]+", each)) for each in (name, *known)}
    if not (number := numbers[name]):
        return [each for each in known if name and name in each][:_MOST] or get_close_matches(
            name, known, _MOST
        )
    if same := [each for each in known if numbers[each] == number]:
        return same
    close = get_close_matches(number, [numbers[each] for each in known], _MOST, cutoff=0.7)
    return [each for each in known if numbers[each] in close]
