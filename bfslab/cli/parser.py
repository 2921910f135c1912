"""An argument parser whose complaints come from the catalogue."""

import argparse
import re
from typing import Any, NoReturn

from bfslab.cli.console import BAD_INPUT
from bfslab.model.words import say

# argparse takes translations only from the system's gettext files, which have no Korean for it.
_COMPLAINTS = {
    "missing": r"the following arguments are required: (?P<names>.+)",
    "unknown": r"unrecognized arguments: (?P<names>.+)",
    "choice": r"argument (?P<name>\S+): invalid choice: '?(?P<value>.*?)'? \(choose from (?P<known>.+)\)",
    "no_value": r"argument (?P<name>\S+): expected one argument",
    "bad_value": r"argument (?P<name>\S+): invalid \w+ value: '(?P<value>.*)'",
    "refused": r"argument (?P<name>\S+): (?P<cause>.+)",
}


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, language: str, **options: Any) -> None:
        super().__init__(prog, add_help=False, allow_abbrev=False, **options)
        self.language = language
        self.suggest_on_error = False  # from Python 3.15 on, it would put English inside a complaint
        self._positionals.title = say(language, "cli.usage.arguments")
        self._optionals.title = say(language, "cli.usage.options")

    def error(self, message: str) -> NoReturn:
        for key, pattern in _COMPLAINTS.items():
            if complaint := re.fullmatch(pattern, message, re.DOTALL):
                parts = complaint.groupdict()
                if "known" in parts:
                    parts["known"] = parts["known"].replace("'", "")
                message = say(self.language, f"cli.usage.{key}", **parts)
                break
        lines = [message, self.epilog, say(self.language, "cli.usage.more", command=self.prog)]
        self.exit(BAD_INPUT, "".join(f"{line}\n" for line in lines if line))
