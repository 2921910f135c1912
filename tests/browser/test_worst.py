"""Worst cases: from the found board to its run, the frontier's line in Work, and a random board's density."""

import re

from playwright.sync_api import expect


def ended(lab, **query):
    lab.sees(path="explore", query=lambda seen: query.items() <= seen.items())
    lab.page.locator("[data-test-script-state=notRunning] .worst[data-busy=false]").wait_for()
    return lab.page.get_by_test_id("worst-headline")


def test_the_found_board_opens_at_its_longest_stack_and_back_returns_to_the_search(lab):
    lab.page.goto(f"{lab.url}/explore?problem=maze&map=worst&size=3&lang=en")
    expect(ended(lab, measure="answer", seed="0")).to_have_text("Worst found: 4 moves")
    assert "there may be a worse one" in lab.text
    lab.choose("measure", "Longest queue or stack: DFS")
    headline = ended(lab, measure="peak", solver="dfs").inner_text()
    peak = int(re.fullmatch(r"Worst found: DFS holds (\d) entries at once", headline)[1])
    assert lab.page.get_by_test_id("worst-board").evaluate("(picture) => picture.naturalWidth") > 100
    lab.click("★ Open this run")
    lab.sees(path="maze", frontier=lambda chips: len(chips) == peak, board=re.compile(r"^\.../.../..\.$"))
    lab.settle().click("Work")
    expect(lab.page.get_by_test_id("frontier-line")).to_contain_text(f"DFS: {peak} now, {peak} at most")
    lab.page.go_back()
    expect(ended(lab, solver="dfs", size="3")).to_have_text(headline)
    lab.page.get_by_text("Every exit").click()
    lab.sees(query=lambda seen: seen.get("map") == "exits")


def test_the_line_follows_both_runs_and_leads_to_each_peak(lab):
    lab.open("maze", input="....\n....\n....\n....\n", compare="recursive", step=1, lang="en")
    line = lab.page.get_by_test_id("frontier-line")
    expect(line.locator("p span")).to_have_text(["BFS: 1 now, 4 at most", "Recursion: 1 now, 16 at most"])
    line.get_by_role("button").nth(1).click()
    expect(line).to_contain_text("Recursion: 16 now")
    expect(line.locator(".plot i").nth(1)).to_have_css("top", "0px")
    lab.open("hide-and-seek", input="4 7", compare="dp", lang="en")
    expect(line).to_contain_text("DP table keeps no queue or stack")
    expect(lab.page.get_by_test_id("work").locator("td").last).to_have_text("no queue")


def test_a_random_board_takes_a_density(lab):
    lab.open("maze", lang="en").click("Random")
    lab.page.get_by_label("Size", exact=True).fill("3")
    lab.page.get_by_label("Scattered walls (%)").fill("0")
    lab.click("Make")
    lab.sees(board=".../.../...")
