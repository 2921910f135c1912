"""A teacher's own lesson through reloads, restarts, other tabs and slips of the hand."""

import json
import re

from playwright.sync_api import expect

from tests.browser.server import Server
from tests.browser.test_lessons import add_stop, at_stop

KEY = "bfs-lab lesson v1"


def lesson_of(*titles):
    stops = [f'[[stop]]\ntitle = "{title}"\nproblem = "maze"\ninput = ".."\n' for title in titles]
    return "version = 1\n" + "".join(stops)


def stored_titles(lab, *titles):
    def has(_):
        text = json.loads(lab.page.evaluate("(key) => localStorage[key] ?? '{}'", KEY)).get("text", "")
        return re.findall(r'\[\[stop\]\]\ntitle = "(.*)"', text) == list(titles)

    lab.sees(path=has)


def test_a_lesson_outlives_reloads_and_restarts_and_is_sent_once(new_lab):
    with Server() as server:
        lab, sent = new_lab(server.url), []
        lab.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
        add_stop(lab.open("maze"), "First")
        lab.sees(text=re.compile("Added as stop 1"))
        add_stop(lab, "Second")
        stored_titles(lab, "First", "Second")
        sent.clear()
        lab.reload()
        for solver in ("Recursion", "BFS", "Recursion"):
            lab.choose("solver", solver)
            lab.sees(text=re.compile(f"Solver: {solver}"))
        assert sum(b"[[stop]]" in frame for frame in sent) == 1
        server.stop()
        lab.sees(text=re.compile("No connection"))
        server.start()
        lab.sees(text=lambda text: "No connection" not in text).settle()
        lab.click("Add to lesson")
        expect(lab.dialog.get_by_label("Title")).to_have_value("")
        expect(lab.button("Add as stop 3")).to_be_visible()
        lab.close_dialog()
        add_stop(lab, "Third")
        stored_titles(lab, "First", "Second", "Third")
        lab.page.close()
        expect(at_stop(new_lab(server.url).open("lessons", lesson="own", stop=3), 3)).to_contain_text("Third")
        assert "Traceback" not in server.output


def test_two_tabs_build_one_lesson_and_the_form_keeps_its_text(lab, new_lab):
    other = new_lab(lab.url).open("lessons")
    lab.open("shark").click("Add to lesson")
    lab.dialog.get_by_label("What to say").fill("Watch it grow")
    lab.dialog.get_by_text("The clicker steps").click()
    lab.page.mouse.click(20, 700)
    expect(lab.dialog).to_have_count(0)
    other.open_lesson(lesson_of("One", "Two").encode())
    add_stop(lab.reload(), "Three")
    expect(at_stop(other, 1)).to_contain_text("1/3")
    other.click("Remove this stop")
    stored_titles(lab, "Two", "Three")
    band = at_stop(lab.go("lessons"), 2)
    expect(band).to_contain_text("Watch it grow")
    expect(band).to_have_attribute("data-ahead", re.compile("step|play"))


def test_removing_and_opening_again_can_be_undone(lab):
    lab.open("lessons").open_lesson(lesson_of("Frist", "Second", "Third").encode())
    lab.open_lesson(lesson_of("First", "Second", "Third").encode())
    expect(at_stop(lab, 1)).to_contain_text("First")
    lab.press("PageDown")
    at_stop(lab, 2)
    lab.page.get_by_role("combobox", name=re.compile("Stop")).click()
    lab.page.get_by_role("option", name="2. Second").click()
    lab.press("ArrowRight")
    at_stop(lab, 3)
    lab.click("Remove this stop")
    expect(at_stop(lab, 2)).to_contain_text("2/2")
    lab.page.mouse.down(click_count=2)
    lab.page.mouse.up(click_count=2)
    lab.click("Undo")
    expect(at_stop(lab, 3)).to_contain_text("3/3Third")
    lab.click("Undo")
    expect(at_stop(lab, 1)).to_contain_text("Frist")
    stored_titles(lab, "Frist", "Second", "Third")


def test_the_first_releases_lesson_is_taken_over_and_a_newer_one_is_offered_as_a_file(lab):
    lab.open("lessons").page.evaluate("(text) => sessionStorage['bfs-lab lesson'] = text", lesson_of("Old"))
    expect(lab.open("lessons", lesson="own", stop=1).page.get_by_test_id("stop")).to_contain_text("1/1Old")
    stored_titles(lab, "Old")
    lab.page.wait_for_function("!sessionStorage['bfs-lab lesson']")

    newer = lesson_of("New").replace("version = 1", "version = 7")
    copy = json.dumps({"stamp": "a", "text": newer})
    lab.page.evaluate("([key, copy]) => localStorage[key] = copy", [KEY, copy])
    lab.reload().sees(alert=re.compile("can't be opened.*version “7”"))
    with lab.page.expect_download() as download:
        lab.click("Download it as it is")
    assert download.value.path().read_text() == newer
    stored_titles(lab, "New")


def test_a_download_that_crosses_a_rerun_is_not_lost(lab):
    delayed, is_late = [], False

    def relay(socket):
        server = socket.connect_to_server()
        server.on_message(lambda reply: delayed.append((socket, reply)) if is_late else socket.send(reply))

    lab.page.route_web_socket("**/_stcore/stream", relay)
    lab.open("lessons").open_lesson(lesson_of("First").encode())
    stored_titles(lab, "First")
    lab.settle()
    is_late = True
    lab.click("Rename lesson")
    lab.sees(path=lambda _: any(b"Download lesson" in reply for _, reply in delayed))
    with lab.page.expect_download() as download:
        lab.click("Download lesson")
        is_late = False
        for socket, reply in delayed:
            socket.send(reply)
    assert "First" in download.value.path().read_text("utf-8")
