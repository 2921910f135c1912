"""The Code tab, code in Present, and the Task tab."""

from playwright.sync_api import expect

from bfslab.payload.code.listings import listings_of
from tests.browser.lab import Lab
from tests.runs import usual_for

_BOXES = """(boxes) => boxes.map((box) => {
  const [frame, lit] = [box, box.querySelector("[aria-current]")].map((node) => node.getBoundingClientRect());
  return {
    fits: box.scrollWidth <= box.clientWidth && frame.right <= innerWidth && frame.bottom <= innerHeight,
    lit: frame.top <= lit.top && lit.bottom <= frame.bottom,
    size: parseFloat(getComputedStyle(box.firstChild).fontSize),
  };
})"""


def assert_readable(lab, count, pixels):
    lab.pixels((0, 0))
    boxes = lab.page.get_by_test_id("code").evaluate_all(_BOXES)
    assert len(boxes) == count
    assert all(box["fits"] and box["lit"] and box["size"] >= pixels for box in boxes), boxes


def test_code_is_lit_copied_projected_and_kept(new_page, app_url):
    lab = Lab(new_page(permissions=["clipboard-read", "clipboard-write"]), app_url)
    code = lab.page.get_by_test_id("code")
    lit = code.locator("[aria-current]")
    lab.open("maze", input="...\n...\n...", step=3)
    expect(lit).to_have_text("frontier.append((neighbor, distance + 1))")
    expect(code.locator(".k").first).to_have_text("from")
    assert_readable(lab, 1, 14)
    lab.click("Generator")
    expect(lit).to_have_text("yield Push(neighbor, distance + 1)")
    lab.click("Java")
    lab.press("ArrowLeft")
    expect(lit).to_have_text("int[] current = frontier.poll();")
    lab.click("Copy")
    expect(lab.button("Copied")).to_be_visible()
    java = listings_of("maze", "bfs", usual_for("maze", "bfs"))["java"].text
    assert lab.page.evaluate("navigator.clipboard.readText()") == java + "\n"
    assert code.locator(".sheet > div").all_text_contents() == java.split("\n")

    lab.drag((1, 1))
    lab.sees(board=".../.W./...").settle()
    expect(code).to_contain_text("public class Main")
    lab.choose("solver", "Recursion")
    expect(code).to_contain_text("def walk(maze, best, cell, steps):")
    expect(lab.button("Java")).to_have_count(0)
    lab.go("shark")
    expect(code).to_contain_text("static int hunt(")

    lab.click("Task")
    expect(lab.player).to_contain_text("The judge's limits: N is 2 to 20")
    expect(lab.player).to_contain_text("The task is from Baekjoon 16236")
    expect(lab.button("Show code")).to_be_hidden()
    lab.click("Present")
    lab.click("Show code")
    lab.press("End")
    assert_readable(lab, 1, 18)
    lab.click("Exit")
    expect(lab.player).to_contain_text("The judge's limits")

    lab.open("maze", compare="marks-on-pop", step=30)
    lab.click("Code")
    expect(code.first).to_contain_text("public class Main")
    lab.click("Python")
    assert_readable(lab, 2, 12.5)
    lab.click("Present")
    assert_readable(lab, 2, 15.5)
    lab.click("Hide code")
    expect(code.first).to_be_hidden()
