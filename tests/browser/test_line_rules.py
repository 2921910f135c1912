"""The rules of hide and seek, chosen from the menu and kept in the link."""


def test_each_rule_is_two_clicks_away_and_outlasts_a_reload(lab):
    lab.open("hide-and-seek", input="5 17").sees(answer=4)
    lab.choose("rules", "A jump takes: no time")
    lab.sees(answer=2, query=lambda query: (query.get("jump-cost"), query["solver"]) == ("0", "zero-one"))
    lab.press(*["ArrowRight"] * 5)
    lab.sees(narration=lambda text: "front of the deque" in text, frontier=lambda text: "10" in str(text))
    lab.player.get_by_role("button", name="Task").click()
    lab.sees(text=lambda text: "usual rules: Here the moves are" in text and "Usual rules:" in text)
    lab.choose("rules", "A jump takes: 1 second")
    lab.sees(answer=4)
    lab.choose("rules", "Question: Also count the routes")
    lab.sees(text=lambda text: "4 seconds, 2 routes" in text)
    lab.choose("rules", "Moves: −3, +5")
    lab.sees(
        text=lambda text: "4 seconds, 4 routes" in text, query=lambda query: query.get("moves") == "-3,+5"
    )
    lab.reload().sees(text=lambda text: "4 seconds, 4 routes" in text)


def test_moves_that_no_menu_offers_outlast_the_menu_and_an_edit(lab):
    lab.open("hide-and-seek", input="1 9", moves="+4,*3", top="20").sees(answer=2)
    lab.choose("rules", "A jump takes: no time")
    lab.sees(answer=0)
    lab.page.get_by_role("spinbutton", name="K").fill("8")
    lab.page.keyboard.press("Enter")
    lab.sees(answer=-1, query=lambda query: query["input"] == "1 8")
    lab.drag((0, 13))  # a click on the line, which the browser sends as its whole board
    lab.sees(answer=1, query=lambda query: query["input"] == "1 13")
    assert (lab.query["moves"], lab.query["top"]) == ("+4,*3", "20")


def test_a_heap_lists_the_soonest_position_first_and_then_the_lowest(lab):
    lab.open("hide-and-seek", input="5 17", question="routes", step="5", **{"jump-cost": "0"})
    lab.sees(frontier=["10 · 0 s", "4 · 1 s", "6 · 1 s"])
