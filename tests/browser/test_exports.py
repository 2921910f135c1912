"""The Share dialog, and exported pages opened from disk."""

import csv
from io import BytesIO
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

from bfslab.exports.files import Export, export
from bfslab.exports.recording import recording_of
from bfslab.exports.sentences import sentences_of
from bfslab.scene.palette import COLORS
from solvers import read
from tests.browser.lab import Lab
from tests.browser.server import Server
from tests.exports.test_images import pixels_of, setup_of

MAZE = "...\n.W.\n..."


def share(lab):
    lab.page.locator(".st-key-share button:visible").click()
    expect(lab.dialog.locator(".st-key-download_csv")).to_be_visible()


def downloaded(lab, key):
    with lab.page.expect_download() as started:
        lab.dialog.locator(f".st-key-{key} button:visible").click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def made(lab, form):
    return downloaded(lab, f"download_{form}")


@pytest.fixture
def from_disk(new_page, page_faults, tmp_path):
    def opened(html, **options):
        file = tmp_path / "run.html"
        file.write_bytes(html)
        page = new_page(offline=True, **options)
        own = (file.as_uri(), "data:", "blob:")
        page.on("request", lambda request: request.url.startswith(own) or page_faults.append(request.url))
        page.goto(file.as_uri())
        return Lab(page, "")

    return opened


def test_the_dialog_makes_each_file_for_the_step_on_screen(lab, from_disk):
    lab.open("maze", input=MAZE, step=4, lang="en")
    lab.press("ArrowRight", "ArrowRight")
    lab.sees(step=6)
    share(lab)
    expect(lab.dialog.locator("code")).to_contain_text("step=6")
    assert made(lab, "png") == ("maze-bfs-6.png", export(Export(setup_of("maze", MAZE), "png", step=6)).data)
    assert Image.open(BytesIO(made(lab, "gif")[1])).n_frames == lab.steps + 1
    assert len(made(lab, "csv")[1].splitlines()) == lab.steps + 1
    lab.dialog.get_by_role("combobox").click()
    lab.page.get_by_role("option", name="Cells per layer").click()
    lab.page.wait_for_timeout(300)  # until the rerun has begun
    lab.settle()
    name, layers = made(lab, "csv")
    assert name == "maze-bfs-layers.csv"
    assert [cells for _, cells in csv.reader(layers.decode().splitlines()[1:])] == list("12221")
    saved = from_disk(made(lab, "html")[1])
    saved.sees(step=6, answer=4, distances=[[0, 1, None], [1, None, None], [None, None, None]])
    saved.press("End")
    saved.sees(at_end=True, distances=[[0, 1, 2], [1, None, 3], [2, 3, 4]])
    assert saved.button("Erase").count() == 0


def test_files_follow_the_picture_and_the_arrows_on_screen(lab, from_disk):
    lab.open("maze", input=MAZE, solver="recursive", step="end", lang="en")
    lab.click("Parent arrows")
    lab.click("Writes")
    share(lab)
    expect(lab.dialog).not_to_contain_text("“Keep”")
    wanted = Export(setup_of("maze", MAZE, "recursive"), "png", picture="written", arrows=True)
    assert made(lab, "png")[1] == export(wanted).data
    saved = from_disk(made(lab, "html")[1]).sees(answer=4, distances=None)
    assert saved.heatmap("written") == lab.heatmap("written")
    expect(saved.button("Parent arrows")).to_have_attribute("aria-pressed", "true")
    saved.click("Distance")
    saved.sees(distances=[[0, 1, 2], [1, None, 3], [2, 3, 4]])
    # Across the last move of the route, the arrow's white lies between two sides of the route's color.
    (x, top), (_, bottom) = saved.pixels((1, 2), (2, 2))
    clip = {"x": x - 15, "y": top + 0.56 * (bottom - top), "width": 30, "height": 1}
    across = Image.open(BytesIO(saved.page.screenshot(clip=clip)))
    assert pixels_of(across, "white") > 0 and pixels_of(across, "route") > 5


