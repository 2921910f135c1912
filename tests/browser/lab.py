"""One visitor's tab. `lab.sees(answer=4, step=0)` waits until the properties of those names are so."""

import os
import re
import time
from urllib.parse import parse_qsl, urlencode, urlsplit

from playwright.sync_api import expect

PATIENCE = float(os.environ.get("BFS_LAB_PATIENCE", 60))  # seconds; only a failing test waits this long
expect.set_options(timeout=PATIENCE * 1000)

_HEATMAP = "(plot, name) => plot.data?.find((trace) => trace.name === name)?.z ?? null"
_PIXELS = """(plot, spots) => {
  const [box, { xaxis, yaxis }] = [plot.getBoundingClientRect(), plot._fullLayout];
  const along = (axis, value) => axis._offset + axis.l2p(value);
  return spots.map(([row, column]) => [box.left + along(xaxis, column), box.top + along(yaxis, row)]);
}"""
_SETTLED = """() => document.querySelector(".stage[data-waiting=false], [data-test-script-state=notRunning]")
  && document.querySelector("[data-testid=player][data-editing=false]:not(.replacing)")"""


class Lab:
    def __init__(self, page, url):
        self.page, self.url = page, url
        page.set_default_timeout(PATIENCE * 1000)
        self.player = page.get_by_test_id("player")
        self.boards = page.get_by_test_id("board")
        self.dialog = page.get_by_role("dialog")

    def open(self, path, **query):
        self.page.goto(f"{self.url}/{path}?{urlencode(query)}".rstrip("?"))
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        """Wait until the player is drawn, with the run of its latest edit."""
        self.page.wait_for_function(_SETTLED)
        return self

    def sees(self, **wanted):
        """A wanted value may also be a pattern to search for, or a function that accepts the value."""
        deadline = time.monotonic() + PATIENCE
        while True:
            seen = {name: getattr(self, name) for name in wanted}
            if all(_fits(seen[name], wanted[name]) for name in wanted):
                return self
            assert time.monotonic() < deadline, f"wanted {wanted}\nsaw {seen}"
            self.page.wait_for_timeout(30)

    def _all(self, selector, read):
        return self.page.eval_on_selector_all(selector, f"(nodes) => nodes.map((node) => {read})")

    def _numbers(self, hook, name):
        values = self._all(f"[data-testid={hook}]", f"node.dataset.{name}")
        return [int(value) if value else None for value in values]

    @property
    def step(self):
        return _first(self._numbers("player", "step"))

    @property
    def steps(self):
        return _first(self._numbers("player", "steps"))

    @property
    def at_end(self):
        ends = self._all("[data-testid=player][data-steps]", "node.dataset.step === node.dataset.steps")
        return ends == [True]

    @property
    def answers(self):
        return self._numbers("answer", "value")

    @property
    def answer(self):
        return _first(self.answers)

    @property
    def narrations(self):
        return self._all("[data-testid=narration]", "node.textContent")

    @property
    def narration(self):
        return _first(self.narrations)

    @property
    def frontier(self):
        return self._all("[data-testid=frontier] li", "node.textContent")

    @property
    def alert(self):
        return "\n".join(self._all("[role=alert]", "node.textContent")).strip()

    @property
    def text(self):
        return self.page.locator("body").inner_text()

    @property
    def distances(self):
        return self.heatmap("distance")

    def heatmap(self, name, pane=0):
        """The rows that plotly has drawn, with None for an empty cell."""
        drawn = self._all("[data-testid=board]", f"({_HEATMAP})(node, {name!r})")
        return _first(drawn[pane:])

    @property
    def path(self):
        return urlsplit(self.page.evaluate("location.href")).path.rpartition("/")[2]

    @property
    def query(self):
        return dict(parse_qsl(self.page.evaluate("location.search.slice(1)")))

    @property
    def board(self):
        """A small board as the address has it, with `/` for a line break."""
        return self.query.get("input", "").strip().replace("\n", "/")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, name):
        self.button(name).click()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def choose(self, menu, item):
        """`menu` is example, solver, compare, rules or order."""
        self.page.locator(f".st-key-menu_{menu} button:visible").click()
        self.page.get_by_role("menuitem", name=item, exact=True).click()
        expect(self.page.get_by_role("menu")).to_have_count(0)

    def go(self, path):
        """Change page by the links along the top."""
        self.page.locator(f"[data-testid=stTopNavLink][href$='/{path}']:visible").click()
        return self.sees(path=path)

    def switch_language(self):
        self.page.locator(".st-key-language_switch button:visible").click()

    def open_paste(self):
        if not self.dialog.count():
            self.page.locator(".st-key-paste button:visible").click()
        expect(self.dialog.get_by_test_id("stDownloadButton")).to_be_visible()

    def paste(self, text, refused=False):
        self.open_paste()
        self.dialog.locator("textarea").fill(text)
        self.dialog.get_by_test_id("stFormSubmitButton").locator("button:visible").first.click()
        return self._after_input(refused)

    def upload(self, data, name="board.txt", refused=False):
        self.open_paste()
        file = {"name": name, "mimeType": "text/plain", "buffer": data}
        self.dialog.locator("input[type=file]").set_input_files(file)
        return self._after_input(refused)

    def open_lesson(self, data):
        self.page.locator(".st-key-open_lesson button:visible").click()
        file = {"name": "lesson.toml", "mimeType": "text/plain", "buffer": data}
        self.dialog.locator("input[type=file]").set_input_files(file)
        return self._after_input(refused=False)

    def _after_input(self, refused):
        if refused:
            expect(self.dialog.get_by_role("alert").first).to_be_visible()
            return self
        expect(self.dialog).to_have_count(0)
        return self.settle()

    def close_dialog(self):
        self.dialog.get_by_role("button", name="Close").click()
        expect(self.dialog).to_have_count(0)

    def pixels(self, *spots, pane=0):
        """Where these (row, column) are on screen, by plotly's own axes, once the board holds still."""
        plot, places = self.boards.nth(pane), None
        while places != (places := plot.evaluate(_PIXELS, spots)):
            self.page.evaluate("new Promise((on) => requestAnimationFrame(() => requestAnimationFrame(on)))")
        return places

    def drag(self, *spots, pane=0):
        """One stroke, in one leap from each spot to the next. One spot makes a click."""
        self.stroke(self.pixels(*spots, pane=pane))

    def stroke(self, pixels):
        mouse = self.page.mouse
        mouse.move(*pixels[0])
        mouse.down()
        for pixel in pixels[1:]:
            mouse.move(*pixel)
        mouse.up()


def _first(values):
    return values[0] if values else None


def _fits(seen, wanted):
    if isinstance(wanted, re.Pattern):
        return bool(seen is not None and wanted.search(seen))
    return seen is not None and wanted(seen) if callable(wanted) else seen == wanted
