"""What the page asks of the worker: a check, or one run. See assets/my_code/types.d.ts."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from typing import Any

from bfslab.model.words import LANGUAGES, catalogue, explain
from bfslab.my_code import FILE_NAME
from bfslab.my_code.worker.interpreter import Guard, InProcess
from bfslab.my_code.worker.refusals import refusal_of
from bfslab.programs.any_task import ANY, listening
from bfslab.programs.any_task import run as any_run
from bfslab.programs.any_task import story as any_story
from bfslab.programs.checking import check
from bfslab.programs.following.follower import Follower
from bfslab.programs.following.program_run import MOST_TEXT, ProgramRun
from bfslab.programs.harness.run_python import NO_SUCH_FUNCTION
from bfslab.programs.hunt import SEED, Budget
from bfslab.programs.judge import RUNAWAYS, TIME_LIMIT, Judge
from bfslab.programs.report import notes_of, notes_on_run
from bfslab.programs.sources import well_formed
from bfslab.programs.story import described, growth_of, note_on_case, quoted, story_of
from bfslab.programs.tasks import Task, WholeProgram, task_for
from solvers.messages import InputError, Message, Reporter, message
from solvers.reading import read_at_full_size
from solvers.registry import exercises
from solvers.tracing.source import Source

_MOST_SHOWN = 4000  # letters of an output

Judgment = dict[str, Any]


def warm_up() -> None:
    """While the student is still typing, and not after their first press."""
    exercises()
    for language in LANGUAGES:
        catalogue(language)
    import_module("bfslab.programs.harness.python_ears")


def answer(request: str, guard: Guard, progress: Callable[[float, str], None]) -> str:
    job = json.loads(request)
    try:
        judgment = _answer(job, guard, lambda done, doing: progress(done, explain(doing, job["language"])))
    except InputError as error:
        judgment = _judgment(None, [message("my_code.not_run"), error.message])
    return json.dumps(judgment)


def _answer(job: dict[str, Any], guard: Guard, progress: Reporter) -> Judgment:
    source = Source(FILE_NAME, well_formed(job["source"].removeprefix("\ufeff")))
    if refusal := refusal_of(source, job["exercise"]):
        return _judgment(refusal.verdict, [refusal.headline, refusal.reason], source, [refusal.line])
    if "ended" in job:
        return _after_ending(job, source)
    if job["exercise"] == ANY:
        return _unjudged(source, job["input"], guard)
    task = task_for(job["exercise"], source)
    program = InProcess(source, task, guard)
    judge = Judge(task, program, quickest=0)
    if "input" in job:
        return _tried(judge, program, job["input"], job.get("case"))
    return _checked(judge, program, progress)


def _checked(judge: Judge, program: InProcess, progress: Reporter) -> Judgment:
    report = check(judge, SEED, Budget(), progress)
    if not (run := report.run):
        passed = [message("my_code.passed", cases=report.cases), message("my_code.no_proof")]
        return _judgment("pass", [*passed, *report.passed, *notes_of(report)])
    headline = message("my_code.failed", verdict=_verdict(run, judge), cases=report.cases)
    story = [*_story(run, judge, program)]
    notes = [*(note for note in notes_of(report) if note not in story), *story_of(run).causes]
    if report.counterexample and not report.counterexample.finished:
        notes.append(message("my_code.not_smallest"))
    return _of_run(run, [headline, *story, *notes], program)


def _tried(judge: Judge, program: InProcess, text: str, case: int | None) -> Judgment:
    run = Follower(judge).run_on(_given_in(judge.task, text), case)
    notes = [*notes_on_run(run), *note_on_case(run.given, run.case)]
    notes += [message("my_code.one_input")] * (run.verdict == "pass")
    headline = message("my_code.tried", verdict=_verdict(run, judge))
    return _of_run(run, [headline, *_story(run, judge, program), *notes], program)


def _unjudged(source: Source, text: str, guard: Guard) -> Judgment:
    """Of a task that we don't list. Only a failure that needs no judge is a verdict."""
    program = InProcess(source, WholeProgram(), guard)
    run = listening.run_on(program, any_run.checked_input(text), any_run.TIME_LIMIT)
    searches = [*any_story.searches_of(run)]
    if run.failure:
        sentences = [message(f"program.verdict.{run.failure}"), any_story.ending_of(run), *searches]
        sentences += [message("my_code.no_module")] * ("ModuleNotFoundError" in run.errors)
    else:
        sentences = [message("any.ran"), *searches, message("any.no_verdict")]
    return _judgment(
        run.failure or None,
        sentences,
        source,
        [run.line],
        hasPicture=bool(run.searches),
        input=text,
        output=_cut(run.output),
        errors=run.errors[-_MOST_SHOWN:],
        run={"source": source.text, "data": run.as_data()} if run.searches else None,
    )


