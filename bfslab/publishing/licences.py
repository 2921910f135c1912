"""The licences of all that the site hands to a browser."""

import io
from collections.abc import Iterator
from importlib.metadata import distribution
from zipfile import ZipFile

from bfslab.my_code.bundle import LIBRARIES, SELDOM_NEEDED, numpy_pin
from bfslab.my_code.runtime import pins
from bfslab.paths import ASSETS, LICENCE


def licences() -> Iterator[tuple[str, bytes]]:
    yield "bfs-lab.txt", LICENCE.read_bytes()
    pyodide = next(pin for pin in pins().values() if pin.package == "pyodide")
    yield (
        "pyodide.txt",
        (ASSETS / "site" / "pyodide.txt").read_bytes().replace(b"VERSION", pyodide.version.encode()),
    )
    yield from ((f"{pin.package}.txt", pin.read()) for pin in pins().values() if pin.file == "LICENSE")
    with ZipFile(io.BytesIO(numpy_pin().read())) as wheel:
        names = (name for name in wheel.namelist() if "/licenses/" in name and not name.endswith("/"))
        yield "numpy.txt", b"\n\n".join(map(wheel.read, names))
    for name in (*LIBRARIES, *SELDOM_NEEDED):
        files = (file for file in distribution(name).files or () if "LICEN" in file.as_posix().upper())
        yield f"{name}.txt", b"\n\n".join(file.read_binary() for file in files)
