"""A lesson and a round of Predict as one file: with no network, from disk and in a course site's frame."""

import re
from html import escape

import pytest
from playwright.sync_api import expect

from bfslab.exports.files import Export, export
from bfslab.exports.lesson import lesson_file
from bfslab.model.lessons import Lesson, our_lesson
from bfslab.model.stops import Stop
from tests.browser.lab import Lab
from tests.browser.test_exports import from_disk, made  # noqa: F401
from tests.browser.test_lessons import at_stop, click_through
from tests.exports.test_images import setup_of

SITE = "http://127.0.0.1:1"  # never connected to: the test answers for it
# A frame of another origin may be refused its history as well as its storage, as in Safari.
_NO_HISTORY = """if (window !== top) for (const name of ["pushState", "replaceState"])
  History.prototype[name] = () => { throw new DOMException("refused", "SecurityError"); };"""
_THROWS = (
    "(code) => { try { eval(code); return false; } catch (error) { return error.name === 'SecurityError'; } }"
)


class Framed(Lab):
    """The keyboard is the page's, and all else the frame's."""

    def __init__(self, page):
        self.frame_of, frame = page, page.locator("iframe").element_handle().content_frame()
        frame.set_default_timeout = page.set_default_timeout
        super().__init__(frame, "")

    def press(self, *keys):
        for key in keys:
            self.frame_of.keyboard.press(key)


@pytest.fixture
def in_a_frame(new_page, page_faults):
    def opened(html, way):
        source = f'srcdoc="{escape(html.decode())}"' if way == "srcdoc" else 'src="file.html"'
        site = (
            f'<body style="margin:0"><iframe sandbox="allow-scripts" width=1340 height=740 {source}></iframe>'
        )
        files = {f"{SITE}/": site.encode(), f"{SITE}/file.html": html}

        def answer(route):
            if route.request.url in files:
                route.fulfill(body=files[route.request.url], content_type="text/html; charset=utf-8")
            else:
                page_faults.append(route.request.url)
                route.abort()

        page = new_page(offline=True)
        page.route("**/*", answer)
        page.add_init_script(_NO_HISTORY)
        page.goto(f"{SITE}/")
        lab = Framed(page).sees(step=lambda _: True)
        for code in ("localStorage", "sessionStorage", "history.replaceState(null, '', '#1')"):
            assert lab.page.evaluate(_THROWS, code)
        lab.page.locator("h1").click()  # a frame hears keys once it has the focus
        return lab

    return opened


def test_the_page_saves_the_twenty_stops_and_the_clicker_gets_through_them_offline(lab, from_disk):  # noqa: F811
    lab.open("lessons", lang="en").click("Share")
    expect(lab.dialog).to_contain_text("works only on this computer")
    expect(lab.dialog.locator("code")).to_contain_text("/lessons?stop=1")
    name, html = made(lab, "html")
    assert (name, len(our_lesson("course").stops)) == ("lesson-course.html", 20) and len(html) < 8_000_000
    saved = from_disk(html)
    click_through(saved, our_lesson("course"), "en")
    saved.page.reload()
    at_stop(saved, 20)
    saved.page.get_by_label("Stop", exact=True).select_option("3")
    at_stop(saved, 3)
    saved.press("PageUp")
    expect(at_stop(saved, 2).get_by_text("first in, first out")).to_be_visible()


@pytest.mark.parametrize(("name", "language", "way"), [("graphs", "ko", "src"), ("costs", "en", "srcdoc")])
def test_a_lesson_works_in_a_sandboxed_frame(in_a_frame, name, language, way):
    lab = in_a_frame(lesson_file(our_lesson(name), language).data, way)
    click_through(lab, our_lesson(name), language)
    lab.click({"en": "Present", "ko": "발표"}[language])
    expect(lab.player).to_have_class(re.compile("presenting"))


def test_a_round_of_predict_works_in_a_sandboxed_frame(in_a_frame):
    lab = in_a_frame(export(Export(setup_of("maze", "...\n.W.\n..."), "html", predict=True)).data, "src")
    quiz = lab.page.get_by_test_id("quiz")
    while quiz.get_attribute("data-state") != "score":
        assert lab.answer is None
        quiz.get_by_role("button").first.click()
    lab.sees(answer=4)


def test_a_phone_taps_through_a_lesson_whose_words_stay_text(from_disk):  # noqa: F811
    words = "</script><img src=x> $title <!--"
    first = Stop(
        title=words, text=words, question="Far?", answer="2", problem="maze", input="...", until="end"
    )
    html = lesson_file(Lesson(words, (first, our_lesson("grids").stops[11])), "en").data
    lab = from_disk(html, viewport={"width": 390, "height": 720}, has_touch=True, is_mobile=True)
    band = at_stop(lab, 1)
    expect(lab.page.locator("h1")).to_have_text(words)
    expect(band).to_contain_text(words)
    for _ in range(32):
        if band.get_attribute("data-ahead") == "step":
            lab.button("Next").tap()
    for ahead in ("reveal", "leave"):
        expect(band).to_have_attribute("data-ahead", ahead)
        band.locator(".ask").tap(position={"x": 5, "y": 5})  # or the next tap would be a double tap's second
        lab.button("Next").tap()
    at_stop(lab, 2)
    for part in (band, lab.boards):
        expect(part).to_be_in_viewport(ratio=1)
    assert lab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
