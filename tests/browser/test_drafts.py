"""Unsent text, and what the page says when the browser will not keep it."""

import re

import pytest
from playwright.sync_api import expect

NO_ROOM = "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }; 0"
# As on poor Wi-Fi, the page is drawn between one message of a rerun and the next.
ONE_MESSAGE_AT_A_TIME = """{
  const listen = WebSocket.prototype.addEventListener;
  let last = Promise.resolve();
  WebSocket.prototype.addEventListener = function (kind, listener, ...rest) {
    const slowly = (event) => {
      const pause = () => new Promise((on) => setTimeout(on, window.pause ?? 0));
      last = last.then(() => window.held).then(pause).then(() => listener(event));
    };
    listen.call(this, kind, kind === "message" ? slowly : listener, ...rest);
  };
}"""


def test_the_paste_box_keeps_its_text_until_it_is_used(lab, new_lab):
    box = lab.open("maze", input="..\n..").dialog.locator("textarea")
    lab.open_paste()
    box.fill("....\n....")
    lab.press("Escape")
    expect(lab.dialog).to_have_count(0)
    lab.open_paste()
    expect(box).to_have_value("....\n....")
    lab.page.close()

    lab = new_lab(lab.url)
    box = lab.open("maze").dialog.locator("textarea")
    lab.open_paste()
    expect(box).to_have_value("....\n....")
    lab.click("Use this input")
    lab.sees(board="..../....").settle().drag((0, 1))
    lab.sees(board=".W../....").open_paste()
    expect(box).to_have_value(".W..\n....\n")

    box.fill("second thoughts")
    lab.click("Show the current board instead")
    expect(box).to_have_value(".W..\n....\n")
    lab.reload().open_paste()
    expect(box).to_have_value(".W..\n....\n")


@pytest.mark.parametrize("storage", ["0", NO_ROOM], ids=["kept", "full"])
def test_no_reply_takes_the_place_of_typed_text_or_of_the_focus(lab, storage):
    def choose_format(name):
        lab.dialog.get_by_role("combobox", name="Input format").click()
        lab.page.get_by_role("option", name=name).click()

    lab.page.add_init_script(ONE_MESSAGE_AT_A_TIME)
    box = lab.open("maze", input="..\n..", exercise="baekjoon-2178").dialog.locator("textarea")
    lab.page.evaluate(storage)
    lab.open_paste()
    lab.settle().page.evaluate("window.pause = 40")
    box.fill("2 3\n111\n")
    lab.page.evaluate("void (window.held = new Promise((on) => (window.letGo = on)))")
    choose_format("Programmers 1844")
    expect(lab.page.get_by_role("listbox")).to_have_count(0)
    box.click()
    lab.page.evaluate("letGo()")
    lab.sees(query=lambda query: query.get("exercise") == "programmers-1844").settle()
    expect(lab.dialog).to_contain_text("as Programmers 1844 gives it")
    expect(box).to_be_focused()
    lab.page.keyboard.type("001")
    expect(box).to_have_value("2 3\n111\n001")
    choose_format("Baekjoon 2178")
    expect(lab.dialog).to_contain_text("as Baekjoon 2178 gives it")
    expect(box).to_have_value("2 3\n111\n001")
    lab.settle().click("Use this input")
    lab.sees(board="2 3/111/001")


def test_storage_that_is_full_is_told_of(lab):
    lab.open("maze").page.evaluate(NO_ROOM)
    lab.open_paste()
    lab.dialog.locator("textarea").fill("..")
    lab.sees(alert=re.compile("storage is full or turned off")).close_dialog()
    lab.click("OK")
    lab.sees(alert="")
