"""The programs in programs.toml."""

import tomllib
from pathlib import Path

from tests.needs import need_program

PROGRAMS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
_TOOLS = {".java": "javac", ".cpp": "g++", ".js": "node"}


def saved(folder, name, old="", new=""):
    """The file of a program, with one replacement."""
    program = PROGRAMS[name]
    folder.mkdir(exist_ok=True)
    file = folder / program["file"]
    if file.suffix in _TOOLS:
        need_program(_TOOLS[file.suffix])
    assert not old or program["source"].count(old) == 1
    file.write_text(program["source"].replace(old, new), "utf-8")
    return file
