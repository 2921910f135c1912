"""A student's program in one HTML file: beside the right run, or beside a friend's."""

import zlib
from collections.abc import Sequence

from bfslab.exports.page import html_of, timeline_of
from bfslab.payload.any_task import any_payload, opening_step
from bfslab.payload.fetcher import Immediate
from bfslab.payload.program import PlainRun, program_payload, setup_for
from bfslab.programs.any_task.run import AnyRun
from bfslab.programs.following.program_run import ProgramRun
from solvers.reading import require_playable
from solvers.tracing.limits import Progress


def program_page(
    run: ProgramRun, language: str, step: int | str = "difference", picture: str = "", arrows: bool = False
) -> bytes:
    require_playable(run.task.problem, run.puzzle)
    payload = program_payload(setup_for(run), run, language, Immediate())
    return html_of(payload, timeline_of(payload).position(step), picture, arrows)


def any_page(
    runs: Sequence[AnyRun], language: str, step: int | str = "difference", arrows: bool = False
) -> bytes:
    payload = any_payload(runs, language)
    position = opening_step(runs) if step == "difference" else timeline_of(payload).position(step)
    return html_of(payload, position, arrows=arrows)


def program_page_job(plain: PlainRun, language: str, progress: Progress | None = None) -> bytes:
    """Compressed, since the server keeps it for a while."""
    return zlib.compress(program_page(plain.run(), language), 3)
