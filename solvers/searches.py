"""Where the searches of a trace begin. One search may have many starts, and one run many searches."""

import numpy as np

from solvers.steps import Start
from solvers.trace import Column, Trace


def beginnings(trace: Trace) -> Column:
    """The first row of each search: a Start that does not directly follow another."""
    starts = trace.where(Start)
    return starts[np.diff(starts, prepend=-2) > 1]