def test_a_page_made_in_predict_asks_and_hides_the_answer(lab, from_disk):
    lab.open("maze", input=MAZE, step="end", lang="en").choose("practice", "Predict")
    question = lab.page.get_by_test_id("question")
    expect(question).to_contain_text("?")
    share(lab)
    saved = from_disk(made(lab, "html")[1]).sees(answers=[None], at_end=False)
    expect(saved.page.get_by_test_id("question")).to_have_text(question.text_content())
    quiz = saved.page.get_by_test_id("quiz")
    while quiz.get_attribute("data-state") != "score":
        assert saved.answer is None
        quiz.get_by_role("button").first.click()
    saved.sees(answer=4)


def test_the_link_can_be_copied_where_plain_http_has_no_clipboard(lab):
    lab.page.add_init_script("delete Navigator.prototype.clipboard")
    share(lab.open("maze", input=MAZE, lang="en"))
    link = lab.dialog.locator("code")
    address = link.inner_text()
    link.hover()
    lab.click("Copy to clipboard")
    expect(lab.button("Copied")).to_be_focused()
    lab.close_dialog()
    lab.open_paste()
    box = lab.dialog.locator("textarea")
    box.fill("")
    box.press("ControlOrMeta+V")
    expect(box).to_have_value(address)


def test_a_saved_comparison_opens_at_the_difference_and_follows_the_theme(from_disk):
    setup = setup_of("hide-and-seek", "4 7", "bfs", "never-past-k")
    timeline = recording_of(setup).timeline
    saved = from_disk(export(Export(setup, "html", "ko", "difference")).data, color_scheme="dark")
    saved.sees(answers=[2, 3], step=timeline.meeting, steps=timeline.total)
    expect(saved.page.get_by_test_id("difference")).to_contain_text("때문")
    for theme in ("dark", "light"):
        saved.page.emulate_media(color_scheme=theme)
        expect(saved.player).to_have_css("--page", COLORS[theme]["page"])


@pytest.mark.parametrize(
    "setup",
    [
        setup_of("maze", "..\n..", "relaxation"),
        setup_of("maze", "..\n..", "recursive"),
        setup_of("hide-and-seek", "2 9", "dp"),
        setup_of("shark", "2\n9 1\n1 3", "full-scan"),
    ],
    ids=lambda setup: setup.solver,
)
def test_python_tells_each_step_as_the_player_does(from_disk, setup):
    saved = from_disk(export(Export(setup, "html", "ko", 0)).data).sees(step=0)
    for step, sentence in enumerate(sentences_of(setup.problem_name, recording_of(setup).runs[0], "ko"), 1):
        saved.press("ArrowRight")
        saved.sees(step=step, narration=sentence)
    assert saved.at_end


def test_the_link_works_under_a_prefix_and_after_a_change_of_page(new_lab):
    with Server(flags=("--prefix", "class/bfs")) as server:
        lab = new_lab(server.url).open("maze", lang="en")
        lab.go("shark").sees(text=lambda text: "can eat" in text)
        lab.press("End")
        steps = lab.sees(at_end=True).steps
        share(lab)
        link = lab.dialog.locator("code").inner_text()
        assert link.startswith(f"{server.url}/shark?")
        assert made(lab, "csv")[0] == "shark-bfs-steps.csv"
        lab.page.goto(link)
        lab.settle().sees(step=steps)


def test_a_board_too_large_for_a_link_is_offered_as_text(lab):
    random = Random(1)
    rows = ["".join(random.choices(".W", k=260)) for _ in range(260)]
    text = "." + "\n".join(rows)[1:-1] + "."
    lab.open("maze", lang="en").upload(text.encode())
    lab.sees(answer=-1, query=lambda query: query.get("board") == "too-large")
    share(lab)
    expect(lab.dialog).to_contain_text("too large for a link")
    assert read("maze", downloaded(lab, "share_board")[1]).puzzle == read("maze", text).puzzle


def test_each_click_saves_one_file_and_nothing_else_does(lab):
    saved = []
    lab.page.on("download", lambda download: saved.append(download.suggested_filename))
    share(lab.open("maze", input=MAZE, step=0, lang="en"))
    for form in ("png", "csv", "png"):
        made(lab, form)
    for table in ("Cells per layer", "Steps"):
        lab.dialog.get_by_role("combobox").click()
        lab.page.get_by_role("option", name=table).click()
        lab.settle()
    lab.close_dialog()
    share(lab)
    made(lab, "gif")
    assert saved == ["maze-bfs-0.png", "maze-bfs-steps.csv", "maze-bfs-0.png", "maze-bfs.gif"]
