"""The headline, and the ways from a picture to a step: a layer's bar, a cell, and the shark's chart."""

import re

from PIL import ImageColor
from playwright.sync_api import expect

from bfslab.scene.palette import COLORS
from tests.browser.lab import Lab
from tests.browser.server import eventually

OPEN_4 = "....\n....\n....\n...."
SEA = "3\n9 1 1\n0 0 2\n0 0 0"
_OVERLAY = """(plot, points) => {
  const canvas = plot.parentElement.querySelector(":scope > canvas");
  const { left, top } = canvas.getBoundingClientRect();
  return points.map(([x, y]) => [...canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data]);
}"""


def painted(lab, *spots):
    """What the canvas over the heatmap has at these spots, as red, green, blue and opacity."""
    return [tuple(pixel) for pixel in lab.boards.evaluate(_OVERLAY, lab.pixels(*spots))]


def solid(name):
    return (*ImageColor.getrgb(COLORS["light"][name]), 255)


def test_the_headline_tells_the_present_and_the_queue_its_two_layers(lab):
    heading = lab.player.locator(".headline h2")
    lab.open("maze", input=OPEN_4)
    expect(heading).to_have_text("Not started")
    lab.page.get_by_role("slider").fill("8")
    lab.sees(frontier=["(1,0) 1", "(0,2) 2", "(1,1) 2"], text=re.compile("Result to come: 6 moves"))
    expect(heading).to_have_text("Layer 1")
    assert re.search(r"1 at distance 1\s*2 at distance 2\s*never more than two layers", lab.text)
    assert painted(lab, (1.3, 0.3), (0.3, 2.3), (1.3, 1.3)) == [solid("queued"), solid("next"), solid("next")]
    chips = lab.page.get_by_test_id("frontier").locator("li")
    colors = chips.evaluate_all("(chips) => chips.map((chip) => getComputedStyle(chip).backgroundColor)")
    assert colors[0] != colors[1] == colors[2]
    lab.press("End")
    expect(heading).to_have_text("6 moves")
    assert "to come" not in lab.text


def test_a_bar_lights_its_layer_and_leads_to_it(lab):
    lab.open("maze", input=OPEN_4, step="end").click("Layers")
    bar = lab.button("Layer 2: 3")
    inside, outside = (2.25, 0.25), (3.25, 0.25)
    bar.hover()
    assert eventually(lambda: [opacity > 0 for *_, opacity in painted(lab, inside, outside)] == [False, True])
    bar.click()
    lab.sees(narration=re.compile("Layer 2 begins"))
    lab.page.mouse.move(0, 0)
    assert eventually(lambda: painted(lab, outside)[0][3] == 0)


def test_a_cell_shows_its_route_and_leads_to_its_step(lab):
    lab.open("maze", input=OPEN_4, step=30)
    between = (1.5, 0)
    assert painted(lab, between) != [solid("route")]
    [cell] = lab.pixels((2, 0))
    lab.page.mouse.move(*cell)
    assert eventually(lambda: painted(lab, between) == [solid("route")])
    lab.page.keyboard.down("Shift")
    lab.page.mouse.click(*cell)
    lab.page.keyboard.up("Shift")
    lab.sees(narration=re.compile(r"^\(2,0\) is open and new"), board=OPEN_4.replace("\n", "/"))


def test_a_finger_reaches_a_cells_step_by_a_button(new_page, app_url):
    lab = Lab(new_page(has_touch=True), app_url).open("maze", input=OPEN_4, step="end")
    lab.page.touchscreen.tap(*lab.pixels((2, 0))[0])
    lab.button("Go to the step that reached it").tap()
    lab.sees(narration=re.compile(r"^\(2,0\) is open and new"), board=OPEN_4.replace("\n", "/"))


def test_the_sharks_chart_leads_to_a_meal_and_the_end_shows_the_journey(lab):
    lab.open("shark", input=SEA, step="end")
    journey = lab.button("Journey")
    expect(journey).to_have_attribute("aria-pressed", "true")
    chart = lab.page.get_by_test_id("chart")
    dot = chart.locator(".point").nth(1).bounding_box()
    lab.page.mouse.click(dot["x"] + dot["width"] / 2, dot["y"] + dot["height"] / 2)
    lab.sees(narration=re.compile(r"to \(0,2\) and eats"))
    expect(journey).to_have_attribute("aria-pressed", "false")
    expect(lab.page.get_by_test_id("now")).to_have_text("Size 2, eaten 2 of 2")
    lab.click("Growth")
    lab.click("Present")
    assert eventually(lambda: chart.locator(".main-svg").first.bounding_box()["height"] > 300)
    expect(lab.page.get_by_test_id("transport")).to_be_in_viewport(ratio=1)
