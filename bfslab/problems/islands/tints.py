"""A tint for each island, so that neighbors differ."""

from collections import defaultdict
from itertools import product

import numpy as np

from bfslab.scene.palette import TINTS
from solvers.tracing.trace import Column

_NEAR = 2  # rows and columns: islands with one cell of water between them are neighbors
_MOST_CHOSEN = 5000  # later islands take the tints in turn: on such a map each is a speck


def tints_of(shape: tuple[int, int], cells: Column, labels: Column) -> Column:
    """By label, from 0. An island's tint depends only on earlier ones, so a run's first part agrees."""
    tints = np.arange(labels.max(initial=0) + 1, dtype=np.int32) % len(TINTS)
    if len(tints) <= len(TINTS) + 1:
        return tints
    for label, earlier in sorted(_earlier_neighbors(shape, cells, labels).items()):
        taken = tints[earlier].tolist()
        tints[label] = min(np.roll(range(len(TINTS)), -label).tolist(), key=taken.count)
    return tints


def _earlier_neighbors(shape: tuple[int, int], cells: Column, labels: Column) -> dict[int, list[int]]:
    height, width = shape
    padded, chosen = np.zeros((height + 2 * _NEAR, width + 2 * _NEAR), np.int32), labels <= _MOST_CHOSEN
    own = padded[_NEAR:-_NEAR, _NEAR:-_NEAR]
    own[np.divmod(cells[chosen], width)] = labels[chosen]
    pairs = []
    for down, across in product(range(2 * _NEAR + 1), repeat=2):
        other = padded[down : down + height, across : across + width]
        meet = (other > 0) & (other < own)
        pairs.append(own[meet] * _MOST_CHOSEN + other[meet])
    earlier = defaultdict(list)
    for pair in np.unique(np.concatenate(pairs)).tolist():
        earlier[pair // _MOST_CHOSEN].append(pair % _MOST_CHOSEN)
    return earlier
