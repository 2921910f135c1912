"""Questions about a pasted text, and a graph with decimal weights."""

import re

from playwright.sync_api import expect

from tests.browser.test_graph import draw, live_table, tool
from tests.browser.test_symbols import pick, symbols_shown


def test_an_answer_is_about_the_text_in_the_box(lab):
    box = lab.dialog.locator("textarea")
    lab.open("maze", input="..").paste("aab\nbab\naaa", refused=True)
    assert "start" not in lab.alert
    pick(lab, 1, "Open")
    pick(lab, 2, "Wall")
    box.fill("aab\nbab\nbaa\nbba")
    lab.click("Read it this way")
    lab.sees(board="..W/W.W/W../WW.", answer=5)
    lab.open_paste()
    expect(box).to_have_value("..W\nW.W\nW..\nWW.\n")

    lab.paste("aab\nbab\naaa", refused=True)
    box.fill("ccd\ndcd\nccc")  # other symbols are asked about anew
    lab.click("Read it this way")
    expect(symbols_shown(lab)).to_have_text(["c", "d"])
    box.fill("...\n...")  # and a text that needs no answer gets none
    lab.click("Read it this way")
    lab.sees(board=".../...", answer=3, alert="")

    lab.open("islands", input="1").paste("*@\n@@", refused=True)
    box.fill("*@*\n@@@")
    lab.click("“*” is land, “@” is water")
    lab.sees(answer=2, alert="")


def test_columns_are_asked_about_and_decimals_add_up(lab):
    table = "from,to,km,minutes\na,b,0.1,5\nb,c,0.2,5\na,c,0.35,7\nexit = c"
    lab.open("graph", input="a -- b").paste(table, refused=True)
    lab.click("Read it this way")
    lab.sees(text=re.compile("with the weight “km”"))
    lab.click("Change columns")
    lab.page.get_by_role("combobox", name="Weight").click()
    lab.page.get_by_role("option", name="4: minutes").click()
    lab.click("Read it this way")
    lab.sees(board=re.compile(r"a -- c \(7\)"))

    graph = "a -- b (0.1)\nb -- c (0.2)\nexit = c\npositions = a 200,350; b 500,350; c 800,350"
    lab.open("graph", input=graph, solver="dijkstra", step="end")
    lab.sees(narration=re.compile(r"so 0\.3 is the least cost"))
    assert ["cost", "0", "0.1", "0.3"] in live_table(lab)
    tool(lab, "Rename")
    draw(lab, (650, 350))
    lab.page.get_by_label("Weight of the edge").fill("12345.6789")
    lab.press("Enter")
    lab.sees(board=re.compile(r"b -- c \(12345\.6789\)"), text=re.compile(r"Cost 12,345\.7789\b"))
    lab.reload().sees(text=re.compile(r"Cost 12,345\.7789\b"))


def test_the_table_of_long_costs_fits_its_pane(lab):
    lab.open("graph", input="\n".join(f"{at} -- {at + 1} (0.0078125)" for at in range(30)), step="end")
    table = lab.page.get_by_test_id("live")
    expect(table).to_contain_text("0.2265625")
    box = table.bounding_box()
    assert box["x"] + box["width"] <= lab.page.viewport_size["width"]