def _after_ending(job: dict[str, Any], source: Source) -> Judgment:
    """Of a run that took its worker with it. Python may fail in a browser on a program that is right."""
    ending, text = job["ended"], job.get("input", job["ended"]["input"])
    why = message(f"my_code.ended.{ending['verdict']}", cause=ending["cause"])
    if ending["verdict"] == "crash" and len(text) > MOST_TEXT:
        return _judgment(
            None, [message("large.undecided"), message("large.in_browser", cause=ending["cause"])]
        )
    if ending["verdict"] == "crash":
        return _judgment(None, [message("large.undecided"), why], input=text)
    if job["exercise"] == ANY:
        return _judgment("time-out", [message("program.verdict.time-out"), why], input=text)
    task = task_for(job["exercise"], source)
    given = _given_in(task, text) if "input" in job else task.given_in(text)
    run = ProgramRun(task, given, source, "time-out", "", "", unfollowed="unclear")
    return _of_run(run, [_verdict(run), why])


def _given_in(task: Task, text: str) -> Any:
    """Raises InputError."""
    if len(text) > MOST_TEXT:
        raise InputError("my_code.input_too_long", most=MOST_TEXT)
    return read_at_full_size(task.name, text).given


def _verdict(run: ProgramRun, judge: Judge | None = None) -> Message:
    if run.verdict != "time-out":
        return message(f"program.verdict.{run.verdict}")
    return message("check.verdict.time-out", limit=judge.trial(run.given).limit if judge else TIME_LIMIT)


def _story(run: ProgramRun, judge: Judge, program: InProcess) -> Iterator[Message]:
    """What became of the run, the most useful first."""
    task = run.task
    uncalled = task.exercise.function and not task.function and not run.output and run.verdict != "crash"
    if uncalled or judge.trial(run.given).execution.status == NO_SUCH_FUNCTION:
        yield message("my_code.no_function", name=task.exercise.function)
        return
    if run.verdict == "crash" and not (run.difference and run.difference.kind == "crash"):
        yield message("finding.crash", line=run.last_line, error=run.error)
    if "ModuleNotFoundError" in run.error:
        yield message("my_code.no_module")
    story = story_of(run)
    yield from story.sentences
    if run.verdict in (*RUNAWAYS, "output-limit") and not run.size_notes.lines and story.search != "wrong":
        yield message(f"my_code.halted.{run.verdict}")
        if line := program.halted_at.get(task.input_of(run.given)):
            yield message("my_code.halted.at", line=line)
    yield from story.on_size


def _of_run(run: ProgramRun, sentences: Sequence[Message], program: InProcess | None = None) -> Judgment:
    given = run.task.input_of(run.given)
    story, is_sent = story_of(run), len(given) <= MOST_TEXT and not run.too_large
    last = replace(run, verdict="crash").last_line if "MemoryError" in run.error else 0
    halted = program.halted_at.get(given, 0) if program and run.verdict != "pass" else 0
    return _judgment(
        run.verdict,
        sentences,
        run.source,
        [*story.lines] or [last or halted],
        search=story.search,
        label={language: explain(story.label, language) if story.label else "" for language in LANGUAGES},
        hasPicture=bool(run.moves or run.raw or run.size_notes.growth),
        input=given if is_sent else "",
        large=None if is_sent else _of_large(run, given),
        expected=_cut(str(run.task.shown(run.expected))),
        output=_cut(run.output),
        errors=run.errors[-_MOST_SHOWN:],
        run={"source": run.source.text, "data": run.as_data()} if is_sent else None,
    )


def _of_large(run: ProgramRun, given: str) -> dict[str, Any]:
    """The page shows this itself, since such a run is not sent to the player."""
    about = described(given, run.size_notes)
    return {
        "input": given,
        "described": {language: explain(about, language) for language in LANGUAGES},
        "growth": {language: growth_of(run.size_notes, language) for language in LANGUAGES},
    }


def _cut(text: str) -> str:
    half = _MOST_SHOWN // 2
    return text if len(text) <= _MOST_SHOWN else f"{text[:half]}\n…\n{text[-half:]}"


def _judgment(
    verdict: str | None,
    sentences: Sequence[Message],
    source: Source | None = None,
    lines: Sequence[int | None] = (),
    **more: Any,
) -> Judgment:
    """In every language, since the page may be switched to another."""
    worded = {language: [explain(each, language) for each in sentences] for language in LANGUAGES}
    marked = [*quoted(source, filter(None, lines)).items()] if source else []
    return {"verdict": verdict, "sentences": worded, "lines": marked, **more}
