"""A copy of the project, to add problems and exercises to."""

import shutil
from pathlib import Path

from tests.exercises.further import FURTHER

ROOT = Path(__file__).parents[1]
WORDS = ("judge", "name", "task", "input", "output", "limits")
_FOLDERS = ("solvers", "bfslab", "assets", "pages", "tests", "docs", "benchmarks", "scripts", ".streamlit")


def copy_project(copy):
    for name in _FOLDERS:
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for file in (*ROOT.glob("*.*"), ROOT / "LICENSE"):
        if file.is_file() and not file.name.startswith("."):
            shutil.copy(file, copy)


def append(file, text):
    file.write_text(f"{file.read_text('utf-8')}\n{text}", "utf-8")


def add_further(copy):
    """For a server, whose workers and whose Python in the browser must have the entries too."""
    shutil.copy(ROOT / "tests" / "exercises" / "further.py", copy / "solvers")
    registering = """
from dataclasses import replace
from solvers.further import FURTHER

for name, entries in FURTHER.items():
    problems()[name] = replace(problems()[name], exercises=(*problems()[name].exercises, *entries))
"""
    append(copy / "solvers" / "registry.py", registering)
    for file in copy.glob("assets/words/*/exercises.toml"):
        for name in (each.name for entries in FURTHER.values() for each in entries):
            append(file, f"[exercise.{name}]\n" + "".join(f'{part} = "{name} {part}"\n' for part in WORDS))
