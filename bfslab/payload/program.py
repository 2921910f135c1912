"""A payload with a student's program beside the right run."""

import json
from hashlib import blake2b
from typing import Any, NamedTuple

from bfslab.jobs.sizes import LIGHT_CELLS, cells_in
from bfslab.model.exercises import beyond
from bfslab.model.setup import Setup
from bfslab.model.words import explain, say
from bfslab.payload.building import Payload, on_one_scale, payload_of
from bfslab.payload.fetcher import Fetcher
from bfslab.payload.program_scene import place_in_space, printing, program_scene
from bfslab.payload.scenes import packed, plain
from bfslab.problems import scene_of
from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.report import note_on_case, notes_on
from bfslab.programs.tasks import task_for
from bfslab.programs.terminal import excerpt
from solvers.analysis.judging import could_give
from solvers.several import Cases, as_one
from solvers.space import NOWHERE
from solvers.tracing.limits import Progress
from solvers.tracing.source import Source

_LIGHT_MOVES = 3000
_MOST_TO_COPY = 20_000  # letters of an input


class PlainRun(NamedTuple):
    """A run as a job's argument, which another process can take."""

    task_name: str
    source: Source
    given: Any
    data: str = ""  # JSON; none if the program has not been run on this input

    @classmethod
    def of(cls, run: ProgramRun, puzzle: Any) -> "PlainRun":
        """On the board that is shown, which may have been edited since."""
        if not is_run_on(run, puzzle):
            return cls(run.task.name, run.source, puzzle)
        given = puzzle
        if isinstance(run.given, Cases):
            given = as_one(puzzle if at == run.case else each for at, each in enumerate(run.given))
        return cls(run.task.name, run.source, given, json.dumps(run.as_data() | {"input": ""}))

    def run(self) -> ProgramRun:
        task = task_for(self.task_name, self.source)
        if not self.data:
            return ProgramRun(task, self.given, self.source, "pass", "", "")
        return ProgramRun.from_data(task, self.source, json.loads(self.data), self.given)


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
    light = cells_in(setup.puzzle) <= LIGHT_CELLS and not (data and len(run.moves) > _LIGHT_MOVES)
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
    scene = packed(program_scene(run, right, bool(data)), ("pushes", "pops")) | {
        "id": blake2b(repr(sent).encode(), digest_size=8).hexdigest(),
        "solver": "",
        "answer": answer if isinstance(answer, int) else None,
    }
    # Beside "Prints 8", "7 moves" would look like the fault.
    wanted = {"headline": plain(printing(str(task.shown(run.expected))))} if task.can_give(puzzle) else {}
    scenes = {"scene": scene, "right": wanted}
    if not data:
        said = say(language, "program.not_run" if task.can_give(puzzle) else "program.not_for_judge")
        return {
            **scenes,
            "difference": None,
            "program": {"verdict": "", "said": said, "outputs": [], "notes": []},
        }
    return {
        **scenes,
        "difference": _difference(run, len(right.trace), language),
        "program": _told(run, language),
    }


def _difference(run: ProgramRun, right_length: int, language: str) -> dict[str, Any] | None:
    if not (found := run.difference):
        return None
    right_step = run.right.moves[found.right.row].line if found.right else right_length
    if found.right and found.right.popped is not None and found.is_wrong_step:
        right_step = run.right.moves[found.right.popped].line
    return {
        "steps": [min(right_step, right_length), found.row + 1],
        "cell": NOWHERE if found.place is None else run.puzzle.space.number(place_in_space(run, found.place)),
        "text": explain(run.sentence(found), language),
    }


def _told(run: ProgramRun, language: str) -> dict[str, Any]:
    """See `Program` in program.d.ts."""
    task, found = run.task, run.difference
    said = (
        explain(run.sentence(found), language) if found else say(language, f"program.verdict.{run.verdict}")
    )
    wanted = (
        run.wanted if run.verdict == "wrong-answer" and not (found and found.kind == "debugging") else None
    )
    notes = [say(language, f"unfollowed.{run.unfollowed}")] if run.unfollowed else []
    if not could_give(task.problem, task.exercise, run.given):
        notes.insert(0, explain(beyond(task.exercise), language))
    for cause in run.causes:
        words = {
            part: say(language, f"mistake.{task.problem.name}.{cause}.{part}") for part in ("name", "why")
        }
        notes.append(say(language, "check.cause" if run.unfollowed else "check.cause_seen", **words))
    notes += [
        explain(note, language)
        for note in (*note_on_case(run.given, run.case), *notes_on(task, run.files, run.output, wanted))
    ]
    outputs = {
        "expected": excerpt(str(task.shown(run.expected))),
        "got": excerpt(run.output) or say(language, "check.nothing"),
        "errors": excerpt(run.errors),
    }
    labelled = [(say(language, f"program.{name}"), text) for name, text in outputs.items() if text]
    told = {"verdict": run.verdict, "said": said, "outputs": labelled, "notes": notes}
    text = task.input_of(run.given).rstrip("\n")
    return told | ({"input": [say(language, "edge.input"), text]} if len(text) <= _MOST_TO_COPY else {})
