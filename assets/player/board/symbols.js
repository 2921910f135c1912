/** The input's own symbols, on a grid whose meaning is unknown. A reached cell keeps its symbol in a corner. */

import { NONE } from "../core/replay.js";

const SMALLEST = 7; // pixels

/** @param {import("./pen.js").Pen} pen @param {import("../core/replay.js").Replay} replay */
export function paintSymbols(pen, replay) {
  const [{ symbols }, distances] = [replay.scene, replay.layer("distance")];
  if (!symbols || !distances || pen.side * 0.6 < SMALLEST) return;
  pen.panel.eachCell(distances, (cell, row, column) => {
    const [[x, y], symbol, isReached] = [pen.panel.center([row, column]), symbols[cell], distances[cell] !== NONE];
    const share = isReached ? 0.28 : pen.side < 24 ? 0.6 : 0.4;
    const size = Math.min(pen.side * share, (pen.width * (isReached ? 0.9 : 1.4)) / symbol.length, 1.5 * pen.em);
    if (size < SMALLEST) return;
    if (isReached) pen.write(symbol, [x - pen.width * 0.43, y - pen.height * 0.31], size, "digit", "left");
    else pen.write(symbol, [x, y], size, "muted");
  });
}
