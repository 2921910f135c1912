"""What is said of runs that nothing judges. All of it was seen, and none of it is a verdict on an answer."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from bfslab.programs.any_task.grids import grids_in
from bfslab.programs.any_task.run import AnyRun
from bfslab.programs.following.endings import error_in
from bfslab.programs.following.findings import brief
from solvers.messages import Message, message


def ending_of(run: AnyRun) -> Message:
    if not run.failure:
        return message("any.printed", got=brief(run.output)) if run.output.strip() else message("any.silent")
    kind = f"any.failure.{run.failure}"
    error = error_in(run.errors) if run.failure == "crash" else ""
    return message(f"{kind}_at" if run.line else kind, line=run.line, error=error and f" ({error})")


def searches_of(run: AnyRun) -> Iterator[Message]:
    """How many there are, and where they are drawn."""
    if not run.searches:
        yield why_none(run)
        return
    where = "grid" if run.grid else "layers"
    yield message(f"any.{where}" if run.is_whole else f"any.first_{where}", count=len(run.searches))


def why_none(run: AnyRun) -> Message:
    if run.is_changed:
        return message("unfollowed.changed")
    if not run.is_whole:
        return message("any.none_in_part")
    return message("any.none" if run.failure or run.output.strip() else "any.none_silent")


def notes_on(run: AnyRun) -> Iterator[Message]:
    """What one must know to read the picture."""
    if run.grid:
        yield message("any.note.as_given")
    elif run.searches and grids_in(run.input)[1]:
        yield message("any.note.several")
    if run.left_out:
        yield message("any.note.left_out", name=run.source.name, lines=[*run.left_out])


def outputs_compared(own: AnyRun, other: AnyRun) -> Iterator[Message]:
    """Line by line, as a judge would, and only if both have ended well."""
    if own.failure or other.failure:
        return
    lines = ([" ".join(line.split()) for line in run.output.strip().splitlines()] for run in (own, other))
    for number, (one, two) in enumerate(zip_longest(*lines, fillvalue=""), 1):
        if one != two:
            yield message("any.differ", line=number, own=brief(one), other=brief(two))
            return
    yield message("any.same")


def first_parting(runs: Sequence[AnyRun]) -> int | None:
    """The first search in which two programs reach different cells. A last one may be cut short."""
    if len(runs) < 2 or not runs[0].grid or runs[0].grid != runs[1].grid:
        return None
    if bool(runs[0].searches[0].function) != bool(runs[1].searches[0].function):
        return None  # a recursion may be called for cells that it then turns down
    whole = [run.searches if run.is_whole and not run.failure else run.searches[:-1] for run in runs]
    cells = (({move.place for move in search.moves} for search in each) for each in whole)
    return next((at for at, (one, other) in enumerate(zip(*cells, strict=False)) if one != other), None)


def story_of(runs: Sequence[AnyRun]) -> list[list[Message]]:
    """The sentences on each run, and then those on two together."""
    told = [[ending_of(run), *searches_of(run)] for run in runs]
    if len(runs) == 1:
        return told
    parting = first_parting(runs)
    parted = [] if parting is None else [message("any.parting", number=parting + 1)]
    return [*told, [*outputs_compared(*runs), *parted]]
