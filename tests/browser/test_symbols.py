"""Saying what a maze's symbols mean, in the paste dialog and for a link."""

import re

from playwright.sync_api import expect

MARKUP = "<i>**x**</i>"


def pick(lab, number, role):
    group = lab.page.locator(f"[class*='_role_{number}']:visible")
    group.get_by_text(role, exact=True).click()


def symbols_shown(lab):
    return lab.page.locator(".bfs-symbol:visible")


def test_symbols_in_doubt_are_asked_about_and_can_be_changed(lab):
    lab.open("maze", input="..").paste(f"a,{MARKUP},a\na,a,{MARKUP}\n{MARKUP},a,a", refused=True)
    expect(symbols_shown(lab)).to_have_text(["a", MARKUP])
    lab.click("Read it this way")
    expect(lab.dialog).to_contain_text("Choose a meaning for each symbol.")
    pick(lab, 1, "Open")
    pick(lab, 2, "Wall")
    lab.click("Read it this way")
    lab.sees(board=".W./..W/W..", answer=4, alert="")
    expect(lab.dialog).to_have_count(0)

    lab.paste("#####\n#o..#\n#.#*#\n#####").sees(board="WWWWW/WS..W/W.WEW/WWWWW")
    lab.click("Change symbols")
    pick(lab, 2, "Exit")
    lab.sees(text=re.compile("Only one symbol"))
    pick(lab, 4, "Start")
    lab.click("Read it this way")
    lab.sees(board="WWWWW/WE..W/W.WSW/WWWWW", answer=3)


def test_a_link_is_asked_about_its_symbols_and_then_its_ends(lab):
    lab.open("maze", input="%%%%%%\n%P. .%\n% %%.%\n%%%%%%").sees(alert=re.compile("“P”"))
    expect(symbols_shown(lab)).to_have_text(["%", "P", ".", "blank"])
    pick(lab, 2, "Start")
    pick(lab, 4, "Open")
    lab.click("Read it this way")
    lab.sees(alert=re.compile("The exit is a wall"))
    for cell, alert in (("far", re.compile("“far”")), ("2,4", "")):
        lab.page.get_by_label("Exit: row,column").fill(cell)
        lab.click("Read it this way")
        lab.sees(alert=alert)
    lab.sees(board="WWWWWW/WS...W/W.WWEW/WWWWWW", answer=4)
    lab.reload().sees(answer=4, alert="")
    lab.open("maze", input="ab\naa", wall="b").sees(board=".W/..", answer=2)
