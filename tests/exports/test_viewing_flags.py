"""`export` shows a run as its flags say."""

import pytest

from bfslab.cli import main
from bfslab.exports.files import Export, export
from tests.exports.test_images import setup_of

SEA = "2\n9 1\n1 0"


@pytest.fixture
def exported(tmp_path, capsys):
    """The file's bytes, or None, and what was said."""

    def run(form, *flags):
        source, output = tmp_path / "sea.txt", tmp_path / f"out.{form}"
        source.write_text(SEA)
        status = main(["export", "shark", str(source), "--lang", "en", *flags, "-o", str(output)])
        assert (status == 0) == output.exists()
        return output.read_bytes() if output.exists() else None, capsys.readouterr().err

    return run


@pytest.mark.parametrize(
    ("form", "flags", "choices"),
    [
        ("png", ["--picture", "growth"], {"picture": "growth"}),
        ("gif", ["--arrows"], {"arrows": True}),
        ("html", ["--predict"], {"predict": True}),
    ],
)
def test_a_flag_gives_the_file_that_share_gives(exported, form, flags, choices):
    step, setup = 0 if form == "html" else "end", setup_of("shark", SEA)
    plain, chosen = (export(Export(setup, form, step=step, **each)).data for each in ({}, choices))
    assert exported(form, *flags)[0] == chosen != plain


@pytest.mark.parametrize(
    ("form", "flags", "cause"),
    [
        ("png", ["--picture", "line"], "Choose from: distance, growth, journey."),
        ("html", ["--picture", "line"], "Choose from: distance, growth, journey."),
        ("html", ["--predict", "--compare", "full-scan"], "one right solver"),
        ("html", ["--predict", "--solver", "eats-own-size"], "one right solver"),
    ],
)
def test_what_cannot_be_shown_is_refused(exported, form, flags, cause):
    data, said = exported(form, *flags)
    assert data is None and cause in said


def test_a_flag_with_no_effect_is_named(exported):
    assert "--arrows has no effect on CSV" in exported("csv", "--arrows")[1]
