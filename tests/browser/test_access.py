"""Screen readers, keyboards, reduced motion and phones."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.lab import Lab

SCREENS = [
    ("maze", {}),
    ("maze", {"compare": "pops-from-back", "step": "difference"}),
    ("hide-and-seek", {"solver": "dp", "step": 30, "lang": "ko"}),
    ("shark", {}),
    ("shark", {"predict": 1}),
    ("lessons", {"stop": 11}),
]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_serious_in_the_player(new_page, app_url, theme):
    lab = Lab(new_page(color_scheme=theme), app_url)
    for path, query in SCREENS:
        lab.open(path, **query)
        for tab in lab.page.locator(".tab-bar button:visible").all():
            tab.click()
            found = Axe().run(lab.page, context="[data-testid=player]").response["violations"]
            serious = [
                (each["id"], each["nodes"][0]["html"])
                for each in found
                if each["impact"] in ("serious", "critical")
            ]
            assert not serious, (path, query)


def test_tab_reaches_every_control_of_the_player_and_shows_where_it_is(lab):
    lab.open("shark")
    controls = lab.player.locator(":is(button, input, select, [tabindex='0']):visible").all()
    lab.press("Tab")
    controls[0].focus()
    for control in controls:
        expect(control).to_be_focused()
        expect(control).to_have_css("outline-style", "solid")
        lab.press("Tab")
    expect(lab.page.get_by_test_id("narration")).to_have_attribute("aria-live", "polite")


def test_with_reduced_motion_nothing_plays_by_itself(new_page, app_url):
    moving, still = (Lab(new_page(reduced_motion=wish), app_url) for wish in ("no-preference", "reduce"))
    first = still.open("").step
    moving.open("").sees(step=lambda step: step > first + 10)
    assert still.step == first
    still.open("lessons", stop=4).press("PageDown")
    assert still.at_end


def test_on_a_phone_nothing_is_cut_off_and_the_transport_is_in_reach(new_page, app_url):
    lab = Lab(new_page(**PHONE), app_url)
    for path, query in SCREENS:
        lab.open(path, **query)
        assert lab.page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth"), (
            path
        )
        expect(lab.page.get_by_test_id("transport")).to_be_in_viewport(ratio=0.99)
        assert sum(board.bounding_box()["width"] for board in lab.boards.all()) > 340
