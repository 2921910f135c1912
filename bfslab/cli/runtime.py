"""`bfs-lab runtime`: fetch what the My code page needs, while there is internet."""

import argparse

from bfslab.cli.console import FINE
from bfslab.cli.progress import progress_bar
from bfslab.model.words import say
from bfslab.my_code.fetching import fetch_runtime
from bfslab.my_code.runtime import cache_folder


def add_arguments(parser: argparse.ArgumentParser, language: str) -> None:
    parser.add_argument("--cdn", action="store_true", help=say(language, "cli.runtime.cdn"))


def run(arguments: argparse.Namespace, language: str) -> int:
    with progress_bar(language) as advance:
        fetch_runtime(advance, arguments.cdn)
    print(say(language, "runtime.ready", folder=cache_folder()))
    return FINE
