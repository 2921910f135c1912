"""The `bfs-lab` command.

Each command is a module here with `add_arguments(parser, language)` and `run(arguments, language)`,
and the catalogue key `cli.<command>.help`. Whatever follows `--` is `arguments.command`.
Its `EXAMPLE`, if it has one, ends its help. Only the chosen command's module is loaded.
"""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from bfslab.cli.console import BAD_INPUT, FINE, print_note
from bfslab.cli.hints import explain_for_terminal
from bfslab.cli.parser import Parser
from bfslab.cli.version import version
from bfslab.model.words import LANGUAGES, say, system_language
from bfslab.programs.system_errors import as_input_error
from solvers.messages import InputError

# The first is the default.
_COMMANDS = ("serve", "solve", "check", "watch", "tests", "export", "lesson", "worksheet", "site", "runtime")
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


def main(argv: Sequence[str] | None = None, launcher: str = "bfs-lab") -> int:
    """Run a command and return its exit status. `launcher` is what the user types to start BFS Lab."""
    _tolerate_any_console()
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        return _run(words, launcher)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _drop_unwritten_output()
        return _PIPE_CLOSED


def _run(words: list[str], launcher: str) -> int:
    split = words.index("--") if "--" in words else len(words)
    language = system_language()
    try:
        try:
            chosen, own = _language_parser(launcher, language).parse_known_args(words[:split])
            language = chosen.lang
            return _run_command(own, words[split + 1 :], launcher, language)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except SystemExit as stop:  # argparse, after help or a usage error
        return int(stop.code or 0)
    except InputError as error:
        problem = error
    except BrokenPipeError:
        raise
    except OSError as error:
        _drop_unwritten_output()
        problem = as_input_error(error)
    with suppress(OSError):  # standard error may be on the same full disk
        print_note(explain_for_terminal(problem, language))
    return BAD_INPUT


def _run_command(words: list[str], after_dashes: list[str], launcher: str, language: str) -> int:
    if "--version" in words:
        print("BFS Lab", version())
        return FINE
    name, own = _command_in(words, launcher, language)
    command = import_module(f"{__name__}.{name}")
    parser = _parser(f"{launcher} {name}", f"cli.{name}.help", language)
    if example := getattr(command, "EXAMPLE", ""):
        parser.epilog = say(language, "cli.example", command=f"{parser.prog} {example}")
    command.add_arguments(parser, language)
    arguments = parser.parse_intermixed_args(own)
    arguments.command, arguments.launcher = after_dashes, launcher
    return int(command.run(arguments, language))


def _drop_unwritten_output() -> None:
    """Python flushes once more as it exits, and would complain there."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _command_in(words: list[str], launcher: str, language: str) -> tuple[str, list[str]]:
    """The command's name, and the words that are left for it."""
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words = [_COMMANDS[0], *words]
    parser = _parser(launcher, "cli.about", language)
    parser.add_argument("--version", action="store_true", help=say(language, "cli.version"))
    commands = parser.add_subparsers(dest="name", metavar="COMMAND", title=say(language, "cli.commands"))
    for name in _COMMANDS:
        commands.add_parser(name, language=language, help=say(language, f"cli.{name}.help"))
    return parser.parse_args(words[:1]).name, words[1:]


def _language_parser(name: str, language: str, description: str | None = None) -> Parser:
    """`--lang` is read first, wherever it stands, since the help of the other options depends on it."""
    parser = Parser(name, language=language, description=description)
    parser.add_argument("--lang", choices=LANGUAGES, default=language, help=say(language, "cli.lang"))
    return parser


def _parser(name: str, description_key: str, language: str) -> Parser:
    parser = _language_parser(name, language, say(language, description_key))
    parser.add_argument("-h", "--help", action="help", help=say(language, "cli.show_help"))
    return parser


def _tolerate_any_console() -> None:
    """Escape the characters that the console's encoding lacks, in place of failing on them."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
