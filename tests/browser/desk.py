"""One visitor at the My code page."""

from functools import cache
from urllib.parse import urlencode

from playwright.sync_api import expect

from bfslab.my_code.fetching import fetch_runtime
from bfslab.my_code.runtime import missing_pins
from tests.browser.lab import PATIENCE
from tests.my_code.stand_in import stand_in
from tests.needs import need_program

CHECK_PATIENCE = 3 * PATIENCE * 1000  # a check waits out time limits, which a busy machine stretches


@cache
def need_runtime():
    """Tests never use the real CDN. Without npm, run `bfs-lab runtime` first."""
    if missing_pins():
        need_program("npm")
        fetch_runtime(lambda *_: None)


class Desk:
    def __init__(self, lab):
        need_runtime()
        self.lab, self.page = lab, lab.page
        hook = lab.page.get_by_test_id
        self.node, self.source, self.verdict = hook("desk"), hook("source"), hook("verdict")
        self.input, self.expected, self.printed = hook("input"), hook("expected"), hook("printed")
        self.faulty = lab.page.locator(".editor .faulty")

    def open(self, exercise, **query):
        self.page.goto(f"{self.lab.url}/my-code?{urlencode({'exercise': exercise, **query})}")
        return self.shows(exercise)

    def shows(self, exercise):
        expect(self.node).to_have_attribute("data-exercise", exercise)
        return self

    def choose(self, exercise):
        self.page.get_by_test_id("exercise").select_option(exercise)
        return self.shows(exercise)

    def start_from(self, title):
        self.page.get_by_test_id("starter").select_option(label=title)

    def check(self, text=None):
        """The verdict, or None if there is none."""
        if text is not None:
            self.source.fill(text)
        return self.press("run")

    def run(self, text=None, given=None):
        if text is not None:
            self.source.fill(text)
        if given is not None:
            self.input.fill(given)
        return self.press("try")

    def press(self, hook):
        self.page.get_by_test_id(hook).click()
        return self.outcome()

    def outcome(self):
        expect(self.node).to_have_attribute("data-busy", "false", timeout=CHECK_PATIENCE)
        return self.verdict.get_attribute("data-value")


def sees_that_code_is_held(desk, own_address):
    """At baekjoon-1697: no worker reaches the page's own server, another one, or any storage."""
    page, outcome = desk.page, ".then(() => 'reached', () => 'blocked')"
    with stand_in({"data": b"1", "code.js": b""}) as other:
        assert desk.run(f"import js\njs.fetch('{other.url}/data')\nprint(2)", "4 7") == "crash"
        asking = f"import urllib.request\nurllib.request.urlopen('{other.url}/data', timeout=1)\nprint(2)"
        assert desk.run(asking) != "pass"
        assert desk.run("print(2)") == "pass"
        desk.lab.sees(answers=[2, 2])
        assert len(page.workers) == 2  # one runs the code, and one draws
        # Even code that had all of a worker's JavaScript would be held by its frame.
        for address in (own_address, f"{other.url}/data"):
            fetching = f"fetch('{address}', {{mode: 'no-cors'}}){outcome}"
            assert [each.evaluate(fetching) for each in (*page.workers, page)] == [
                "blocked",
                "blocked",
                "reached",
            ]
        for worker in page.workers:
            assert worker.evaluate(f"import('{other.url}/code.js'){outcome}") == "blocked"
            for storing in ("indexedDB.open('a')", "caches.keys()", "navigator.storage.getDirectory()"):
                assert worker.evaluate(f"Promise.resolve().then(() => {storing}){outcome}") == "blocked"
        assert other.asked == ["data"]  # by the page
