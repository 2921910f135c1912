"""A progress bar on standard error, where a person is watching. It is wiped at the end."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tqdm import tqdm

from bfslab.model.words import explain
from solvers.messages import Message, Reporter, message


@contextmanager
def progress_bar(language: str) -> Iterator[Reporter]:
    with tqdm(total=1, disable=None, leave=False, bar_format="[{bar:20}] {desc}") as bar:

        def advance(fraction: float, doing: Message) -> None:
            bar.n = min(fraction, 1)
            bar.set_description_str(explain(doing, language))

        yield advance


@contextmanager
def percent_bar(language: str) -> Iterator[Callable[[int], None]]:
    """For the making of a file."""
    with progress_bar(language) as advance:
        yield lambda percent: advance(percent / 100, message("share.making", count=percent))
