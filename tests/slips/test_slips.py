"""Seeded slips in right programs: nothing false is said of any, and most have their line named."""

import pytest

from tests.needs import need_program
from tests.slips.styles import TOOLS
from tests.slips.trying import failing

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("counts", [{"python": 100}, {"javascript": 10, "java": 7, "cpp": 7}], ids=", ".join)
def test_no_statement_is_false_and_three_lines_in_four_are_named(counts):
    """The other languages start a process for each case, so they get fewer."""
    for language in counts.keys() & TOOLS.keys():
        need_program(TOOLS[language])
    tried = [each for language, count in counts.items() for each in failing(language, 0, count)]
    assert len(tried) == sum(counts.values())
    assert {str(each.slip): each.false for each in tried if each.false} == {}
    missed = [str(each.slip) for each in tried if not each.is_named]
    assert len(missed) <= len(tried) / 4, missed
