"""A run as a browser sends it. The student's code may have forged it, so it is checked and bounded."""

import json

from bfslab.my_code import FILE_NAME
from bfslab.programs.any_task import ANY
from bfslab.programs.any_task.run import AnyRun
from bfslab.programs.following.program_run import MOST_TEXT, ProgramRun
from bfslab.programs.sources import well_formed
from bfslab.programs.tasks import task_for
from solvers.messages import InputError
from solvers.tracing.source import Source

MOST_SENT = 4 << 20  # letters of JSON


def run_in(sent: object, exercise: str) -> ProgramRun | AnyRun:
    """Its source is only ever text to show. Raises InputError."""
    try:
        if not (isinstance(sent, str) and len(sent) <= MOST_SENT):
            raise ValueError("it is no text, or too long")
        parts = json.loads(sent)
        if not (isinstance(text := parts["source"], str) and len(text) <= MOST_TEXT):
            raise ValueError("its source is no text, or too long")
        source = Source(FILE_NAME, well_formed(text))
        if exercise == ANY:
            return AnyRun.from_data(source, parts["data"])
        return ProgramRun.from_data(task_for(exercise, source), source, parts["data"])
    except (ValueError, TypeError, LookupError, RecursionError):
        raise InputError("my_code.bad_run") from None
