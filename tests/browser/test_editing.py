"""The board editor, by mouse, touch and keyboard."""

import re
from random import Random

from playwright.sync_api import expect

from tests.browser.lab import Lab


def open_maze(height, width):
    return "\n".join(["." * width] * height)


def test_strokes_draw_erase_and_move_the_ends(lab):
    lab.open("maze", input=open_maze(5, 5), step="end")
    lab.drag((4, 0), (0, 4))  # in one leap, on the slant
    lab.sees(answer=-1, at_end=True, narration=re.compile("the exit was not reached"))
    assert lab.board.count("W") == 9
    lab.click("Clear")
    lab.sees(answer=8, at_end=True)
    lab.drag((2, 1), (2, 3), (2, 1), (2, 3))  # over its own trail
    lab.sees(board="...../...../.WWW./...../.....")
    lab.drag((2, 2), (2, 4), (1, 4))
    lab.sees(board="...../...../.W.../...../.....")
    lab.drag((0, 2), (0, 0), (1, 0))  # over the start
    lab.sees(board=".WW../W..../.W.../...../.....", answer=-1)
    lab.drag((0, 0), (0, 2), (3, 3))
    lab.sees(board=".WW../W..../.W.../...S./....E", answer=2)
    lab.drag((4, 4), (2, 1))  # onto a wall
    lab.sees(board=".WW../W..../.E.../...S./.....", answer=3)
    lab.drag((2, 1), (3, 3))  # onto the start
    lab.sees(answer=0)
    lab.reload().sees(answer=0, alert="")


def test_no_stroke_is_lost_between_replies(lab):
    lab.open("maze", input=open_maze(12, 12))
    random = Random(7)
    spots = random.sample([(row, column) for row in range(1, 11) for column in range(12)], 40)
    for pixel in lab.pixels(*spots):
        lab.stroke([pixel])
        lab.page.wait_for_timeout(random.choice([0, 0, 10, 30, 60, 120]))
    rows = ["".join(".W"[(row, column) in spots] for column in range(12)) for row in range(12)]
    lab.settle().sees(board="/".join(rows))


def test_resize_undo_and_redo_reach_across_pastes_and_examples(lab):
    lab.open("maze", input=".W\n..")
    lab.page.get_by_label("Columns").fill("4")
    lab.press("Enter")
    lab.sees(board=".W../....", answer=4)
    lab.paste("...\nWW.").sees(answer=3)
    lab.choose("example", "Sealed exit")
    lab.sees(answer=-1)
    for board in (".../WW.", ".W../....", ".W/.."):
        lab.press("Control+z")
        lab.sees(board=board)
    lab.press("Control+z", "Control+y", "Control+Shift+z")
    lab.sees(board=".../WW.")
    lab.settle().drag((0, 1))
    lab.sees(board=".W./WW.")
    assert lab.button("Redo (Ctrl+Y)").is_disabled()
    lab.page.get_by_label("Rows", exact=True).fill("0")
    lab.press("Enter")
    lab.sees(board=".W.")


def test_fish_and_the_shark(lab):
    lab.open("shark", input="3\n9 0 0\n0 0 0\n0 0 0")
    lab.drag((2, 0), (2, 2))
    lab.click("4")
    lab.drag((1, 0), (1, 1))
    lab.sees(board="3/9 0 0/4 4 0/1 1 1", answer=6)
    lab.drag((0, 0), (1, 0), (1, 1))  # only the fish that it lands on goes
    lab.sees(board="3/0 0 0/4 9 0/1 1 1")
    lab.page.get_by_label("Side").fill("2")
    lab.press("Enter")
    lab.sees(board="2/0 0/4 9", answer=0)


def test_the_keyboard_editor_takes_the_arrows_only_while_it_is_on(lab):
    lab.open("maze", input=open_maze(3, 4))
    lab.button("Edit by keyboard").press("Enter")
    lab.press("ArrowRight", "Enter", "ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight")
    lab.sees(board=".W../.WWW/....", step=0)
    lab.press("Enter", "PageDown")
    lab.sees(board=".W../.WW./....", step=1)
    lab.click("Exit")
    lab.press("Enter")
    lab.sees(board="SW../.WWE/....", answer=6)
    lab.press("Escape", "ArrowRight")
    lab.sees(step=2)


def test_a_finger_edits_once_a_tool_is_picked(new_page, app_url):
    lab = Lab(new_page(has_touch=True), app_url).open("maze", input=open_maze(4, 4))
    screen = lab.page.context.new_cdp_session(lab.page)

    def swipe(*spots):
        points = [[{"x": x, "y": y}] for x, y in lab.pixels(*spots)]
        for kind, touches in zip(("Start", "Move", "Move", "End"), [*points, []], strict=True):
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    swipe((3, 1), (2, 1), (0, 1))
    assert lab.player.locator(".board").evaluate("(board) => getComputedStyle(board).touchAction") == "auto"
    lab.page.touchscreen.tap(*lab.pixels((2, 0))[0])
    lab.sees(text=re.compile("first pick a tool"))
    lab.button("Wall").tap()
    expect(lab.button("Wall")).to_have_attribute("aria-pressed", "true")
    swipe((0, 2), (1, 2), (3, 2))
    lab.sees(board="..W./..W./..W./..W.", answer=-1)
    lab.page.touchscreen.tap(*lab.pixels((1, 2))[0])
    lab.sees(board="..W./..../..W./..W.", answer=6)
    lab.button("Forward (→)").tap()
    lab.button("Paste or upload").tap()
    lab.dialog.wait_for()


def test_random_boards_follow_their_seed(lab):
    lab.open("maze")
    boards = [lab.board]
    lab.click("Random")
    expect(lab.page.get_by_label("Seed", exact=True)).to_have_value("0")
    lab.page.get_by_label("Size", exact=True).fill("7")
    for button in ("Make", "Next seed"):
        lab.click(button)
        boards.append(lab.sees(board=lambda board: board not in boards).board)
    assert [len(row) for row in boards[1].split("/")] == [7] * 7
    lab.page.get_by_label("Seed", exact=True).fill("0")
    lab.click("Make")
    lab.sees(board=boards[1])
    lab.page.get_by_text("Corridors", exact=True).click()
    lab.click("Make")
    lab.sees(board=lambda board: board not in boards, answer=lambda moves: moves >= 12)
    step = lab.step
    lab.press("PageUp")  # with the menu still open
    lab.sees(step=step - 1)

    lab.press("Escape")
    lab.go("shark").sees(board=re.compile("^6/"))
    lab.click("Random")
    lab.click("Make")
    lab.sees(board=re.compile("^10/"), answer=lambda seconds: seconds > 0)
    lab.press("Escape")
    lab.go("hide-and-seek").sees(board="3 23")
    lab.click("Random")
    lab.sees(board=lambda board: board != "3 23")
