/** What the player's modules make of scenes, for the tests beside this file. */

import { unpackRun } from "../../assets/player/core/packing.js";
import { Replay } from "../../assets/player/core/replay.js";
import { nameOf } from "../../assets/player/core/space.js";
import { Timeline } from "../../assets/player/core/timeline.js";
import { Words } from "../../assets/player/core/words.js";

/** The whole state at each of a run's steps, which are visited backward to test going back too. */
export async function states(runs, catalogue) {
  const words = new Words(catalogue);
  const statesOf = async ({ scene, steps, lists, names }) => {
    const replay = new Replay(await unpackRun(scene));
    const each = (keys, read) => Object.fromEntries(keys.map((key) => [key, read(key)]));
    const stateAt = (step) => {
      replay.seek(step);
      return {
        layers: each(replay.layerNames, (name) => [...replay.layer(name)]),
        lists: each(lists, (name) => [...replay.list(name)]),
        numbers: each(names, (name) => replay.number(name)),
        sentence: words.say(`step.${replay.stepLook.say}`, (name) => replay.slot(name)),
      };
    };
    return steps.toReversed().map(stateAt).reverse();
  };
  return Promise.all(runs.map(statesOf));
}

/** Each different sentence of the runs' first and last steps, and of their chips, with its slots' numbers. */
export async function sentences(scenes, catalogue) {
  const [words, told] = [new Words(catalogue), new Map()];
  for (const scene of scenes) {
    const replay = new Replay(await unpackRun(scene));
    for (let step = 1; step <= scene.steps; step++) {
      if (step > 3000 && step < scene.steps - 50) continue;
      replay.seek(step);
      const { say, item, effects } = replay.stepLook;
      const listed = effects.some(([operation]) => operation.startsWith("push"));
      for (const key of [`step.${say}`, ...(listed ? [`item.${item}`] : [])]) {
        const numbers = {};
        const sentence = words.say(key, (name) => {
          numbers[name] = scene.facts[name] ?? replay.number(name);
          return replay.slot(name);
        });
        told.set(sentence, [key, sentence, numbers]);
      }
    }
  }
  return [...told.values()];
}

export function filled(catalogue, cases) {
  return cases.map(([key, values]) => new Words(catalogue).say(key, values));
}

export function names(space, numbers) {
  return numbers.map((number) => nameOf(space, number));
}

/** Each run's step at every position of a comparison. */
export async function stepsTogether(scenes, meetingSteps) {
  const timeline = new Timeline();
  timeline.load(await Promise.all(scenes.map((scene) => unpackRun(scene))), meetingSteps);
  return Array.from({ length: timeline.total + 1 }, (_, position) => {
    timeline.goTo(position);
    return scenes.map((_, index) => timeline.stepOf(index));
  });
}
