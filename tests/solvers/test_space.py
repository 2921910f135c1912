"""Every place has a number of its own, and a trace gives it back."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import record
from solvers.space import NOWHERE, Cells, CellsWithState, Positions, Vertices
from solvers.steps import Push

ANYWHERE = st.integers(-3, 8) | st.integers(-(10**12), 10**12)
PLACES = {
    Cells(3, 5): st.tuples(ANYWHERE, ANYWHERE),
    CellsWithState(3, 5, 4): st.tuples(ANYWHERE, ANYWHERE, st.integers(0, 3)),
    Positions(): ANYWHERE,
    Vertices(("s", "r", "0", "-1", "서울")): st.sampled_from(["s", "r", "0", "-1", "서울"]),
}


@pytest.mark.parametrize("space", PLACES, ids=lambda space: space.kind)
@given(st.data())
def test_a_trace_gives_its_places_back(space, data):
    places = data.draw(st.lists(PLACES[space], min_size=1, max_size=8))
    trace = record((Push(place, 1) for place in places), space)
    assert NOWHERE not in trace.cell
    assert [space.name(number) for number in trace.cell] == places


def test_places_inside_are_numbered_in_the_order_in_which_they_are_drawn():
    assert [Cells(2, 2).place(number) for number in range(4)] == [(0, 0), (0, 1), (1, 0), (1, 1)]
    assert [CellsWithState(1, 2, 2).place(number) for number in (1, 2)] == [(0, 1, 0), (0, 0, 1)]


def test_a_state_that_the_space_lacks_is_refused():
    with pytest.raises(ValueError, match="none of the 2 states"):
        CellsWithState(1, 1, 2).number((0, 0, 2))


def test_problems_read_and_run_without_numpy():
    script = """
import sys
sys.modules["numpy"] = None
from solvers.analysis.breaking import breaks
from solvers.analysis.counterexamples import example_of
from solvers.registry import problems
mistakes = [(problem, name) for problem in problems().values() for name in problem.mistakes]
print(all(breaks(problem, name, example_of(problem, name)) for problem, name in mistakes))
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True)
    assert run.stdout.strip() == b"True", run.stderr.decode()
