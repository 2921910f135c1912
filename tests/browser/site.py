"""One visitor at the static site, and the site that the tests share."""

import re
import subprocess
import sys
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from scripts.file_server import file_server
from tests.browser.desk import need_runtime
from tests.browser.lab import Lab

BELOW = "courses/cs 101"
LESSON = """version = 2
title = "Tuesday <b>"
[[stop]]
title = "A corner"
text = "Count the layers."
question = "How many moves?"
answer = "Four."
problem = "maze"
input = "...\\n.W.\\n..."
[[stop]]
title = "Overshooting"
problem = "hide-and-seek"
input = "4 7"
[[stop]]
problem = "shark"
input = "2\\n9 1\\n1 0"
picture = "growth"
[[stop]]
title = "V + E"
question = "How often does a vertex leave the queue?"
answer = "Once"
choices = [{ text = "Once for each edge", why = "It is marked as it joins." }, "Once"]
[[stop]]
problem = "shark"
input = "3\\n9 1 0\\n1 0 0\\n0 0 0"
predict = 1
"""


def publish(folder, command=(sys.executable, "-m", "bfslab"), **options):
    need_runtime()
    (lesson := folder / "tuesday.toml").write_text(LESSON, "utf-8")
    words = [*command, "site", "-o", folder / BELOW, "--lesson", lesson]
    done = subprocess.run(words, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr


def below(root):
    return f"{root}/{BELOW.replace(' ', '%20')}"


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    publish(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture(scope="session")
def site_url(site_folder):
    with file_server(site_folder) as root:
        yield below(root)


class Site(Lab):
    def open(self, path, **query):
        self.page.goto(f"{self.url}/{path}.html?{urlencode(query)}".rstrip("?"))
        return self.settle()

    def choose(self, menu, item):
        self.page.locator(f"[data-menu={menu}] > button").click()
        self.page.get_by_role("menuitem", name=item, exact=True).click()
        return self.settle()

    def go(self, path):
        self.page.locator(f"header a[data-page={path}]:visible").click()
        return self.sees(path=f"{path}.html")

    def switch_language(self):
        self.page.locator("header > button").click()

    def open_paste(self):
        if not self.dialog.count():
            self.page.get_by_role("button", name=re.compile("^Paste or upload")).click()

    def paste(self, text, refused=False):
        self.open_paste()
        self.dialog.locator("textarea").fill(text)
        self.dialog.locator(".primary").click()
        return self._after_input(refused)

    def has_python(self):
        expect(self.page.get_by_test_id("python")).to_have_attribute("data-state", "ready")
        return self
