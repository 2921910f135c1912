"""Follows docs/adding-a-problem.md in a copy of the project."""

import re
import subprocess
import sys

from tests.copies import ROOT, copy_project

_GUIDE = (ROOT / "docs" / "adding-a-problem.md").read_text("utf-8")
SMALLEST = _GUIDE[_GUIDE.index("## The smallest problem") : _GUIDE.index("## Add extras")]
FILES = dict(re.findall(r"```(?:py|toml)\n# (\S+)\n(.*?)```", SMALLEST, re.DOTALL))


def project_with_lock(folder):
    copy_project(folder)
    for name, text in FILES.items():
        (folder / name).parent.mkdir()
        (folder / name).write_text(text, "utf-8")
    (folder / "code.txt").write_text("1900\n")
    return folder


def bfs_lab(project, words):
    """Python looks in the working folder first, so it is the copy that runs."""
    command = [sys.executable, "-m", "bfslab", *words.split()]
    return subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8", check=False)
