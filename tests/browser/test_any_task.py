"""A task that we don't list: `watch any` beside a friend's program, and My code's "Another task"."""

from playwright.sync_api import expect

from tests.any_task.programs import PROGRAMS, saved
from tests.browser.desk import Desk
from tests.browser.lab import Lab
from tests.browser.server import Server


def test_two_programs_stand_side_by_side_and_follow_their_saves(lab, tmp_path):
    own = saved(tmp_path / "own", "colors", 'replace("G", "R")', 'replace("G", "B")')
    friend, given = saved(tmp_path / "friend", "colors"), tmp_path / "in.txt"
    given.write_text(PROGRAMS["colors"]["input"])
    with Server(words=("watch", "any", str(own), "--input", str(given), "--against", str(friend))) as server:
        lab = Lab(lab.page, server.url).open("")
        hook = lab.page.get_by_test_id
        expect(hook("verdict")).to_have_attribute("data-value", "none")
        expect(hook("together")).to_contain_text("yours has “4 3”, and the other “4 2”")
        expect(hook("now")).to_have_text(["Search 5 of 7", "Search 5 of 6"])
        assert lab.heatmap("distance", 1) == [[0, 1, None], [1, None, None], [2, 3, 4]]
        hook("searches").get_by_role("button", name="7").click()
        expect(hook("narration")).to_have_text(
            ["Search 7 has ended, after 1 push.", "This program has no search 7."]
        )
        lab.click("Output")
        expect(hook("output")).to_have_text(["4 3", "4 2"])

        given.write_text("2\nRB\nBR\n")
        expect(hook("together")).to_have_text("The two print the same.")
        saved(tmp_path / "own", "colors", "0 <= b < n", "0 <= b")
        expect(hook("seen").first).to_contain_text("It crashes at line 15 (IndexError")
        expect(lab.player.locator(".suspect")).to_contain_text("0 <= b and")
        lab.page.goto("about:blank")
        assert "Traceback" not in server.output


def test_another_task_runs_in_the_browser_and_is_kept(lab):
    desk, hook = Desk(lab).open("baekjoon-2178").choose("any"), lab.page.get_by_test_id
    assert desk.check() is None
    expect(desk.verdict).to_contain_text("5 searches, drawn on the input's grid")
    expect(hook("now")).to_have_text("Search 1 of 5")

    matrix = PROGRAMS["matrix"]
    assert desk.run(matrix["source"], matrix["input"]) is None
    expect(desk.verdict).to_contain_text("2 searches, drawn in layers")
    expect(desk.printed).to_have_text("2")
    hook("searches").get_by_role("button", name="2").click()
    expect(hook("now")).to_have_text("Search 2 of 2")

    assert desk.run(given="5\n0 1\n") == "crash"
    expect(desk.faulty).to_contain_text("edges = ")
    lab.page.reload()
    expect(desk.shows("any").source).to_have_value(matrix["source"])
    expect(desk.input).to_have_value("5\n0 1\n")
