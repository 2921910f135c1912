"""A copy of the project, to add problems and exercises to."""

import shutil
from pathlib import Path

ROOT = Path(__file__).parents[1]
_FOLDERS = ("solvers", "bfslab", "assets", "pages", "tests", "docs", "benchmarks", "scripts", ".streamlit")


def copy_project(copy):
    for name in _FOLDERS:
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for file in (*ROOT.glob("*.*"), ROOT / "LICENSE"):
        if file.is_file() and not file.name.startswith("."):
            shutil.copy(file, copy)


def append(file, text):
    file.write_text(f"{file.read_text('utf-8')}\n{text}", "utf-8")
