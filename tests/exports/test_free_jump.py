"""A free jump stays in its row of the layers, so a route has more moves than rows."""

import pytest

from bfslab.exports.drawing import Drawing, Viewing
from bfslab.exports.pen import Pen
from bfslab.exports.recording import recording_of
from bfslab.model.stops import Stop
from tests.exports.test_images import SMALL


@pytest.mark.parametrize(
    ("run", "route"),
    [
        ({"input": "3 10", "rules": {"jump-cost": "0"}}, [(0, 3), (0, 6), (1, 5), (1, 10)]),
        ({"input": "3 11", "solver": "dp"}, [(0, 3), (1, 6), (2, 12), (3, 11)]),  # 12 has no entry
    ],
)
def test_the_route_is_drawn_in_the_rows_of_its_seconds(monkeypatch, run, route):
    outlined = []
    monkeypatch.setattr(
        Pen, "outline", lambda _, spot, color, **__: color == "route" and outlined.append(spot)
    )
    recording = recording_of(Stop(problem="hide-and-seek", **run).setup)
    Drawing(recording, SMALL, Viewing(picture="layers")).at(recording.timeline.total)
    assert outlined[-4:] == route
