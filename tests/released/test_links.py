"""Links and a lesson file open at the same step of the same runs."""

import re
import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser.desk import need_runtime
from tests.browser.test_explore import shown
from tests.released.stored import RELEASES, stored


def rows(name):
    return pytest.mark.parametrize("row", stored("64aa71c", name), ids=lambda row: row["name"])


def keeps(parameters):
    return lambda query: parameters.items() <= query.items()


@rows("links")
def test_a_link_opens_the_same_runs(lab, row):
    lab.page.goto(lab.url + row["address"])
    lab.settle().sees(**row["shown"], query=keeps(row["keeps"]), alert="")


@rows("maps")
def test_a_link_opens_the_same_map(lab, row):
    lab.page.goto(lab.url + row["address"])
    assert shown(lab, **row["keeps"])["z"] == row["values"]


def test_links_open_edge_cases_and_my_code_on_their_exercise(lab):
    lab.page.goto(f"{lab.url}/edge-cases?exercise=baekjoon-2206")
    lab.sees(text=re.compile("baekjoon-2206"), alert="")
    need_runtime()
    lab.page.goto(f"{lab.url}/my-code?exercise=leetcode-994")
    expect(lab.page.get_by_test_id("source")).to_have_value(re.compile("orangesRotting"))


def clicked_through(lab, number, texts):
    """What a stop shows as it opens, after one press, and after the last."""
    band = lab.page.get_by_test_id("stop")
    expect(band).to_have_attribute("data-stop", str(number))
    seen = [[lab.settle().step, lab.steps, lab.answers]]
    while band.get_attribute("data-ahead") not in ("leave", "end"):
        lab.press("PageDown")
        seen.append([lab.step, lab.steps, lab.answers])
    for text in texts:
        expect(band).to_contain_text(text)
    lab.press("PageDown")
    return [*seen[:2], seen[-1]]


def test_a_lesson_with_every_field_opens_whole(lab):
    data = (RELEASES / "64aa71c" / "lesson.toml").read_bytes()
    lab.open("lessons").open_lesson(data)
    with lab.settle().page.expect_download() as download:
        lab.click("Download lesson")
    saved = tomllib.loads(download.value.path().read_text("utf-8"))
    assert saved["title"] == tomllib.loads(data.decode())["title"]
    for number, (stop, row) in enumerate(zip(saved["stop"], stored("64aa71c", "lesson"), strict=True), 1):
        assert {name: stop.get(name) for name in row["fields"]} == row["fields"]
        assert clicked_through(lab, number, row["texts"]) == row["shown"], number
