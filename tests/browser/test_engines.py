"""A short pass over drawing, stepping and storage in Firefox, and in WebKit, which is Safari's engine.

It goes over the static site too.
"""

import re

import pytest

from tests.browser.desk import CHECK_PATIENCE, need_runtime
from tests.browser.driven_page import DrivenPage
from tests.browser.engines import firefox, webkit
from tests.browser.lab import PATIENCE, Lab
from tests.browser.server import eventually
from tests.browser.site import Site

pytestmark = pytest.mark.slow
_ = None


@pytest.fixture(params=[firefox, webkit])
def page(request, page_faults):
    with request.param() as send:
        yield (page := DrivenPage(send, page_faults))
        page.collect_faults()


def shows(lab, selector, name, text, seconds=PATIENCE):
    """Wait until that property of such an element holds the text."""

    def read():
        return lab.page.eval_on_selector_all(selector, f"(nodes) => nodes.map((node) => node.{name} ?? '')")

    assert eventually(lambda: any(text in seen for seen in read()), seconds), read()


def draw_and_step(lab):
    lab.open("maze", input="....\n....\n....", step="end", lang="en").sees(answer=5)
    lab.drag((0, 1), (2, 1))
    lab.sees(board=".W../.W../.W..", answer=-1).settle().drag((2, 1))
    lab.sees(board=".W../.W../....", answer=5).settle().drag((2, 3), (0, 3))
    lab.sees(board="SW.E/.W../....", answer=7, at_end=True).settle().press("Control+z")
    lab.sees(board=".W../.W../....", answer=5)
    assert lab.page.evaluate("String(getSelection())") == ""
    lab.press("Home", "ArrowRight", "PageDown", "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowRight")
    lab.sees(step=4, distances=[[0, _, _, _], [1, _, _, _], [_, _, _, _]])
    lab.press("Space")
    lab.sees(step=lambda step: step > 5).press("Space", "Home", "ArrowRight")
    lab.sees(step=1, query=lambda query: query["step"] == "1")
    lab.reload().sees(board=".W../.W../....", step=1)


def come_back_in_a_new_tab(lab):
    lab.page.change_to_a_new_tab()
    lab.open("maze", lang="ko").sees(
        board=".W../.W../....", step=1, narration=re.compile("[가-힣]"), alert=""
    )
    lab.press("Control+z")
    lab.sees(board=".W../.W../.W..")


def fetch_a_long_run(lab):
    lab.open("hide-and-seek", input="0 100000", lang="en").sees(answer=22).press("End")
    lab.sees(at_end=True, alert="")


def draw_a_graph(lab):
    lab.open("graph", input="a -- b\npositions = a 200,350; b 500,350", step="end").sees(answer=2)
    x, y = lab.page.middle(".board")
    lab.stroke([(x, y), (x + 50, y + 40), (x + 120, y + 80)])
    lab.sees(answer=3, board=re.compile("b -- c"))


def keep_a_lesson(lab):
    title = "[role=dialog] input[type=text]"
    lab.settle().page.click(".st-key-add_stop button")
    lab.page.click(title)
    lab.page.type("tuesday")
    lab.reload().page.click(".st-key-add_stop button")
    shows(lab, title, "value", "tuesday")
    lab.page.click(".st-key-add_it button")
    shows(lab, "[data-testid=stToast]", "textContent", "Added")
    shows(lab.open("lessons", lesson="own"), "[data-testid=stop]", "textContent", "tuesday")


def keep_and_run_my_code(lab, path):
    need_runtime()
    source = "[data-exercise] [data-testid=source]"
    lab.page.goto(f"{lab.url}/{path}?exercise=baekjoon-1697")
    lab.page.click(source)
    lab.press("Control+a")
    lab.page.type("print(50 - 8)")
    lab.page.reload()
    shows(lab, source, "value", "print(50 - 8)")
    lab.page.click("[data-testid=try]")
    shows(lab, "[data-testid=verdict]", "dataset.value", "wrong-answer", CHECK_PATIENCE / 1000)
    shows(lab, "[data-testid=printed]", "textContent", "42")
    lab.sees(answers=[3, 42])


def test_drawing_stepping_and_storage(page, app_url, site_url):
    """One test, so that each browser starts once."""
    site, lab = Site(page, site_url), Lab(page, app_url)
    draw_and_step(site)
    keep_and_run_my_code(site, "my-code.html")
    draw_and_step(lab)
    fetch_a_long_run(lab)
    draw_a_graph(lab)
    keep_a_lesson(lab)
    keep_and_run_my_code(lab, "my-code")
    come_back_in_a_new_tab(lab)  # last, since WebKit's driver can't move the mouse in a second tab
