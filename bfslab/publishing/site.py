"""All the files of the site, by their paths in its folder."""

import json
import re
from collections.abc import Mapping
from hashlib import blake2b
from html import escape
from string import Template
from typing import Any

from bfslab.in_browser.fetcher import check_size
from bfslab.model.lessons import OUR_LESSONS, Lesson, our_lesson, write_lesson
from bfslab.model.words import LANGUAGES, say
from bfslab.my_code.bundle import ARCHIVES, runtime_data, runtime_file, runtime_folder
from bfslab.my_code.runtime import PLOTLY, pins
from bfslab.paths import ASSETS
from bfslab.payload.player_files import as_address, asset_files, imports_of, with_full_imports, with_imports
from bfslab.publishing.licences import licences
from bfslab.publishing.pages import built_pages, frame_in, page_names
from solvers.messages import InputError, Reporter, message

_MAIN = "site/main.js"
# The app's links have no ".html", which not every file server adds.
_ONWARD = '<!doctype html><script>location.replace("../{}.html" + location.search)</script>'


def site_files(own: Mapping[str, Lesson], progress: Reporter) -> dict[str, bytes]:
    """`own` has a teacher's lessons by the names of their files. Raises InputError."""
    lessons = _named(own)
    texts = {name: write_lesson(lesson) for name, lesson in lessons.items()} | dict.fromkeys(OUR_LESSONS, "")
    lessons |= {name: our_lesson(name) for name in OUR_LESSONS}
    modules = {
        name: with_full_imports(name) for name in asset_files() if "/" in name and name.endswith(".js")
    }
    assets = {
        **asset_files(),
        **modules,
        "plotly.min.js": pins()[PLOTLY].read(),
        "lessons.json": _json(texts),
    }
    for number, language in enumerate(LANGUAGES):
        progress(number / len(LANGUAGES), message("site.building"))
        assets |= {
            f"pages/{name}.{language}.json": _json(page) for name, page in built_pages(language, texts)
        }
    folder = "lab/" + blake2b(b"".join(assets.values()), digest_size=6).hexdigest()
    served = [name for name, pin in pins().items() if pin.package in ("pyodide", "prism-code-editor")]
    site = {"runtime": runtime_data(), "frames": {each: frame_in(each, lessons) for each in LANGUAGES}}
    # A hundred requests would hold up the first picture, so a page holds the modules that
    # it begins with. Those that look for files beside themselves must be files.
    first = with_imports([_MAIN], imports_of)
    held = {name: as_address(name) for name in first if b"import.meta" not in modules[name]}
    imports = {name: f"./{folder}/{name}" for name in modules} | held
    files = {
        **{f"{folder}/{name}": data for name, data in assets.items() if name not in held},
        **{f"{runtime_folder()}/{name}": runtime_file(name) for name in (*ARCHIVES, *served)},
        **{f"{name}.html": _html(name, folder, site, imports) for name in page_names()},
    }
    keeper = (ASSETS / "site" / "offline.js").read_text("utf-8")
    listed = {"stamp": blake2b(b"".join(files.values()), digest_size=6).hexdigest(), "files": [*files]}
    return {
        **files,
        "offline.js": keeper.replace('{ stamp: "", files: [""] }', json.dumps(listed)).encode(),
        **{f"{name}/index.html": _ONWARD.format(name).encode() for name in page_names() if name != "index"},
        **{f"licences/{name}": text for name, text in licences()},
        ".nojekyll": b"",  # GitHub Pages then serves the files as they are
    }


def _named(own: Mapping[str, Lesson]) -> dict[str, Lesson]:
    """As links name them."""
    lessons: dict[str, Lesson] = {}
    for file, lesson in own.items():
        name = re.sub(r"[^a-z0-9]+", "-", file.lower().removesuffix(".toml")).strip("-") or "lesson"
        numbered = (name, *(f"{name}-{number}" for number in range(2, len(own) + 2)))
        lessons[next(each for each in numbered if each not in (*lessons, *OUR_LESSONS))] = lesson
        for number, stop in enumerate(lesson.stops, 1):
            try:
                check_size(stop.setup.puzzle)
            except InputError as error:
                raise InputError("site.error.stop", name=file, number=number, cause=error.message) from None
    return lessons


def _html(name: str, folder: str, site: dict[str, Any], imports: dict[str, str]) -> bytes:
    fetched = [imports[each] for each in with_imports([_MAIN], imports_of) if imports[each].startswith(".")]
    page = Template((ASSETS / "site" / "page.html").read_text("utf-8")).substitute(
        title=escape(site["frames"]["en"]["titles"][name]),
        folder=folder,
        preloads="\n".join(f'<link rel="modulepreload" href="{address}" />' for address in fetched),
        imports=_json({"imports": imports}).decode(),
        site=_json(site).decode().replace("<", "\\u003c"),
        no_script=escape(say("en", "export.no_script")),
    )
    return page.encode()


def _json(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
