"""States, for the tests that run on every problem."""

import re
from itertools import islice

from hypothesis import strategies as st

from solvers.states.inputs import INPUTS

BOUNDARY_ANSWERS = [-1, 3, 0, -1, -1, 0, -1]
RIGHT_AND_WRONG = {
    "changes-in-place": (1, -1),
    "marks-state-on-pop": (-1, -1),
    "leaves-dead-start": (-1, 1),
    "no-wrap": (1, 9),
    "slides-across-rows": (-1, 7),
}
DIFFERENCES = {
    "changes-in-place": (4, "never tries 02/31", "queues 02/31"),
    "marks-state-on-pop": (2, "skips d as already visited", "queues d from c"),
    "leaves-dead-start": (1, "never tries 1 from 0", "queues 1 from 0"),
    "no-wrap": (2, "queues 9 from 0", "never tries 9 from 0"),
    "slides-across-rows": (12, "never tries 23/01", "queues 23/01"),
}


def random_puzzle(random):
    return next(islice(INPUTS.random(random), random.randrange(5), None))


def puzzles():
    return st.builds(random_puzzle, st.randoms(use_true_random=True))


def is_legal(text):
    """No judge takes all four kinds, so these are the forms in docs/problems.md."""
    words, codes = r"[a-z]+ [a-z]+(\n[a-z ]+)?", r"(lock\n)?\d+(\n[\d ]+)?"
    jugs, tiles = r"(jugs\n)?\d+( \d+){1,2}\n\d+", r"(tiles\n)?\d( \d){1,2}(\n\d( \d){1,2}){1,2}"
    return any(re.fullmatch(form, text.strip()) for form in (words, codes, jugs, tiles))
