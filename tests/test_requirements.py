"""requirements.txt lists what the product imports, and nothing else."""

import re
import sys
from importlib.metadata import packages_distributions, version
from pathlib import Path

ROOT = Path(__file__).parents[1]
OURS = ("bfslab", "pages", "solvers")
NOT_IMPORTED = {"pip", "plotly"}  # one is run, and of the other its plotly.js is served
IMPORT = re.compile(
    r"^ *(?:from (\w+)[\w.]* import |import (\w+)[\w.]*(?: as \w+)?(?:  #.*)?$)", re.MULTILINE
)


def test_each_imported_package_is_listed_with_a_lowest_version_and_each_listed_one_is_used():
    files = [ROOT / "app.py", *(file for folder in OURS for file in (ROOT / folder).rglob("*.py"))]
    modules = {"".join(names) for file in files for names in IMPORT.findall(file.read_text("utf-8"))}
    providers = packages_distributions()
    imported = {providers[name][0] for name in modules - {*OURS, *sys.stdlib_module_names}}
    listed = re.findall(r"^([\w-]+)[>=]=", (ROOT / "requirements.txt").read_text("utf-8"), re.MULTILINE)
    assert {name.lower().replace("_", "-") for name in imported} | NOT_IMPORTED == set(listed)


def test_only_the_tested_minor_version_of_streamlit_is_allowed():
    major, minor = map(int, version("streamlit").split(".")[:2])
    lines = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    assert f"streamlit>={major}.{minor},<{major}.{minor + 1}" in lines
