/** A line whose positions are too small to see one by one, painted so that each state keeps its true share. */

import { NONE } from "../core/replay.js";
import { waitingRows } from "../core/waiting.js";

/** @typedef {import("./pen.js").Pen} Pen @typedef {import("./overlay.js").Frame} Frame */

const NARROWEST = 9; // pixels across a cell of one row
const FINEST = 3; // and across a cell of a wrapped line

/** @param {import("./panel.js").Panel} panel */
export function isReduced(panel) {
  return (
    panel.spec.kind === "line" &&
    (panel.isOneRow ? panel.cellWidth < NARROWEST : panel.cellSide < FINEST) &&
    panel.isLong
  );
}

/** The colors of a stacked bar, from the bottom. The heatmap shows below them. */
const STACK = ["", "queued", "next", "open", "page"];
export const [QUEUED, NEXT] = [1, 2];
const [UNREACHED, BEYOND] = [3, 4];

/** The line and the layers under it both ask at each step. */
let last = { run: "", step: NONE, queued: new Uint8Array() };

/** QUEUED or NEXT for each position that is in the queue, however often. @param {import("../core/replay.js").Replay} replay */
export function queuedIn(replay) {
  if (last.run === replay.scene.id && last.step === replay.step) return last.queued;
  const queued = new Uint8Array(replay.run.board.cells.length);
  last = { run: replay.scene.id, step: replay.step, queued };
  const [{ cell }, { next, queued: sooner }] = [replay.run.columns, waitingRows(replay)];
  for (let index = 0; index < next.length; index++) queued[cell[next[index]]] = NEXT;
  for (let index = 0; index < sooner.length; index++) queued[cell[sooner[index]]] = QUEUED;
  return queued;
}

/** @param {Pen} pen @param {Frame} frame */
export function paintShares(pen, frame) {
  const values = frame.replay.layer("distance") ?? new Int32Array();
  (pen.panel.isOneRow ? paintBars : paintBlended)(pen, values, queuedIn(frame.replay), frame.pieces);
}

/**
 * Each brick of the heatmap is a stacked bar. From the top: past the limit, not reached, the queue, and its own color.
 * @param {Pen} pen @param {Int32Array} values @param {Uint8Array} queued @param {ArrayLike<number>} pieces
 */
function paintBars({ panel, context, colors }, values, queued, pieces) {
  const [[, across], end] = [panel.block, panel.left + panel.columns];
  /** @param {number} position */
  const edge = (position) => Math.round(panel.x + (position - panel.left) * panel.cellWidth);
  for (let first = panel.left; first < end; first += across) {
    const last = Math.min(first + across, end);
    const counts = [0, 0, 0, 0, 0];
    for (let cell = first; cell < last; cell++)
      counts[pieces[cell] ? BEYOND : values[cell] === NONE ? UNREACHED : queued[cell]]++;
    let above = last - first;
    counts.forEach((count, part) => {
      if (part && count) {
        context.fillStyle = colors[STACK[part]];
        context.fillRect(edge(first), panel.y, edge(last) - edge(first), (panel.height * above) / (last - first));
      }
      above -= count;
    });
  }
}

/** A pixel for each position, blended down to size. @param {Pen} pen @param {Int32Array} values @param {Uint8Array} queued @param {ArrayLike<number>} pieces */
function paintBlended({ panel, context, colors }, values, queued, pieces) {
  const image = new ImageData(panel.columns, panel.rows);
  const pixels = new Uint32Array(image.data.buffer);
  const inks = STACK.map((color) => (color ? pixelOf(colors[color]) : 0));
  panel.eachCell(values, (cell, row, column) => {
    const ink = inks[pieces[cell] ? BEYOND : values[cell] === NONE ? UNREACHED : queued[cell]];
    pixels[(row - panel.top) * panel.columns + column - panel.left] = ink;
  });
  const sheet = new OffscreenCanvas(panel.columns, panel.rows);
  sheet.getContext("2d")?.putImageData(image, 0, 0);
  Object.assign(context, { imageSmoothingEnabled: true, imageSmoothingQuality: "high" });
  context.drawImage(sheet, panel.x, panel.y, panel.width, panel.height);
}

/** As a pixel of an image holds it. @param {string} color */
export function pixelOf(color) {
  return parseInt(`ff${color.slice(5)}${color.slice(3, 5)}${color.slice(1, 3)}`, 16);
}
