"""A map with long names, measured by what the canvas was told to draw."""

from itertools import combinations

import pytest

from tests.browser.lab import Lab
from tests.graph.maps import CITIES, KOREAN, ROADS, overlap, romania

_RECORD = """
const canvas = CanvasRenderingContext2D.prototype;
const before = (name, note) => {
  const real = canvas[name];
  canvas[name] = function (...given) { note(this, this.canvas, ...given); return real.apply(this, given); };
};
before("clearRect", (pen, node) => Object.assign(node, { texts: [], lines: [] }));
before("stroke", (pen, node, path) => path && node.lines?.push(path));
before("fillText", (pen, node, text, x, y) => {
  const ink = pen.measureText(text);
  const box = [x - ink.actualBoundingBoxLeft, y - ink.actualBoundingBoxAscent,
               x + ink.actualBoundingBoxRight, y + ink.actualBoundingBoxDescent];
  node.texts?.push({ text, box, size: +pen.font.match(/([0-9.]+)px/)[1] });
});
"""
_TEXTS = """(node) => node.texts.map((each) => {
  const [pen, [left, top, right, bottom]] = [document.createElement("canvas").getContext("2d"), each.box];
  let crossed = false;
  pen.lineWidth = 2;
  for (let x = left; x <= right; x += 2) for (let y = top; y <= bottom; y += 2)
    crossed ||= node.lines.some((path) => pen.isPointInStroke(path, x, y));
  const inside = left >= 0 && top >= 0 && right <= node.clientWidth && bottom <= node.clientHeight;
  return { ...each, crossed, inside };
})"""


def assert_legible(lab, names, least):
    texts = lab.page.locator(".board > canvas").first.evaluate(_TEXTS)
    written = [each for each in texts if each["text"] in names]
    assert len(written) == len(names) and min(each["size"] for each in written) >= least
    assert {km for *_, km in ROADS} <= {each["text"] for each in texts}
    assert all(each["inside"] for each in texts) and any(each["crossed"] for each in texts)  # a weight is
    assert not [each["text"] for each in written if each["crossed"]]
    assert not [pair for pair in combinations(texts, 2) if overlap(pair[0]["box"], pair[1]["box"])]


def columns(lab):
    table = lab.page.get_by_test_id("live").first
    assert table.evaluate("(node) => node.offsetWidth <= node.parentElement.clientWidth")
    return set(table.locator("tr").first.locator("th").all_text_contents()[1:])


@pytest.mark.parametrize("names", [CITIES, KOREAN], ids=["en", "ko"])
def test_romania_can_be_taught_from(page, app_url, names):
    page.add_init_script(_RECORD)
    lab = Lab(page, app_url).open("graph", input=romania(names), step="end").sees(answer=418)
    name = dict(zip(CITIES, names, strict=True))
    route = {name[city] for city in ("Arad", "Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest")}
    assert_legible(lab, names, 16)
    assert route < columns(lab)
    lab.click("Present")
    page.locator(".presenting").wait_for()
    lab.press("Home", *["ArrowRight"] * 22)
    lab.sees(step=22)
    assert_legible(lab, names, 16)
    assert {name[city] for city in ("Rimnicu Vilcea", "Lugoj", "Fagaras", "Craiova")} < columns(lab)


def test_a_phone_shows_every_name(new_page, app_url):
    page = new_page(viewport={"width": 390, "height": 720}, has_touch=True, is_mobile=True)
    page.add_init_script(_RECORD)
    lab = Lab(page, app_url).open("graph", input=romania(), step="end").sees(answer=418)
    assert_legible(lab, CITIES, 9)
    assert {"Bucharest", "Arad"} <= columns(lab)
