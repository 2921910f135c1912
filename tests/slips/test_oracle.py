"""The oracle of slips accepts the right programs, and catches a report that is false."""

import pytest

from tests.needs import need_program
from tests.slips.making import Slip
from tests.slips.oracle import false_statements, fault_in
from tests.slips.spying import spy_of, trace_of
from tests.slips.styles import STYLES, TOOLS
from tests.slips.trying import small_cases
from tests.slips.worlds import world_of

_MAZE = STYLES[0]
_NO_LAST_COLUMN = Slip(_MAZE, "bound", 16, _MAZE.lines[15].replace("ny >= m", "ny >= m - 1"))
_ONE_MORE = Slip(_MAZE, "output", 21, "print(dist[n - 1][m - 1] + 1)")
_A_STACK = Slip(_MAZE, "pop", 12, "    x, y = q.pop()")


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES, ids=str)
def test_a_program_with_no_slip_is_right_and_the_oracle_finds_no_fault_in_it(tmp_path, style):
    if style.language in TOOLS:
        need_program(TOOLS[style.language])
    task, spy = style.built(style.lines, tmp_path)[0], spy_of(style, style.lines, tmp_path)
    cases = small_cases(style.exercise)[: 3 if style.language in TOOLS else 12]
    traces = [trace_of(style, spy, task.input_of(given), seconds=60) for given in cases]
    assert any(trace.search for trace in traces)
    for given, trace in zip(cases, traces, strict=True):
        assert task.is_right(trace.output, task.wanted(given))
        if trace.is_whole and (world := world_of(style.exercise, task.input_of(given))):
            assert not fault_in(trace.search, world)


@pytest.mark.parametrize(
    ("slip", "said", "is_false"),
    [
        (_NO_LAST_COLUMN, {"search": "wrong"}, False),
        (_NO_LAST_COLUMN, {"search": "right"}, True),
        (_ONE_MORE, {"search": "right"}, False),
        (_ONE_MORE, {"search": "wrong"}, True),
        (_NO_LAST_COLUMN, {"text": "Your search never reaches (0,1)."}, False),
        (_NO_LAST_COLUMN, {"text": "Your search never reaches (1,0)."}, True),
        (_NO_LAST_COLUMN, {"text": "At line 16, `ny >= m - 1` was true (ny = 1, m = 2)."}, False),
        (_NO_LAST_COLUMN, {"text": "At line 16, `ny >= m - 1` was true (ny = 0, m = 2)."}, True),
        (_NO_LAST_COLUMN, {"text": "At line 16, `ny >= m - 1` was false (ny = 1, m = 2)."}, True),
        (_NO_LAST_COLUMN, {"text": "At line 18, `ny >= m - 1` was true (ny = 1, m = 2)."}, True),
        (_NO_LAST_COLUMN, {"text": "See `ny > m`."}, True),
        (_NO_LAST_COLUMN, {"lines": [22]}, True),
        (_A_STACK, {"mistakes": ["pops-from-back"]}, False),
        (_ONE_MORE, {"mistakes": ["pops-from-back"]}, True),
    ],
)
def test_the_oracle_tells_false_from_true(tmp_path, slip, said, is_false):
    told = {"input": "2 2\n11\n11\n", "expected": 3, "mistakes": [], **said}
    told["difference"] = {"search": "unknown", "lines": [], "text": "", **said}
    assert bool([*false_statements(slip, told, tmp_path)]) == is_false
