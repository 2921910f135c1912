"""What each page of the site shows before its Python has started."""

from collections.abc import Iterator, Mapping
from typing import Any

from bfslab.in_browser.lesson_page import LessonPage
from bfslab.in_browser.problem_page import ProblemPage
from bfslab.in_browser.stage import BUILT, staged
from bfslab.model.examples import examples_of
from bfslab.model.lessons import Lesson, title_of
from bfslab.model.setup import Opening, Setup
from bfslab.model.titles import words_under
from bfslab.model.words import LANGUAGES, say
from bfslab.my_code.desk import desk_data, desk_exercises
from bfslab.payload.building import payload_of
from bfslab.payload.fetcher import Immediate
from solvers.registry import problems

_WORDS = (
    *("start.title", "start.wave", "start.queue", "menu.more_problems", "symbol.use", "symbol.change"),
    *("paste.title", "paste.use", "paste.upload", "paste.reset", "keeping.failed"),
    *("lessons.lesson", "lessons.stop", "lessons.edit_board", "exercises.wants", "exercises.write"),
)
_IN_THE_BAR = 3


def page_names() -> list[str]:
    return ["index", *problems(), "my-code", "lessons"]


def frame_in(language: str, lessons: Mapping[str, Lesson]) -> dict[str, Any]:
    """A `Frame`, in assets/site/types.d.ts."""
    keys = {"index": "page.start"} | {name: f"problem.{name}.name" for name in problems()}
    other = next(each for each in LANGUAGES if each != language)
    return {
        "titles": {name: say(language, keys.get(name, f"page.{name}")) for name in page_names()},
        "folded": [*problems()][_IN_THE_BAR:],
        "exercises": desk_exercises(),
        "other": [other, say(other, "language")],
        "lessons": [(name, title_of(lesson, language)) for name, lesson in lessons.items()],
        "words": {key: say(language, key) for key in _WORDS} | words_under(["site.page."], language),
    }


def built_pages(language: str, lessons: Mapping[str, str]) -> Iterator[tuple[str, dict[str, Any]]]:
    """By the name that the site asks for. All come from the code that the browser's Python runs."""
    asked = {"language": language, "isBuilt": True}
    demo = payload_of(Setup("maze", examples_of("maze")["two-ways"].puzzle, "bfs"), language, Immediate())
    yield "index", {"payload": staged("start", demo, Opening(40, token=BUILT), demo=True, session=BUILT)}
    for name in problems():
        yield name, _as_built(ProblemPage(name).reply_to(asked))
    for name in lessons:
        link = {"link": {"lesson": name}, "lessons": lessons}
        yield f"lessons-{name}", _as_built(LessonPage().reply_to(asked | link))
    for name in desk_exercises():
        yield f"my-code-{name}", desk_data(name, language)


def _as_built(reply: dict[str, Any]) -> dict[str, Any]:
    """With no trace of this process, so that the same site is always the same files."""
    return reply | {"payload": reply["payload"] | {"session": BUILT}}
