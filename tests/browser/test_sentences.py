"""The player's own modules fill every sentence, with no page around them."""

import json
import re

import pytest

from bfslab.routes import asset_folder
from bfslab.scene.building import scene_of
from bfslab.show import player_words
from bfslab.words import LANGUAGES, SLOT, say
from solvers.registry import problems
from tests.runs import EVERY_SOLVER, puzzles_for

# Each different sentence of the runs' first and last steps, and of their chips, with its slots' numbers.
NARRATE = """async ([folder, text, catalogue]) => {
  const files = ["packing", "replay", "words"].map((name) => import(`${folder}/player/${name}.js`));
  const { unpackRun, Replay, Words } = Object.assign({}, ...(await Promise.all(files)));
  const [words, told] = [new Words(catalogue), new Map()];
  for (const scene of JSON.parse(text)) {
    const replay = new Replay(await unpackRun(scene));
    for (let step = 1; step <= scene.steps; step++) {
      if (step > 3000 && step < scene.steps - 50) continue;
      replay.seek(step);
      for (const key of [`step.${replay.cue.say}`, `item.${replay.cue.item}`]) {
        if (key.startsWith("item") && !replay.cue.effects.some(([effect]) => effect === "push")) continue;
        const numbers = {};
        const sentence = words.say(key, (name) => {
          numbers[name] = scene.facts[name] ?? replay.number(name);
          return replay.slot(name);
        });
        told.set(sentence, [key, sentence, numbers]);
      }
    }
  }
  return JSON.stringify([...told.values()]);
}"""
FILL = """async ([folder, catalogue, cases]) => {
  const { Words } = await import(`${folder}/player/words.js`);
  return cases.map(([key, values]) => new Words(catalogue).say(key, values));
}"""


@pytest.fixture
def folder(lab):
    lab.page.goto(f"{lab.url}/_stcore/health")
    return f"{lab.url}/{asset_folder()}"


@pytest.mark.parametrize("problem", problems())
def test_narration_has_a_true_value_in_every_slot(lab, folder, problem):
    for solver in (solver for name, solver in EVERY_SOLVER if name == problem):
        scenes = [scene_of(problem, puzzle, solver) for puzzle in puzzles_for(problem, solver, 3)]
        told = json.loads(
            lab.page.evaluate(NARRATE, [folder, json.dumps(scenes), player_words(problem, "en")])
        )
        assert len(told) > 20
        for key, sentence, numbers in told:
            assert not re.search("undefined|NaN|null|[{}]", sentence), (solver, sentence)
            if key.endswith("outside"):
                del numbers["cell"]  # a place off the board
            negative = [name for name, number in numbers.items() if isinstance(number, int) and number < 0]
            assert not negative, (solver, sentence)


@pytest.mark.parametrize("language", LANGUAGES)
def test_javascript_fills_sentences_as_python_does(lab, folder, language, monkeypatch):
    texts = {text for problem in problems() for text in player_words(problem, language).values()}
    catalogue = {str(index): text for index, text in enumerate(sorted(filter(SLOT.search, texts)))}
    monkeypatch.setattr("bfslab.words.catalogue", lambda _: catalogue)
    values = [*range(-1, 12), 100, 9999, 10_000, 1_000_001, "(0,1)", "(3,2)", "(-1,6)", "(12,10)"]
    cases = [
        (key, {name: value for name, *_ in SLOT.findall(text)})
        for key, text in catalogue.items()
        for value in values
    ]
    filled = lab.page.evaluate(
        f"(text) => ({FILL})(JSON.parse(text))", json.dumps([folder, catalogue, cases])
    )
    assert filled == [say(language, key, **slots) for key, slots in cases]
