"""The My code page, with the real runtime."""

import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bfslab.my_code.bundle import numpy_pin
from bfslab.my_code.runtime import pins
from tests.browser.desk import Desk, need_runtime
from tests.browser.lab import Lab
from tests.browser.server import Server
from tests.my_code.stand_in import stand_in

KATA = "codewars-path-finder"
RIGHT = (Path(__file__).parents[1] / "programs" / "maze.py").read_text("utf-8")
WRONG = RIGHT.replace("popleft()", "pop()")
PUSH_LINE = "queue.append((y, x))"


def lit_line(lab):
    return lab.player.locator("[data-testid=code] [aria-current]").last


def fail_and_see_why(lab):
    desk = Desk(lab).open(KATA)
    assert desk.check(WRONG) == "wrong-answer"
    expect(desk.verdict).to_contain_text("Takes from the back")
    expect(desk.faulty).to_contain_text("queue.pop()")
    expect(lit_line(lab)).to_contain_text(PUSH_LINE)
    expect(lab.boards).to_have_count(2)
    expect(lab.boards.last).to_be_in_viewport()
    return desk


@pytest.mark.everyday
def test_a_failure_opens_in_the_player_and_the_mended_code_gets_it_right(lab):
    desk = fail_and_see_why(lab)
    assert desk.run(RIGHT) == "pass"
    lab.sees(answers=lambda answers: answers == [int(desk.expected.inner_text())] * 2)


def test_nothing_of_a_program_or_its_input_leaves_the_browser(lab):
    sent = []
    lab.page.on(
        "request", lambda request: sent.append(request.url.encode() + (request.post_data_buffer or b""))
    )
    lab.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    desk = Desk(lab).open(KATA)
    assert desk.run(f"# a secret\n{WRONG}", r'"...WW\n.....\n.....\n.....\n....."') in (
        "pass",
        "wrong-answer",
    )
    expect(lab.boards).to_have_count(2)
    lab.settle().drag((2, 2))
    expect(desk.input).to_have_value(re.compile(r"\.\.W\.\."))
    desk.choose("baekjoon-1697")
    assert any(b"baekjoon-1697" in each for each in sent)  # so the page's messages are heard
    assert [each for each in sent if b"secret" in each or b"...WW" in each] == []


def test_wrong_then_mended_then_passed_and_ticked(lab):
    desk = fail_and_see_why(lab)
    desk.input.fill('"mine"')
    lab.go("shark").sees(answer=39).page.go_back()
    expect(desk.verdict).to_contain_text("Takes from the back")
    expect(lit_line(lab)).to_contain_text(PUSH_LINE)
    expect(desk.input).to_have_value('"mine"')
    assert desk.check(RIGHT) == "pass"
    expect(lab.player).to_have_count(0)
    lab.page.reload()
    expect(desk.source).to_have_value(RIGHT)
    expect(desk.input).to_have_value('"mine"')
    lab.go("")
    expect(lab.page.locator(".st-key-path a", has_text="✓ passed")).to_have_text(re.compile("Path Finder"))


def test_an_edited_board_runs_on_a_press_under_a_prefix_and_after_a_restart(new_lab):
    need_runtime()
    with Server(flags=("--prefix", "/class/bfs")) as server:
        lab = new_lab(server.url)
        desk = Desk(lab).open("baekjoon-2178").choose(KATA)
        talking = RIGHT.replace("    n = len(rows)\n", "    n = len(rows)\n    print('<b>rows', *rows)\n")
        assert desk.run(talking, r'"...\n...\n..."') == "pass"
        lab.settle().sees(answers=[4, 4])
        expect(desk.input).to_be_in_viewport()
        expect(lab.boards.first).to_be_in_viewport(ratio=0.95)
        lab.drag((1, 0), (1, 2))
        expect(desk.input).to_have_value(re.compile(r"\.\.\.\\nWWW\\n\.\.\."))
        expect(desk.printed).to_be_empty()  # nothing has run
        assert desk.press("try") == "pass"
        expect(desk.printed).to_have_text(re.compile(r"False\s+<b>rows \.\.\. WWW \.\.\."))
        lab.sees(answers=[-1, -1])

        server.restart()
        assert desk.run(given=r'"..\n.."') == "pass"
        lab.sees(answers=[2, 2])
        desk.shows(KATA)
        assert "✓" not in lab.page.get_by_test_id("exercise").inner_text()  # one input earns no tick
        assert "Traceback" not in server.output


