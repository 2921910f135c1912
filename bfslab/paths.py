"""Where the app's files are: beside this package in a clone, and inside it when installed from a wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
SITE = _PACKAGE / "site" if (_PACKAGE / "site" / "app.py").exists() else _PACKAGE.parent
ASSETS = SITE / "assets"
LICENCE = SITE / "LICENSE"
PROBLEM_ASSETS = ASSETS / "problems"  # a folder for each, by its name
