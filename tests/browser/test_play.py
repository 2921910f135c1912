"""A notebook that uses `bfslab.play` is run, and its output is opened in the browser."""

import re
import sys

import nbformat
from jupyter_client import KernelManager
from nbclient import NotebookClient
from playwright.sync_api import expect

from bfslab import play
from tests.browser.lab import Lab
from tests.browser.server import ROOT

_WRITTEN = """{
  const write = CanvasRenderingContext2D.prototype.fillText;
  window.written = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    written.push([text, x, y]);
    write.call(this, text, x, y);
  };
}"""


def example_in(readme):
    return re.search(r"```py\n(from bfslab import play\n.*?)```", (ROOT / readme).read_text("utf-8"), re.S)[1]


def test_the_readmes_example_shows_itself_in_a_notebook_and_is_saved(page, tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    cells = [example_in("README.ko.md"), example_in("README.md"), "run"]
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)])
    kernel = KernelManager()
    kernel.kernel_spec.argv[0] = sys.executable  # whatever other kernels are installed
    client = NotebookClient(notebook, kernel, timeout=300, resources={"metadata": {"path": tmp_path}})
    client.execute(cleanup_kc=True)
    assert [cell.outputs[0].text.split()[0] for cell in notebook.cells[:2]] == ["11", "11"]

    page.set_content(notebook.cells[2].outputs[0].data["text/html"] * 2)
    first, second = (page.frame_locator("iframe").nth(index) for index in range(2))
    expect(first.get_by_test_id("answer")).to_have_text("11 moves")
    first.get_by_role("slider").fill("0")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(first.get_by_test_id("narration")).to_contain_text("which is new")
    expect(second.get_by_test_id("narration")).to_contain_text("is a goal")

    page.goto((tmp_path / "river.html").as_uri())
    Lab(page, "").sees(answer=11, at_end=True)


def test_a_state_keeps_its_lines_and_stays_text(page, tmp_path):
    hostile = "</script><img src=x onerror=alert(1)>"
    play("AB\nCD", lambda _: {hostile: hostile}, language="en").save(tmp_path / "run.html")
    page.add_init_script(_WRITTEN)
    page.goto((tmp_path / "run.html").as_uri())
    lab = Lab(page, "").sees(answer=2, narration=re.compile("every state that can be reached"))
    spots = {text: (round(x), y) for text, x, y in page.evaluate("written")}
    assert spots["A"][0] == spots["C"][0] < spots["B"][0] and spots["B"][1] + 10 < spots["C"][1]
    lab.press("ArrowLeft")
    lab.sees(narration=lambda sentence: hostile in sentence)
    expect(page.locator("img")).to_have_count(0)