def test_the_editor_works_by_keyboard_and_loses_no_text(lab):
    desk = Desk(lab).open("baekjoon-1697", code="print('from a link')", source="print('from a link')")
    expect(desk.source).to_have_value(re.compile(r"n, k = map"))
    desk.source.fill("")
    lab.page.keyboard.type("if True:\nx = 1\n")
    lab.press("Shift+Tab", "Tab", "Tab")
    own = "if True:\n    x = 1\n        "
    expect(desk.source).to_have_value(own)
    expect(lab.page.locator(".editor .keyword")).to_have_text("if")
    lab.press("Escape", "Tab")
    expect(desk.source).not_to_be_focused()

    desk.start_from("Our solver")
    expect(desk.source).to_have_value(re.compile("def bfs"))
    lab.press("Control+z")
    expect(desk.source).to_have_value(own)
    desk.start_from("Mistake: Swaps N and K")
    desk.choose("leetcode-200")
    expect(desk.source).to_have_value(re.compile("def numIslands"))
    lab.sees(query=lambda query: query["exercise"] == "leetcode-200").page.reload()
    desk.shows("leetcode-200").choose("baekjoon-1697")
    expect(desk.source).to_have_value(re.compile(r"sorted\(\(start, target\)\)"))
    desk.start_from("My earlier text 1 (2 lines)")
    expect(desk.source).to_have_value(own)
    assert desk.verdict.get_attribute("data-value") is None  # nothing has run so far

    desk.source.fill("n = 1\nif n\n    pass")
    lab.press("Control+Enter")
    assert desk.outcome() == "crash"
    expect(desk.faulty).to_have_text("if n")
    lab.switch_language()
    expect(desk.verdict).to_contain_text("2번째 줄에 문법 오류")
    found = Axe().run(lab.page, context="[data-testid=desk]").response["violations"]
    assert [each["id"] for each in found if each["impact"] in ("serious", "critical")] == []


def test_the_first_visit_fetches_the_runtime_and_a_failure_spares_the_other_pages(new_page, tmp_path):
    need_runtime()
    files, asked = {}, []
    with stand_in(files) as cdn:
        numpy = numpy_pin()  # it would come through pip
        (tmp_path / numpy.release).mkdir()
        (tmp_path / numpy.release / numpy.file).write_bytes(numpy.read())
        own = {"BFS_LAB_CACHE": str(tmp_path), "BFS_LAB_CDN": cdn.url, "NO_PROXY": "127.0.0.1"}
        with Server(env=own) as server:
            lab = Lab(new_page(), server.url)
            lab.page.on("request", lambda request: asked.append(request.url))
            lab.open("").go("maze").sees(answer=16)
            assert (cdn.asked, [url for url in asked if "/runtime/" in url]) == ([], [])

            lab.go("my-code").sees(alert=re.compile("HTTP 404"), text=re.compile("bfs-lab runtime"))
            lab.go("shark").sees(text=re.compile("can eat")).go("my-code")
            files |= {f"{pin.release}/{pin.file}": pin.cached() for pin in pins().values()}
            cdn.gate.clear()
            lab.click("Try again")
            lab.sees(text=re.compile(r"Fetching from the CDN: 0\.0 of 15"))
            cdn.gate.set()
            desk = Desk(lab).shows("baekjoon-2178")
            desk.start_from("Our solver")
            assert desk.run() == "pass"


def test_the_view_is_saved_for_a_tutor_with_each_click_and_its_code_stays_text(lab, tmp_path):
    desk, markup = Desk(lab).open(KATA), "# </script><img src=x onerror=alert(1)> $title"
    for name, text in (("first", RIGHT), ("again", RIGHT), ("second", f"{markup}\n{RIGHT}")):
        if name != "again":
            assert desk.run(text, r'"..\n.."') == "pass"
            expect(lab.page.get_by_test_id("code")).to_contain_text(text.splitlines()[0])
        with lab.page.expect_download() as saved:
            lab.click("Save for a tutor")
        saved.value.save_as(tmp_path / f"{name}.html")
    assert markup[-6:] not in (tmp_path / "again.html").read_text("utf-8")
    lab.drag((0, 1))
    expect(lab.button("Save for a tutor")).to_have_count(0)  # nothing has run on this board
    lab.page.goto((tmp_path / "second.html").as_uri())
    expect(lab.page.get_by_test_id("code")).to_contain_text(markup)
    lab.sees(answers=[2, 2])
    expect(lab.page.locator("img").or_(lab.button("Save for a tutor"))).to_have_count(0)
