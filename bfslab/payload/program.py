"""A payload with a student's program beside the right run."""

from hashlib import blake2b
from typing import Any, NamedTuple

from bfslab.jobs.sizes import LIGHT_CELLS, cells_in
from bfslab.model.setup import Setup
from bfslab.model.words import explain, say
from bfslab.payload.building import Payload, on_one_scale, payload_of
from bfslab.payload.fetcher import Fetcher
from bfslab.payload.program_scene import LONGEST_HEADLINE, printing, program_scene
from bfslab.payload.program_steps import place_in_space, step_of
from bfslab.payload.scenes import packed, plain
from bfslab.problems import scene_of
from bfslab.programs.distances import distances_of
from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.report import notes_on_run
from bfslab.programs.story import (
    described,
    growth_of,
    is_too_long,
    keys_to_picture,
    note_on_case,
    story_of,
    why_unfollowed,
)
from bfslab.programs.tasks import task_for
from bfslab.programs.terminal import excerpt
from bfslab.scene.packing import packed_bytes
from solvers.messages import Message, message
from solvers.several import Cases, as_one
from solvers.space import NOWHERE
from solvers.tracing.limits import Progress
from solvers.tracing.source import Source

_LIGHT_MOVES = 3000


class PlainRun(NamedTuple):
    """A run as a job's argument, which another process can take."""

    task_name: str
    source: Source
    given: Any
    data: str = ""  # none if the program has not been run on this input

    @classmethod
    def of(cls, run: ProgramRun, puzzle: Any) -> "PlainRun":
        """On the board that is shown, which may have been edited since."""
        if not is_run_on(run, puzzle):
            return cls(run.task.name, run.source, puzzle)
        given = puzzle
        if isinstance(run.given, Cases):
            given = as_one(puzzle if at == run.case else each for at, each in enumerate(run.given))
        return cls(run.task.name, run.source, given, run.as_data(with_input=False))

    def run(self) -> ProgramRun:
        task = task_for(self.task_name, self.source)
        if not self.data:
            return ProgramRun(task, self.given, self.source, "pass", "", "")
        return ProgramRun.from_data(task, self.source, self.data, self.given)


def setup_for(run: ProgramRun) -> Setup:
    problem = run.task.problem
    return Setup(
        problem.name, run.puzzle, problem.default_for(run.puzzle), "", run.task.exercise.name * run.task.named
    )


def is_run_on(run: ProgramRun, puzzle: Any) -> bool:
    return run.task.can_give(puzzle) and run.task.input_of(puzzle) == run.task.input_of(run.puzzle)


def program_payload(setup: Setup, run: ProgramRun, language: str, fetcher: Fetcher) -> Payload:
    """If the run is of another board, its pane says that it is still to be made."""
    sent = PlainRun.of(run, setup.puzzle)
    source, data = sent.source, sent.data
    light = cells_in(setup.puzzle) <= LIGHT_CELLS and not (data and len(run.moves or run.raw) > _LIGHT_MOVES)
    own = fetcher.get("program", _own_part, sent, language, light=light)
    payload = payload_of(setup, language, fetcher)
    payload["subject"] += blake2b(repr((source, data)).encode(), digest_size=8).hexdigest()
    if not (own and payload["runs"]):
        return payload | {"runs": None}
    right = payload["runs"][0] | own["right"]
    brushes = [brush for brush in payload["tools"]["brushes"] if brush["for_programs"]]
    return payload | {
        "runs": on_one_scale([right, own["scene"]]),
        "tools": payload["tools"] | {"brushes": brushes},
        "palette": payload["palette"]
        | {"keys": {**payload["palette"]["keys"], "called": {"fill": "queued"}}},
        "titles": [say(language, "program.right"), source.name],
        "mistake": {
            "run": 1 if own["difference"] or run.verdict != "pass" else -1,
            "difference": own["difference"],
        },
        "program": own["program"],
    }


