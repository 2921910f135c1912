"""The archives that the browser's Python unpacks: the modules that the server runs, and their libraries."""

import io
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from hashlib import blake2b
from importlib.metadata import distribution, version
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import bfslab
import solvers
from bfslab.my_code.runtime import PLOTLY, Pin, pins
from bfslab.paths import ASSETS
from bfslab.payload.player_files import asset_folder

LIBRARIES = ("cachetools", "pygments", "tomli-w")
# For files that are not plain UTF-8, and for the formats of graph tools.
SELDOM_NEEDED = ("beautifulsoup4", "soupsieve", "typing-extensions", "networkx", "pydot", "pyparsing")
_FOLDERS = {
    "solvers": Path(solvers.__file__).parent,
    "bfslab": Path(bfslab.__file__).parent,
    "assets": ASSETS,
}
_FOR_JUDGING = {
    "solvers": ["**/*.py"],
    "bfslab": ["*.py", "model/*.py", "programs/**/*.py", "my_code/__init__.py", "my_code/worker/*.py"],
    "assets": ["words/??/*.toml", "problems/*/*.??.toml"],
}
_FOR_DRAWING = {
    "bfslab": [
        f"{part}/**/*.py" for part in ("in_browser", "payload", "problems", "scene", "jobs", "exports")
    ],
    "assets": ["words/*.toml", "lessons/*", "problems/*/examples.toml", "problems/*/listings/**/*.*"],
}
_FOR_SAVING = {"assets": ["standalone.html", "player/**/*.js", "player/styles/*"]}
_LEXERS = ("__init__", "_mapping", "special", "python", "c_cpp", "jvm")
_UNUSED_OF_NUMPY = {"tests", "testing", "f2py", "fft", "polynomial", "include", "_examples", "_pyinstaller"}


def _own(patterns: Mapping[str, list[str]]) -> Iterator[tuple[str, bytes]]:
    """Laid out as in a clone."""
    for name, folder in _FOLDERS.items():
        for file in sorted(file for pattern in patterns.get(name, ()) for file in folder.glob(pattern)):
            yield f"{name}/{file.relative_to(folder).as_posix()}", file.read_bytes()


def _installed(names: tuple[str, ...]) -> Iterator[tuple[str, bytes]]:
    for file in (file for name in names for file in distribution(name).files or ()):
        is_unused = "tests" in file.parts or (file.parent.name == "lexers" and file.stem not in _LEXERS)
        if file.suffix == ".py" and not is_unused:
            yield file.as_posix(), file.read_binary()


def _archive(*files: tuple[str, bytes]) -> bytes:
    """With no dates in it, the same files always make the same archive."""
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in files:
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return packed.getvalue()


def numpy_pin() -> Pin:
    return next(pin for pin in pins().values() if pin.package == "numpy")


def _numpy() -> bytes:
    """The half of its wheel that can be imported here."""
    with ZipFile(io.BytesIO(numpy_pin().read())) as wheel:
        used = (name for name in wheel.namelist() if not _UNUSED_OF_NUMPY & {*name.split("/")})
        return _archive(*((name, wheel.read(name)) for name in used if name.endswith((".py", ".so"))))


def _seldom_needed() -> bytes:
    plotly = "plotly/package_data/plotly.min.js", pins()[PLOTLY].read()  # where a saved page looks for it
    return _archive(*_installed(SELDOM_NEEDED), *_own(_FOR_SAVING), plotly)


_MAKERS: dict[str, Callable[[], bytes]] = {
    "judging.zip": cache(lambda: _archive(*_own(_FOR_JUDGING))),
    "drawing.zip": cache(lambda: _archive(*_own(_FOR_DRAWING), *_installed(LIBRARIES))),
    "numpy.zip": _numpy,
    "more.zip": _seldom_needed,
}
ARCHIVES = tuple(_MAKERS)


def runtime_file(name: str) -> bytes:
    """An archive or a pinned file. Raises LookupError, also for one that has gone from the cache."""
    return _MAKERS[name]() if name in _MAKERS else pins()[name].read()


@cache
def runtime_folder() -> str:
    """It changes with any of its files."""
    facts = [*(pin.digest for pin in pins().values()), *map(version, SELDOM_NEEDED), asset_folder()]
    contents = [runtime_file("judging.zip"), runtime_file("drawing.zip"), *map(str.encode, facts)]
    return "runtime/" + blake2b(b"".join(contents), digest_size=6).hexdigest()


def runtime_data() -> dict[str, object]:
    """A `Runtime`, in assets/browser/types.d.ts."""
    sizes = {name: pin.size for name, pin in pins().items() if pin.package == "pyodide"}
    return {"folder": runtime_folder(), "sizes": sizes | {"judging.zip": len(runtime_file("judging.zip"))}}
