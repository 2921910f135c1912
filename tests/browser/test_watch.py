"""`bfs-lab watch`, from a wrong program to a pass, and the same view as a file."""

import re
import signal

import pytest
from playwright.sync_api import expect

from bfslab.cli import main
from tests.browser.lab import Lab
from tests.browser.server import Server
from tests.following.styles import saved


@pytest.mark.everyday
def test_a_file_is_checked_on_every_save_and_run_on_an_edited_board(lab, tmp_path):
    file = saved(tmp_path, "python tuples", ", (-1, 0), (0, -1)", "")
    with Server(words=("watch", "baekjoon-2178", str(file), "--cases", "16")) as server:
        lab = Lab(lab.page, server.url).open("")
        verdict, said = (lab.page.get_by_test_id(name) for name in ("verdict", "difference"))
        expect(verdict).to_have_attribute("data-value", "wrong-answer")
        expect(said).to_contain_text("From (1,2) you tried (2,2), (1,3), but never (0,2)")
        expect(lab.page.get_by_test_id("code").locator("[aria-current]")).to_contain_text("q.popleft()")
        lab.page.get_by_text("Input to copy").click()
        expect(lab.player.locator("details pre")).to_have_text(re.compile(r"^\d \d(\n[01]+)+$"))

        (spare := tmp_path / "spare").write_text("print(")
        spare.replace(file)  # as many editors save
        expect(verdict).to_have_attribute("data-value", "error")
        lab.sees(alert=re.compile("was never closed"))

        saved(tmp_path, "python tuples")
        expect(verdict).to_have_attribute("data-value", "pass")
        lab.sees(answers=[7, 8]).settle().drag((0, 1))
        lab.sees(answers=[5, 6])
        expect(said).to_contain_text("right answer on this board")

        own = f"localhost:{server.port}"
        asked = [{"Host": own}, {"Host": f"example.test:{server.port}"}, {"Origin": "http://localhost:1"}]
        assert [server.get("/", headers)[0] for headers in asked] == [200, 403, 403]
        lab.page.goto("about:blank")
        assert server.stop(signal.SIGINT) == []
        assert "Traceback" not in server.output


def test_an_exported_program_opens_at_its_first_difference(lab, tmp_path):
    file = saved(tmp_path, "java a-class-in-a-package", "wall && at.broke || ", "")
    (tmp_path / "in.txt").write_text("1 4\n0110")
    page = tmp_path / "view.html"
    assert (
        main(
            [
                "export",
                "baekjoon-2206",
                str(tmp_path / "in.txt"),
                "--program",
                str(file),
                "-o",
                str(page),
                "--lang",
                "en",
            ]
        )
        == 0
    )
    lab.page.goto(page.as_uri())
    expect(lab.page.get_by_test_id("difference")).to_contain_text("with no break left")
    expect(lab.page.get_by_test_id("code").locator("[aria-current]")).to_contain_text("q.offer(new Node(x, y")
    lab.sees(answers=[-1, 4])


def test_a_link_from_check_says_that_its_mistake_is_only_likely(lab):
    lab.open("hide-and-seek", input="4 7", compare="never-past-k", step="difference", likely=1)
    lab.sees(text=re.compile("only the likely cause"))
