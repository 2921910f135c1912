/** Finds, in a run's record, what the viewer points at. */

import { NONE } from "./replay.js";

/** @typedef {import("./replay.js").Replay} Replay */

/** For each look, whether it has this effect. @param {Replay} replay @param {string} operation @param {string} target */
function looksThat({ scene }, operation, target) {
  return scene.stepLooks.map(({ effects }) => effects.some(([does, to]) => does === operation && to === target));
}

/** The cells from the start to this one, by their parents. Empty if a mistake has made those a loop. @param {Replay} replay @param {number} cell */
export function routeTo(replay, cell) {
  const parents = replay.layer("parent") ?? [];
  /** @type {number[]} */
  const route = [];
  for (let at = cell; at !== NONE; at = parents[at] ?? NONE)
    if (route.push(at) > parents.length + 1) return new Int32Array();
  return Int32Array.from(route.reverse());
}

/** The step that gave a cell the number that it has now in a layer, or NONE. @param {Replay} replay @param {string} layer @param {number} cell */
export function stepThatReached(replay, layer, cell) {
  const [{ look, columns }, writes] = [replay.run, looksThat(replay, "put", layer)];
  let found = NONE;
  for (let row = replay.step; row > 0 && (row = columns.cell.lastIndexOf(cell, row - 1)) >= 0;) {
    if (!writes[look[row]]) continue;
    found = row + 1;
    // Arriving at the goal writes its number once more, and does nothing else.
    if (replay.stepLookAt(row).effects.length > 1) break;
  }
  return found;
}

/**
 * In the search on screen: the step at which a layer's turn begins, or else the last that adds to it, or NONE.
 * @param {Replay} replay @param {number} layer
 */
export function stepOfLayer(replay, layer) {
  const [{ look, columns }, { steps, lists }] = [replay.run, replay.scene];
  const [clears, writes] = [looksThat(replay, "clear", "distance"), looksThat(replay, "put", "distance")];
  const turns = looksThat(replay, "let", "layer");
  let first = Math.max(replay.step - 1, 0);
  while (first > 0 && !clears[look[first]]) first--;
  let found = NONE;
  for (let row = first; row < steps && (row === first || !clears[look[row]]); row++) {
    if (columns.value[row] !== layer) continue;
    if (lists[0].divided && turns[look[row]]) return row + 1;
    if (writes[look[row]]) found = row + 1;
  }
  return found;
}
