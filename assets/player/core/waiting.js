/** The frontier's two colors, as `Replay.waiting` in bfslab/scene/replay.py gives them. */

import { NONE } from "./replay.js";

/** @typedef {import("./replay.js").Replay} Replay */

/** The value of those in a list who wait for the next layer. @param {Replay} replay @param {StepList} listing */
export function nextLayer(replay, listing = replay.scene.lists[0]) {
  return listing.divided ? replay.register("layer") + 1 : NONE;
}

/** Whether a better entry for the same place has joined since. @param {Replay} replay @param {StepList} listing @returns {(row: number) => boolean} */
export function staleness(replay, listing) {
  const [{ cell, value }, best] = [replay.run.columns, replay.layer(listing.best)];
  return best ? (row) => value[row] > best[cell[row]] : () => false;
}

/** The rows in the frontier, by color. Later ones are painted over earlier ones. @param {Replay} replay */
export function waitingRows(replay) {
  const [listing] = replay.scene.lists;
  const [all, isStale] = [listing.arrows ? new Int32Array() : replay.list("frontier"), staleness(replay, listing)];
  const rows = listing.best ? all.filter((row) => !isStale(row)) : all;
  const [{ value }, next, sorted] = [replay.run.columns, nextLayer(replay), new Int32Array(rows.length)];
  let [front, back] = [0, rows.length];
  for (let index = 0; index < rows.length; index++)
    sorted[value[rows[index]] === next ? front++ : --back] = rows[index];
  return { next: sorted.subarray(0, front), queued: sorted.subarray(front) };
}
