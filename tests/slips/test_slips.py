"""One-line slips in right programs: nothing false is said of one, and its line is usually named."""

import pytest

from tests.needs import need_program
from tests.slips.oracle import fault_in
from tests.slips.spying import spy_of, trace_of
from tests.slips.styles import STYLES
from tests.slips.trying import small_cases
from tests.slips.worlds import world_of

pytestmark = pytest.mark.slow
TOOLS = {"java": "javac", "cpp": "g++", "javascript": "node"}


@pytest.mark.parametrize("style", STYLES, ids=str)
def test_a_program_with_no_slip_is_right_and_the_oracle_finds_no_fault_in_it(tmp_path, style):
    if style.language in TOOLS:
        need_program(TOOLS[style.language])
    task, spy = style.built(style.lines, tmp_path)[0], spy_of(style, style.lines, tmp_path)
    cases = small_cases(style.exercise)[: 3 if style.language in TOOLS else 12]
    traces = [trace_of(style, spy, task.input_of(given)) for given in cases]
    assert any(trace.search for trace in traces)
    for given, trace in zip(cases, traces, strict=True):
        assert task.is_right(trace.output, task.wanted(given))
        if trace.is_whole and (world := world_of(style.exercise, task.input_of(given))):
            assert not fault_in(trace.search, world)
