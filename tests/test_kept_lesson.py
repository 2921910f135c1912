"""The server's half of keeping a lesson, against a browser that may hold something else."""

import pytest

from bfslab.model.kept_lesson import KeptLesson
from bfslab.model.lesson_edits import adding, inserting, removing, renaming, replacing
from bfslab.model.lessons import Lesson, write_lesson
from bfslab.model.stops import Stop
from bfslab.model.texts import text_of as typed


def stop(title):
    return Stop(title=title, problem="maze", input="..")


def text_of(*titles):
    return write_lesson(Lesson("Mine", tuple(map(stop, titles))))


def titles(kept):
    return [stop.title for stop in kept.lesson.stops]


def test_a_stop_added_before_the_browser_is_heard_joins_its_lesson():
    kept = KeptLesson()
    kept.change(adding(stop("c"), title="New"))
    assert "theirs" not in kept.for_browser()["over"]
    kept.hear({"stamp": "theirs", "text": text_of("a", "b")})
    assert (kept.for_browser()["over"], kept.for_browser()["text"]) == (["theirs"], text_of("a", "b", "c"))


def test_a_change_is_made_once_however_often_the_browser_speaks():
    kept, offer = KeptLesson(), {"stamp": "theirs", "text": text_of("a")}
    kept.hear(offer)
    kept.change(adding(stop("b"), title=""))
    first = kept.for_browser()["stamp"]
    kept.change(adding(stop("c"), title=""))
    for said in (offer, {"stamp": first}, {"stamp": first, "text": text_of("a", "b")}):
        kept.hear(said)
    assert (titles(kept), kept.for_browser()["over"]) == (["a", "b", "c"], [first])
    kept.hear({"stamp": kept.for_browser()["stamp"]})
    assert (kept.for_browser()["over"], kept.for_browser()["text"]) == ([], "")


def test_the_stop_that_was_seen_is_removed_though_another_tab_moved_it():
    kept = KeptLesson()
    kept.hear({"stamp": "1", "text": text_of("a", "b", "c")})
    kept.change(removing(stop("b"), 1), undoable=True)
    kept.hear({"stamp": "2", "text": text_of("b", "c", "d")})
    assert titles(kept) == ["c", "d"]


def test_undo_brings_a_stop_back_and_keeps_one_added_since():
    kept = KeptLesson()
    kept.hear({"stamp": "1", "text": text_of("a", "b")})
    kept.change(removing(stop("a"), 0), undoable=True)
    kept.change(adding(stop("c"), title=""))
    kept.undo()
    assert titles(kept) == ["a", "b", "c"]


def test_the_first_releases_lesson_joins_the_stored_one():
    kept = KeptLesson()
    kept.hear({"stamp": "1", "text": text_of("a", "b"), "released": text_of("b", "c")})
    assert (titles(kept), kept.released) == (["a", "b", "c"], "taken")


@pytest.mark.parametrize("text", ["version = 9", "\ud800[", text_of("a").replace("..", "?!")], ids=ascii)
def test_a_lesson_that_cannot_be_read_is_not_written_over(text):
    kept = KeptLesson()
    kept.hear({"stamp": "1", "text": text, "released": text})
    assert (kept.unreadable[0], kept.for_browser()["over"], kept.released) == (text, [], "refused")


@pytest.mark.parametrize(
    "said", [{}, {"stamp": []}, {"stamp": "1"}, {"stamp": "1", "text": 5, "released": 5}]
)
def test_nonsense_changes_nothing(said):
    kept = KeptLesson()
    kept.hear(said)
    assert kept == KeptLesson()


def test_each_edit_is_one_step_of_undo():
    kept = KeptLesson()
    kept.hear({"stamp": "1", "text": text_of("a", "b", "c")})
    for change, wanted in [
        (replacing(stop("a"), 0, stop("a"), 2), "bca"),
        (inserting(stop("b"), 3), "bcab"),
        (replacing(stop("b"), 3, stop("x"), -1), "bcxa"),
        (replacing(stop("c"), 1, stop("c")), "bcxa"),  # no change, and so no step
        (renaming("New"), "bcxa"),
    ]:
        kept.change(change, undoable=True)
        assert "".join(titles(kept)) == wanted
    for wanted in ("bcxa", "bcab", "bca", "abc"):
        kept.undo()
        assert ("".join(titles(kept)), kept.lesson.title) == (wanted, "Mine")


@pytest.mark.parametrize(("theirs", "wanted"), [("bc", "xc"), ("acd", "axcd")])
def test_new_words_are_kept_though_another_tab_moved_or_removed_their_stop(theirs, wanted):
    kept = KeptLesson()
    kept.hear({"stamp": "1", "text": text_of(*"abc")})
    kept.change(replacing(stop("b"), 1, stop("x")), undoable=True)
    kept.hear({"stamp": "2", "text": text_of(*theirs)})
    assert "".join(titles(kept)) == wanted


def test_a_text_is_by_language_only_if_the_two_differ():
    pairs = [("a", "가"), ("a", "a"), (" ", "가"), ("", "")]
    assert [typed({"en": en, "ko": ko}) for en, ko in pairs] == [{"en": "a", "ko": "가"}, "a", "가", ""]


@pytest.mark.parametrize(
    ("theirs", "wanted"), [("bcd", "abcd"), ("xc", "axc"), ("c", "ac"), ("bxyc", "abxyc"), ("bcc", "abcc")]
)
def test_undo_brings_a_stop_back_and_keeps_what_another_tab_did_since(theirs, wanted):
    kept = KeptLesson()
    kept.hear({"stamp": "1", "text": text_of(*"abc")})
    kept.change(removing(stop("a"), 0), undoable=True)
    kept.hear({"stamp": kept.for_browser()["stamp"]})
    kept.hear({"stamp": "2", "text": text_of(*theirs)})
    kept.undo()
    assert "".join(titles(kept)) == wanted


@pytest.mark.parametrize(("undoable", "wanted"), [(False, "ac"), (True, "a")], ids=["added", "copied"])
def test_the_only_stop_comes_back_after_a_new_lesson_was_begun(undoable, wanted):
    kept = KeptLesson()
    kept.hear({"stamp": "1", "text": text_of("a")})
    kept.change(removing(stop("a"), 0), undoable=True)
    kept.change(adding(stop("c"), title="New"), undoable)
    while kept.earlier:
        kept.undo()
    assert ("".join(titles(kept)), kept.lesson.title) == (wanted, "Mine")
