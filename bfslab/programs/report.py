"""What a check found, for people and as JSON."""

import json
import re
import signal
from collections.abc import Iterator, Sequence
from contextlib import suppress
from tempfile import NamedTemporaryFile
from textwrap import indent
from typing import Any

from bfslab.model.exercises import beyond
from bfslab.model.links import link
from bfslab.model.words import explain, say
from bfslab.programs.causes import in_order
from bfslab.programs.checking import Report
from bfslab.programs.distances import distances_of
from bfslab.programs.following.program_run import SLIPS, ProgramRun
from bfslab.programs.judge import Trial
from bfslab.programs.size_notes import SizeNotes
from bfslab.programs.story import (
    cause_of,
    described,
    growth_of,
    is_too_long,
    note_on_case,
    story_of,
    why_unfollowed,
)
from bfslab.programs.tasks import Task
from bfslab.programs.terminal import excerpt, shown_names
from bfslab.programs.text_tables import distances_as_text, growth_as_text
from solvers.analysis.judging import NO_ANSWER, Output, Wanted, could_give
from solvers.exercise import Exercise
from solvers.messages import Message, message
from solvers.several import puzzles_in


def followed_as_json(run: ProgramRun, language: str) -> dict[str, Any]:
    found = run.difference
    told = found and {
        "cell": found.place,
        "line": run.line_of(found) or None,
        "text": explain(found.said, language),
        "search": run.search,
        "lines": [*run.lines],
    }
    return {"watched": not run.unfollowed, "difference": told}


def run_as_json(run: ProgramRun, language: str) -> dict[str, Any]:
    pops = 0 if run.unfollowed else len(run.tree.pops)
    work = {} if run.unfollowed else {"pushes": len(run.moves) - pops, "pops": pops}
    printed = {"output": run.output.strip(), "verdict": run.verdict}
    return {"answer": run.answer, "work": work, **printed, **followed_as_json(run, language)}


def notes_on(
    task: Task, files: Sequence[str], output: str, wanted: Wanted | None, is_after_debugging: bool = False
) -> Iterator[Message]:
    """On the form of a program and of its answer. With nothing wanted, the answer was right."""
    if files:
        yield message("check.note.files", files=[*files])
    if wanted is None:
        return
    answer = task.answer_in(output, wanted.output)
    if is_after_debugging:
        yield message("finding.debugging")
    elif task.no_route and answer == "-1":
        yield message("check.note.no_route", wanted=task.no_route)
    elif task.exercise.flaw:
        if (flaw := wanted.flaw_in(answer)) and flaw != NO_ANSWER:
            yield flaw
        yield message("check.note.any", output=message(f"exercise.{task.exercise.name}.output"))
    elif not (answer and isinstance(answer, str)) or _has_the_form_of(answer, wanted.output, task.exercise):
        return
    elif task.named:
        yield message("check.format", output=message(f"exercise.{task.exercise.name}.output"))
    elif task.exercise.one_number:
        yield message("check.one_number")


def _has_the_form_of(answer: Output, expected: Output, exercise: Exercise[Any]) -> bool:
    """Numbers where several are wanted, a word of the judge's, or JSON, are wrong in no other way."""
    if exercise.gives_json:
        with suppress(ValueError, RecursionError):
            return type(json.loads(str(answer))) is type(json.loads(str(expected)))
    words, is_several = str(answer).split(), len(str(expected).split()) > 1
    return (is_several or answer in exercise.says) and all(
        each.removeprefix("-").isdecimal() or each in exercise.says for each in words
    )


def notes_on_run(run: ProgramRun) -> Iterator[Message]:
    """Those that its story doesn't have, for an input that a person may have made."""
    task, is_wrong = run.task, run.verdict == "wrong-answer" and not run.is_after_debugging
    if not could_give(task.problem, task.exercise, run.given):
        yield beyond(task.exercise)
    yield from notes_on(task, run.files, run.output, run.wanted if is_wrong else None)


def notes_of(report: Report) -> list[Message]:
    trial = report.counterexample and report.counterexample.trial
    output, wanted = (
        (trial.execution.output, trial.wanted) if trial and trial.verdict == "wrong-answer" else ("", None)
    )
    files = shown_names([name for each in report.judge.trials.values() for name in each.execution.files])
    on_case = note_on_case(trial.given, report.case) if trial else []
    return [*notes_on(report.judge.task, files, output, wanted, report.is_after_debugging), *on_case]


def as_json(report: Report, base_url: str, language: str) -> dict[str, Any]:
    task = report.judge.task
    result = {"version": 1, "verdict": "pass", "cases": report.cases, "seed": report.seed}
    result |= {"exercise": task.exercise.name} if task.named else {}
    result |= {"notes": [explain(note, language) for note in notes]} if (notes := notes_of(report)) else {}
    if report.counterexample is None:
        result["full_size"] = [explain(note, language) for note in report.passed]
        return result | {"input": None, "expected": None, "got": None, "mistakes": [], "link": None}
    trial = report.counterexample.trial
    return result | {
        "verdict": trial.verdict,
        "input": task.input_of(trial.given),
        "expected": task.shown(trial.wanted.output),
        "got": trial.answer if isinstance(trial.answer, int) else excerpt(trial.execution.output) or None,
        "mistakes": [cause.mistake for cause in report.causes],
        "link": _link(report, trial, base_url, language),
        "stderr": excerpt(trial.execution.errors),
        **_size_as_json(report.size_notes, language),
        "fully_shrunk": report.counterexample.finished,
        **(followed_as_json(report.run, language) if report.run else {}),
    }