def _own_part(sent: PlainRun, language: str, progress: Progress | None = None) -> dict[str, Any]:
    run, data = sent.run(), sent.data
    task, puzzle = run.task, run.puzzle
    right = scene_of(task.problem.name, puzzle, task.problem.default_for(puzzle), progress)
    answer = run.answer if data else None
    counters = ("calls",) if run.recursion else ("pushes", "pops")
    scene = packed(program_scene(run, right, bool(data)), counters) | {
        "items": [move.place for move in run.raw],
        "id": blake2b(repr(sent).encode(), digest_size=8).hexdigest(),
        "solver": "",
        "answer": answer if isinstance(answer, int) else None,
    }
    # Beside "Prints 8", "7 moves" would look like the fault.
    wanted = {"headline": plain(printing(str(task.shown(run.expected))))} if task.can_give(puzzle) else {}
    return {
        "scene": scene,
        "right": wanted,
        "difference": _difference(run, len(right.trace)),
        "program": _told(run, language) if data else _not_run(run, language),
    }


def _difference(run: ProgramRun, right_length: int) -> dict[str, Any] | None:
    """With no text: the finding stands over the boards at every step."""
    if not (found := run.difference):
        return None
    return {
        "steps": [min(found.right_step or right_length, right_length), step_of(run, found.row)],
        "cell": NOWHERE if found.place is None else run.puzzle.space.number(place_in_space(run, found.place)),
        "text": "",
    }


def _not_run(run: ProgramRun, language: str) -> dict[str, Any]:
    said = say(language, "program.not_run" if run.task.can_give(run.puzzle) else "program.not_for_judge")
    texts = dict.fromkeys(("verdict", "headline", "search", "label", "input", "keys", "blank"), "")
    absent = dict.fromkeys(("distances", "growth", "longInput"))
    return {**texts, **absent, "said": said, "lines": [], "outputs": [], "notes": []}


def _told(run: ProgramRun, language: str) -> dict[str, Any]:
    """See `Program` in program.d.ts."""

    def worded(said: Message | None) -> str:
        return explain(said, language) if said else ""

    task, story = run.task, story_of(run)
    notes = [*notes_on_run(run), *story.on_size, *story.causes]
    text, distances = task.input_of(run.given), distances_of(run)
    return {
        "verdict": run.verdict,
        "headline": "" if run.verdict == "pass" else say(language, f"program.verdict.{run.verdict}"),
        "search": story.search,
        "label": worded(story.label),
        "said": " ".join(
            map(worded, [message("program.passes")] if run.verdict == "pass" else story.sentences)
        ),
        "lines": [*story.lines.items()],
        "distances": distances
        and {
            "titles": [*map(worded, distances.titles)],
            "columns": distances.columns,
            "rows": [*distances.rows.items()],
            "notes": [*map(worded, distances.notes)],
            "differ": distances.differ,
        },
        "outputs": _outputs(run, language),
        "growth": growth_of(run.size_notes, language),
        "input": "" if is_too_long(text) else text.rstrip("\n"),
        "longInput": [worded(described(text, run.size_notes)), packed_bytes(text.encode())]
        if is_too_long(text)
        else None,
        "notes": [*map(worded, notes)],
        "keys": " ".join(map(worded, [*note_on_case(run.given, run.case), *keys_to_picture(run)])),
        "blank": "" if run.raw else worded(why_unfollowed(run)),
    }


def _outputs(run: ProgramRun, language: str) -> list[tuple[str, str]]:
    answers = {"expected": excerpt(str(run.task.shown(run.expected))), "got": excerpt(run.output)}
    fit = all(len(text) <= LONGEST_HEADLINE and "\n" not in text for text in answers.values())
    outputs = ({} if fit else answers) | {"errors": excerpt(run.errors)}
    return [(say(language, f"program.{name}"), text) for name, text in outputs.items() if text]
