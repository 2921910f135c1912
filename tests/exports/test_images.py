"""Pictures show the state of the step that was asked for, for every solver and at every size."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageColor, ImageDraw, ImageOps, ImageSequence

from bfslab.edge_cases.cases import cases_of
from bfslab.exports.captions import Captions
from bfslab.exports.drawing import Canvas, Drawing, Viewing
from bfslab.exports.files import Export, export
from bfslab.exports.images import MOST_FRAMES, MOVING, frame_positions
from bfslab.exports.narration import narration_image
from bfslab.exports.pen import PIXEL, lettering
from bfslab.exports.recording import recording_of
from bfslab.exports.vertices import Vertices
from bfslab.model.setup import Setup
from bfslab.scene.palette import COLORS
from bfslab.scene.replay import Replay
from solvers import read
from solvers.registry import problems
from tests.runs import example_for

SMALL, BARE = Canvas(400, 400, 12), Canvas(400, 300, 12, labeled=False)


def setup_of(problem, text, solver="bfs", compare=""):
    return Setup(problem, read(problem, text).puzzle, solver, compare)


def pixels_of(image, color, theme="light"):
    return int((np.array(image.convert("RGB")) == ImageColor.getrgb(COLORS[theme][color])).all(axis=2).sum())


def test_each_cell_has_the_color_of_its_state():
    recording = recording_of(setup_of("maze", "...\n.W.\n..."))
    drawing = Drawing(recording, SMALL, Viewing())
    [area], size = drawing.layouts[0]
    image = drawing.at(4)  # the start has left the queue and tried both its neighbors

    def color_at(row, column):
        x, y = area.center((row + 0.3, column - 0.3))
        shade = image.getpixel(
            (int(x + (drawing.pane[0] - size[0]) // 2) // PIXEL, int(drawing.top + y) // PIXEL)
        )
        return next(
            (name for name, color in COLORS["light"].items() if ImageColor.getrgb(color) == shade), ""
        )

    assert [[color_at(row, column) for column in range(3)] for row in range(3)] == [
        ["", "next", "open"],
        ["next", "wall", "open"],
        ["open", "open", "open"],
    ]


def test_compared_boards_give_one_distance_one_color():
    recording = recording_of(setup_of("maze", "\n".join(["...."] * 4), "bfs", "recursive"))
    first, second = (run.layout.panels[0].high for run in recording.runs)
    assert first < second
    drawing = Drawing(recording, Canvas(800, 400, 12), Viewing())
    image = drawing.at(recording.timeline.total)

    def colors_of(board):
        [area], size = drawing.layouts[board]
        left = board * drawing.pane[0] + (drawing.pane[0] - size[0]) // 2
        points = [area.center((row + 0.3, column - 0.3)) for row, column in [(1, 1), (1, 2), (2, 2)]]
        return [image.getpixel((int(left + x) // PIXEL, int(drawing.top + y) // PIXEL)) for x, y in points]

    assert colors_of(0) == colors_of(1)
    assert len(set(colors_of(0))) == 3


@pytest.mark.parametrize(
    ("problem", "solver"),
    [(name, solver) for name, problem in problems().items() for solver in problem.solvers],
)
def test_every_solver_is_drawn_up_to_its_route(problem, solver):
    recording = recording_of(Setup(problem, example_for(problem, solver), solver))
    drawing = Drawing(recording, BARE, Viewing("dark"))
    last_route = max(recording.runs[0].steps.paths, default=recording.timeline.total - 1) + 1
    images = [drawing.at(step) for step in range(0, last_route, last_route // 7)] + [drawing.at(last_route)]
    assert len({image.tobytes() for image in images}) == len(images)
    has_route = any(recording.runs[0].steps.paths.values())
    assert has_route or solver in ("components", "kahn") or problem in ("islands", "spread")
    assert [pixels_of(image, "route", "dark") > 0 for image in (images[0], images[-1])] == [False, has_route]


@pytest.mark.parametrize(
    "case",
    [case for name in problems() for case in cases_of(name) if case.kind == "mistake"],
    ids=lambda case: case.name,
)
def test_a_mistake_is_marked_at_its_first_difference_only(case):
    recording = recording_of(case.setup)
    drawing, meeting = Drawing(recording, SMALL, Viewing()), recording.timeline.meeting
    assert pixels_of(drawing.at(meeting - 1), "alarm") == 0
    assert (pixels_of(drawing.at(meeting), "alarm") > 0) == (recording.differing_cell >= 0)


@pytest.mark.parametrize(("height", "width"), [(220, 220), (1, 1024), (1024, 1)])
def test_a_reduced_board_keeps_its_frontier_and_route(height, width):
    recording = recording_of(setup_of("maze", "\n".join(["." * width] * height)))
    drawing = Drawing(recording, Canvas(200, 200, 10, labeled=False), Viewing())
    if min(height, width) > 1:  # a corridor's one queued cell lies under the outline of the current one
        halfway = drawing.at(recording.timeline.total // 2)
        assert pixels_of(halfway, "queued") + pixels_of(halfway, "next") > 100
    assert pixels_of(drawing.at(recording.timeline.total), "route") > 100


def picture_of(setup, form="png", **choices):
    """A GIF's last frame."""
    image = Image.open(BytesIO(export(Export(setup, form, **choices)).data))
    image.seek(getattr(image, "n_frames", 1) - 1)
    return image.convert("RGB")


