"""The frontier's size over a run, as a line of a few hundred points however long the run is."""

from typing import Any

import numpy as np

from solvers.tracing.frontier import frontier_sizes
from solvers.tracing.trace import Trace

_STRETCHES = 150


def frontier_part(trace: Trace) -> dict[str, Any]:
    """A scene's `peak` and `sizes`. Each stretch of steps gives its least and its greatest size."""
    sizes = frontier_sizes(trace)
    length = -(-len(sizes) // _STRETCHES)
    stretches = np.pad(sizes, (0, -len(sizes) % length), "edge").reshape(-1, length)
    firsts = np.arange(0, len(sizes), length)
    rows = np.unique([*(firsts + stretches.argmin(1)), *(firsts + stretches.argmax(1)), len(sizes) - 1])
    return {
        "peak": int(sizes.max()),
        "sizes": {"x": [0, *(rows + 1).tolist()], "y": [0, *sizes[rows].tolist()]},
    }
