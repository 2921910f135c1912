"""Our own files for the browser's worker: its script, and the very modules that `bfs-lab check` runs."""

import io
from functools import cache
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import bfslab
import solvers
from bfslab.paths import ASSETS

_OF_BFSLAB = ("*.py", "model/*.py", "programs/**/*.py", "my_code/__init__.py", "my_code/worker/*.py")


@cache
def own_files() -> dict[str, bytes]:
    return {"worker.js": (ASSETS / "my_code" / "worker.js").read_bytes(), "lab.zip": _modules()}


def _modules() -> bytes:
    """Laid out as in a clone. With no dates in it, the same files always make the same archive."""
    folders = {
        "solvers": (Path(solvers.__file__).parent, ("**/*.py",)),
        "bfslab": (Path(bfslab.__file__).parent, _OF_BFSLAB),
        "assets": (ASSETS, ("words/*/*.toml", "problems/*/*.??.toml")),
    }
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, (folder, patterns) in folders.items():
            for file in sorted(file for pattern in patterns for file in folder.glob(pattern)):
                archive.writestr(ZipInfo(f"{name}/{file.relative_to(folder).as_posix()}"), file.read_bytes())
    return packed.getvalue()