@pytest.mark.parametrize("form", ["png", "gif"])
def test_files_follow_the_chosen_picture_and_the_arrows(form):
    setup = setup_of("maze", "..", "recursive")
    plain, pointed = (picture_of(setup, form, arrows=arrows) for arrows in (False, True))
    assert plain.size == pointed.size and plain != pointed
    assert pixels_of(picture_of(setup, form, picture="written"), "route") == 0 < pixels_of(plain, "route")


def test_the_route_and_the_parent_arrows_along_it_both_show():
    recording = recording_of(setup_of("maze", "...\n.W.\n..."))
    drawing = Drawing(recording, Canvas(600, 600, 24, labeled=False), Viewing(arrows=True))
    image, ([area], _) = drawing.at(recording.timeline.total), drawing.layouts[0]

    def across_the_arrow(row):
        x, y = (round(length / PIXEL) for length in area.center((row, 0.5)))
        return image.crop((x, y - 20, x + 1, y + 20))

    on_route, off_route = across_the_arrow(0), across_the_arrow(2)
    assert pixels_of(on_route, "white") > 0 and pixels_of(on_route, "route") > 8
    assert pixels_of(off_route, "digit") > 0 == pixels_of(off_route, "route")


@pytest.fixture
def written(monkeypatch):
    """All the text that is put on images."""
    texts, write = [], ImageDraw.ImageDraw.text

    def text(draw, at, words, *more, **options):
        texts.append(words)
        write(draw, at, words, *more, **options)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", text)
    return texts


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", {"BFS · 2 moves", "Takes from the back · 2 moves", "distance 0–2", "in the queue", "wall"}),
        ("ko", {"BFS · 2번 이동", "거리 0–2", "벽"}),
    ],
)
def test_a_picture_has_the_answer_the_names_and_a_legend(written, language, words):
    picture_of(setup_of("maze", "..\nW.", "bfs", "pops-from-back"), language=language)
    assert words <= set(written)


def test_a_png_has_the_sentence_and_the_queue_of_its_step_and_a_gif_has_not(written):
    setup, sentence = setup_of("maze", "...\n..."), "(0,2) is open and new"
    picture_of(setup, step=7)
    assert sentence in " ".join(written) and written[written.index("Queue, front first") + 1 :][:2] == [
        "(1,0) 1",
        "(0,2) 2",
    ]
    written.clear()
    picture_of(setup, "gif")
    assert sentence not in " ".join(written)


def test_a_long_queue_is_cut_and_counted(written):
    picture_of(setup_of("spread", "60 2\n" + "1 " * 60 + "\n" + "0 " * 60), step=60)
    *chips, rest = written[written.index("Queue, front first") + 1 :]
    assert len(chips) > 5 and str(60 - len(chips)) in rest


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(
    ("problem", "solver"),
    [(name, solver) for name, problem in problems().items() for solver in problem.solvers],
)
def test_every_solver_is_narrated_within_the_picture(problem, solver, language):
    [run] = recording_of(Setup(problem, example_for(problem, solver), solver)).runs
    replay, colors = Replay(run), COLORS["light"]
    for step in (0, len(run.trace) // 2, len(run.trace)):
        replay.seek(step)
        image = narration_image(replay, Captions(problem, language), colors, 28 * 14, 14)
        left, _, right, _ = ImageOps.invert(image).getbbox()
        assert left > 0 and right < image.width


def test_a_vertex_that_is_tried_has_a_broken_ring_and_the_current_one_a_whole(monkeypatch):
    rings, pill = [], Vertices.pill
    monkeypatch.setattr(Vertices, "pill", lambda *given: (rings.append(given[5:6]), pill(*given)))
    before, after = (picture_of(setup_of("graph", "a b\na c"), step=step) for step in (2, 3))
    assert rings.count(("current",)) == 2 and pixels_of(after, "current") > pixels_of(before, "current")


def test_korean_letters_are_not_drawn_as_boxes():
    assert len({lettering(letter, 30, False).tobytes() for letter in "벽칸\U0010fffd"}) == 3


def test_a_picture_made_while_predicting_keeps_the_answer_back(written):
    picture_of(setup_of("maze", "..\nW."), step=2, predict=True)
    assert {"BFS · Layer 0", "distance"} <= set(written)
    assert not any("moves" in text for text in written)


def test_a_gif_moves_and_rests_on_the_route():
    told = []
    gif = Image.open(BytesIO(export(Export(setup_of("maze", "..\nW."), "gif"), told.append).data))
    frames = [(pixels_of(frame, "route"), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]
    assert len(frames) == recording_of(setup_of("maze", "..\nW.")).timeline.total + 1
    in_legend = frames[0][0]
    assert [route > in_legend for route, _ in frames] == [False] * (len(frames) - 1) + [True]
    assert frames[-1][1] > 4 * frames[0][1]
    assert gif.width <= MOVING.width and gif.height <= MOVING.height
    assert gif.convert("RGB").getpixel((0, 0)) == (255, 255, 255)
    assert told == sorted(told) and told[0] == 0 and told[-1] >= 98


@pytest.mark.parametrize(
    "setup",
    [
        setup_of("maze", "\n".join(["." * 90] * 90)),
        setup_of("maze", "\n".join(["." * 9] * 9), "recursive"),
        setup_of("maze", "\n".join(["." * 9] * 9), "bfs", "pops-from-back"),
        setup_of("hide-and-seek", "3 5000", "dp"),
        setup_of("hide-and-seek", "5000 3"),
    ],
)
def test_a_long_run_gets_enough_frames_but_not_too_many(setup):
    recording = recording_of(setup)
    positions = frame_positions(recording)
    assert 20 <= len(positions) <= MOST_FRAMES
    assert {0, recording.timeline.meeting, recording.timeline.total} <= set(positions)
