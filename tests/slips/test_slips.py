"""Seeded slips in right programs: nothing false is said of any, and most have their line named."""

import pytest

from tests.needs import need_program
from tests.slips.styles import TOOLS
from tests.slips.trying import failing

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("language", "seed", "count"),
    [("python", 0, 60), ("python", 1, 60), ("javascript", 0, 16), ("java", 0, 12), ("cpp", 0, 12)],
)
def test_no_statement_is_false_and_three_lines_in_four_are_named(language, seed, count):
    if language in TOOLS:
        need_program(TOOLS[language])
    tried = [*failing(language, seed, count)]
    assert len(tried) == count
    assert {str(each.slip): each.false for each in tried if each.false} == {}
    missed = [str(each.slip) for each in tried if not each.is_named]
    assert len(missed) <= count / 4, missed
