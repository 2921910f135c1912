"""How a command ends, and what it says on the side."""

import sys

FINE, COUNTEREXAMPLE, BAD_INPUT, STEP_LIMIT_REACHED = range(4)  # exit statuses


def print_note(sentence: str) -> None:
    """For the person, apart from the output that a program may read."""
    if sys.stderr:
        print(sentence, file=sys.stderr)