def _size_as_json(notes: SizeNotes, language: str) -> dict[str, Any]:
    growth = [
        {
            "size": explain(label, language),
            "seconds": round(own, 3),
            "ours": round(ours, 3),
            "stopped": stopped,
        }
        for label, own, ours, stopped in notes.growth
    ]
    told = {"size_notes": [explain(each, language) for each in notes.sentences], "growth": growth}
    return {name: value for name, value in told.items() if value}


def verdict_of(report: Report) -> Message:
    if report.counterexample is None:
        return message("check.all_passed", cases=report.cases)
    trial, limit = report.counterexample.trial, f"{report.counterexample.trial.limit:g}"
    words = "check" if trial.verdict in ("crash", "time-out") else "program"  # the first have more to say
    verdict = message(f"{words}.verdict.{trial.verdict}", limit=limit, status=_status(trial))
    return message("check.failed", verdict=verdict, cases=report.cases, seed=report.seed)


def as_paragraphs(report: Report, base_url: str, language: str) -> Iterator[str]:
    def worded(key: str, **values: Any) -> str:
        return say(language, f"check.{key}", **values)

    if report.counterexample is None:
        yield worded("passed", cases=report.cases, seed=report.seed)
        yield from (explain(note, language) for note in (*report.passed, *notes_of(report)))
        return
    trial, task = report.counterexample.trial, report.judge.task
    if not task.named and (
        others := [each.name for each in task.problem.exercises if each is not task.exercise]
    ):
        yield worded("taken_as", taken=task.exercise.name, known=others)
    yield explain(verdict_of(report), language)
    text = task.input_of(trial.given)
    if is_too_long(text):
        about = described(text, report.size_notes)
        yield say(language, "program.input_in_file", described=about, file=_saved(text))
    else:
        # The input is not indented, so that it can be copied as it stands.
        yield f"{worded('input' if report.counterexample.finished else 'input_so_far')}\n{text.rstrip()}"
    got = excerpt(trial.execution.output.strip()) or worded("nothing")
    expected = str(task.shown(trial.wanted.output))
    expected = excerpt(expected) if is_too_long(expected) else expected
    yield worded("answers", expected=_under_label(expected), got=_under_label(got))
    told_below = story_of(report.run).sentences if report.run else []
    yield from (explain(note, language) for note in notes_of(report) if note not in told_below)
    if errors := excerpt(trial.execution.errors):
        yield f"{worded('errors')}\n{indent(errors, '  ')}"
    if run := report.run:
        yield from followed_as_paragraphs(run, language)
    if growth := growth_of(report.size_notes, language):
        yield growth_as_text(growth)
    if on_size := story_of(run).on_size if run else report.size_notes.sentences:
        yield "\n".join(explain(each, language) for each in on_size)
    for cause in report.causes:
        yield explain(cause_of(task.problem.name, cause.mistake, bool(run and run.moves)), language)
    if not (report.causes or report.size_notes.sentences or (run and run.difference)):
        yield worded("never_works" if report.never_works else "no_cause")
    if not is_too_long(text) and (address := _link(report, trial, base_url, language)):
        yield worded("link", address=address)


def followed_as_paragraphs(run: ProgramRun, language: str) -> Iterator[str]:
    story = story_of(run)
    if story.sentences:
        said = [explain(each, language) for each in (story.label, *story.sentences) if each]
        if run.third_number and re.search(r"\((-?\d+,){2}\d+\)", " ".join(said)):
            said.append(explain(run.third_number, language))
        lines = enumerate(story.lines.items())
        quoted = [f"{' ' if rank else '>'}{line:>4} | {text}" for rank, (line, text) in lines]
        yield "\n".join([*said, *quoted])
    if (distances := distances_of(run)) and distances.differ and story.sentences:
        yield distances_as_text(distances, language)
    if (why := why_unfollowed(run)) and not run.size_notes.lines:
        yield explain(why, language)


def _saved(text: str) -> str:
    """Among the system's temporary files, where it replaces nothing of the student's."""
    with NamedTemporaryFile(prefix="bfs-lab-input-", suffix=".txt", delete=False) as file:
        file.write(text.encode())
    return file.name


def _under_label(text: str) -> str:
    return indent(text, " " * 10).lstrip()


def _status(trial: Trial) -> str:
    """A negative status is the signal that ended the program, such as SIGSEGV."""
    names = {-number: number.name for number in signal.Signals}
    return names.get(trial.execution.status, str(trial.execution.status))


def _link(report: Report, trial: Trial, base_url: str, language: str) -> str | None:
    task = report.judge.task
    problem, exercise = task.problem, task.exercise.name if task.named else None
    puzzle = puzzles_in(trial.given)[report.case]
    if problem.too_large(puzzle):
        return None
    if not report.causes or report.causes[0].mistake in SLIPS:
        return link(base_url, problem, puzzle, exercise=exercise, lang=language)
    cause = report.causes[0]
    puzzle, solver = in_order(puzzle, cause), problem.mistakes[cause.mistake].solver
    shown = {"solver": solver, "compare": cause.mistake, "step": "difference", "likely": 1, "lang": language}
    return link(base_url, problem, puzzle, exercise=exercise, **shown)
