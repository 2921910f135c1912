"""The most entries that a run's frontier holds at once."""

import numpy as np

from bfslab.scene.step_looks import StepLooks

_CHANGES = {"push": 1, "take": -1}


def peak_of(steps: StepLooks) -> int:
    """From the effects on the list `frontier`, so that it is the longest that the player shows."""
    change, resets = np.zeros(len(steps.looks), np.int8), np.zeros(len(steps.looks), bool)
    for index, look in enumerate(steps.looks):
        for operation in (operation for operation, target, _ in look.effects if target == "frontier"):
            resets[index] |= operation == "ahead"
            change[index] = 0 if operation == "ahead" else change[index] + _CHANGES[operation[:4]]
    sizes = np.cumsum(change[steps.look], dtype=np.int32)
    firsts = np.union1d([0], np.flatnonzero(resets[steps.look]))
    before = sizes[firsts] - change[steps.look[firsts]]
    return int((np.maximum.reduceat(sizes, firsts) - before).max(initial=0))
