"""What the commands that run a student's program share."""

import argparse
import math
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bfslab.model.words import explain, say
from bfslab.programs.any_task.run import AnyRun
from bfslab.programs.any_task.story import story_of
from bfslab.programs.building import from_file
from bfslab.programs.checking import check
from bfslab.programs.following.follower import Follower
from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.hunt import SEED, Budget
from bfslab.programs.judge import TIME_LIMIT, Judge
from bfslab.programs.terminal import printable
from solvers.messages import InputError


def add_against_option(parser: argparse.ArgumentParser, language: str) -> None:
    parser.add_argument("--against", metavar="SOURCE", type=Path, help=say(language, "cli.any.against"))


def refuse_options_of_any(arguments: argparse.Namespace) -> None:
    if flag := next((flag for flag in ("input", "against") if getattr(arguments, flag, None)), None):
        raise InputError("any.error.only_any", flag=f"--{flag}", name=arguments.problem[:40])


def told_of(runs: Sequence[AnyRun], language: str) -> str:
    names = [*(f"{run.source.name}: " for run in runs), ""]
    lines = (
        name + " ".join(explain(each, language) for each in said)
        for name, said in zip(names, story_of(runs), strict=False)
    )
    return printable("\n".join(filter(None, lines)))


def add_checking_options(parser: argparse.ArgumentParser, language: str) -> None:
    def option(name: str, metavar: str, kind: Callable[[str], object], default: object = None) -> None:
        words = say(language, f"cli.check.{name}", default=default, least=TIME_LIMIT)
        parser.add_argument(f"--{name}", metavar=metavar, type=kind, default=default, help=words)

    option("seconds", "S", _positive(float, language), Budget.seconds)
    option("cases", "N", _positive(int, language))
    option("time-limit", "S", _positive(float, language))
    option("seed", "S", int, SEED)


@contextmanager
def build_folder() -> Iterator[Path]:
    with _ending_tidily(), TemporaryDirectory(prefix="bfs-lab-", ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def refuse_solvers(arguments: argparse.Namespace) -> None:
    for flag in ("solver", "compare", "predict"):
        if getattr(arguments, flag, None):
            raise InputError("check.error.program_alone", flag=f"--{flag}")


def program_run(arguments: argparse.Namespace, read: Callable[[], Any]) -> ProgramRun:
    """`--program` on the input that is read, or if that is None, on the smallest that it fails."""
    refuse_solvers(arguments)
    with build_folder() as folder:
        task, program = from_file(arguments.problem, Path(arguments.program), folder)
        if (given := read()) is None:
            report = check(Judge(task, program), SEED, Budget(), lambda *_: None)
            return report.run or report.follower.run_on(task.sample)
        if not task.can_give(given):
            known = [exercise.name for exercise in task.problem.exercises]
            raise InputError("check.error.cannot_give", name=task.exercise.name, known=known)
        return Follower(Judge(task, program)).run_on(given)


def _positive(kind: type[int] | type[float], language: str) -> Callable[[str], float]:
    def parsed(text: str) -> float:
        with suppress(ValueError):
            if 0 < kind(text) < math.inf:
                return kind(text)
        raise argparse.ArgumentTypeError(say(language, f"check.error.positive_{kind.__name__}", given=text))

    return parsed


@contextmanager
def _ending_tidily() -> Iterator[None]:
    """Take a closed terminal or a `kill` as Ctrl-C, or a hung program would outlive the check."""
    names = ("SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    fatal = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
