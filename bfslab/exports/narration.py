"""Under a still picture's board: the step's sentence, and the queue as a row of chips."""

from collections.abc import Mapping
from textwrap import wrap

from PIL import Image, ImageDraw

from bfslab.exports.captions import LINE, Captions, write_line
from bfslab.exports.pen import font
from bfslab.exports.sentences import player_key, sentence_at, told
from bfslab.model.words import catalogue
from bfslab.scene.replay import Replay

_SENTENCE_LINES, _MOST_CHIPS = 2, 28
HEIGHT = (_SENTENCE_LINES + 2.2) * LINE  # in letter heights


def narration_image(
    replay: Replay, captions: Captions, colors: Mapping[str, str], width: int, em: int
) -> Image.Image:
    image = Image.new("RGB", (width, round(HEIGHT * em)), colors["page"])
    sentence = sentence_at(captions.problem_name, replay, captions.language)
    lines = [" ".join(sentence.split())]
    if font(em).getlength(lines[0]) > 0.96 * width:  # two of even length, which shrink if they must
        widths = range(len(sentence) // 2, len(sentence) + 1)
        lines = next(each for most in widths if len(each := wrap(sentence, most)) <= _SENTENCE_LINES)
    size = min(em, 0.96 * em * width / max(map(font(em).getlength, lines)))
    for number, line in enumerate(lines):
        top = (number + (_SENTENCE_LINES - len(lines)) / 2) * LINE * em
        write_line(image, line, (0, round(top), width), size, colors["ink"])
    title, chips = _queue(replay, captions, width, em)
    write_line(image, title, (0, round(_SENTENCE_LINES * LINE * em), width), 0.85 * em, colors["muted"])
    draw, y = ImageDraw.Draw(image), (_SENTENCE_LINES + 1.4) * LINE * em
    x = (width - sum(_pitch(text, em) for text, _ in chips)) / 2
    for text, color in chips:
        pitch = _pitch(text, em)
        box = x + 0.15 * em, y - 0.7 * em, x + pitch - 0.15 * em, y + 0.7 * em
        draw.rounded_rectangle(box, round(0.3 * em), colors[color])
        ink = colors["digit" if color in ("queued", "next") else "ink"]
        draw.text((x + pitch / 2, y), text, ink, font(em), "mm")
        x += pitch
    return image


def _pitch(text: str, em: int) -> float:
    return font(em).getlength(text) + em


def _queue(replay: Replay, captions: Captions, width: int, em: int) -> tuple[str, list[tuple[str, str]]]:
    """Its title, and as many chips as fit, each a text and a color. A stale entry's is pale."""
    listing, steps = replay.run.layout.lists[0], replay.run.steps
    problem_name, language = captions.problem_name, captions.language
    rows, title = [*replay.lists[listing.name]], f"list.{listing.title}"
    if captions.concealed and player_key(problem_name, f"{title}_concealed", language) in catalogue(language):
        title += "_concealed"
    else:
        rows.sort(key=lambda row: [steps.columns[name].item(row) for name in listing.sort])
    colors = {row: color for color, waiting in replay.waiting().items() for row in waiting.tolist()}
    chips = []
    for row in (rows[::-1] if listing.back_first else rows)[:_MOST_CHIPS]:
        text = told(problem_name, f"item.{steps.looks[steps.look.item(row)].item}", replay, language, row)
        chips.append((" ".join(text.split()), colors.get(row, "panel")))
    while True:
        rest = [(captions.say("more", count=len(rows) - len(chips)), "page")] * (len(rows) > len(chips))
        if not chips or sum(_pitch(text, em) for text, _ in (*chips, *rest)) <= width:
            return captions.say(title), [*chips, *rest] or [(captions.say("none"), "page")]
        chips.pop()
