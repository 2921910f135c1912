/** What stays put from step to step: walls, the lines between cells, and the numbers of rows and columns. */

import { paintBroken } from "./breaks.js";
import { NONE } from "../core/replay.js";
import { pixelOf } from "./shares.js";
import { worded } from "../core/words.js";

/** @typedef {import("./pen.js").Pen} Pen */

const MANY_CELLS = 6000;
export const SMALLEST_DISC = 4; // a cell's side, in pixels

/** A piece too small for its disc fills its cell. @param {Look} look @param {import("./panel.js").Panel} panel */
function fillOf({ fill, disc }, panel) {
  return fill || (panel.cellSide < SMALLEST_DISC ? disc : "");
}

/** A picture of a big board's walls is kept, since it costs more than all the rest of a frame. */
export class Walls {
  #key = "";
  #image = document.createElement("canvas");

  /**
   * @param {Pen} pen @param {ArrayLike<number>} pieces @param {Look[]} looks @param {string} version changes with the pieces
   * @param {Int32Array} [entered] the distances, where walls can be broken
   */
  paint(pen, pieces, looks, version, entered) {
    const { panel, context } = pen;
    const values = /** @type {Int32Array} */ (pieces);
    if (panel.rows * panel.columns < MANY_CELLS) {
      panel.eachCell(values, (cell, row, column) => {
        const fill = fillOf(looks[pieces[cell - panel.first]], panel);
        if (fill && entered && entered[cell] !== NONE) paintBroken(pen, [row, column], fill);
        else if (fill) pen.fill([row, column], fill);
      });
      return;
    }
    const { top, left, rows, columns, cellSide } = panel;
    const key = String([top, left, rows, columns, version, pen.colors.wall, cellSide < SMALLEST_DISC]);
    if (key !== this.#key) this.#picture(pen, values, looks);
    this.#key = key;
    context.imageSmoothingEnabled = panel.cellSide < 2;
    context.drawImage(this.#image, panel.x, panel.y, panel.width, panel.height);
  }

  /** @param {Pen} pen @param {Int32Array} pieces @param {Look[]} looks */
  #picture({ panel, colors }, pieces, looks) {
    const image = new ImageData(panel.columns, panel.rows);
    const pixels = new Uint32Array(image.data.buffer);
    const inks = looks.map((look) => fillOf(look, panel)).map((fill) => (fill ? pixelOf(colors[fill]) : 0));
    panel.eachCell(pieces, (cell, row, column) => {
      pixels[(row - panel.top) * panel.columns + column - panel.left] = inks[pieces[cell - panel.first]];
    });
    Object.assign(this.#image, { width: panel.columns, height: panel.rows });
    this.#image.getContext("2d")?.putImageData(image, 0, 0);
  }
}

/** @param {Pen} pen */
export function paintGaps(pen) {
  const { panel, context } = pen;
  const { x, y, width, height, cellWidth, cellHeight } = panel;
  context.fillStyle = pen.colors.page;
  const gap = panel.cellSide > 24 ? 2 : 1;
  if (cellWidth >= 9) {
    for (let column = 1; column < panel.columns; column++) {
      context.fillRect(Math.round(x + column * cellWidth - gap / 2), y, gap, height);
    }
  }
  if (cellHeight >= 9) {
    const band = pen.banded ? cellHeight - pen.height : gap;
    for (let row = 0; row <= panel.rows; row++) {
      context.fillRect(x - 1, Math.round(y + row * cellHeight - band / 2), width + 2, band);
    }
  }
  const spare = panel.spec.kind === "line" ? panel.spec.rows * panel.spec.columns - panel.cellCount : 0;
  if (spare) {
    const [left, top] = panel.center([panel.spec.rows - 1.5, panel.spec.columns - spare - 0.5]);
    context.fillRect(left, top, spare * cellWidth + 1, cellHeight + 1);
  }
}

/** The least of 1, 2, 5, 10, 20… that is not below a number. @param {number} least */
export function roundAbove(least) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** Round numbers in a range, far enough apart to be read. @param {number} first @param {number} count @param {number} least */
export function ticks(first, count, least) {
  const every = roundAbove(least);
  const start = Math.ceil(first / every) * every;
  return Array.from({ length: Math.ceil((first + count - start) / every) }, (_, index) => start + index * every);
}

/** @param {import("./panel.js").Panel} panel @param {number} row @param {import("../core/words.js").Words} words */
export function rowLabel({ spec }, row, words) {
  if (spec.kind === "layers") return words.say("row_label", { row });
  return worded(spec.kind === "line" ? row * spec.columns : row);
}

/** @param {Pen} pen @param {import("../core/words.js").Words} words @param {boolean} withColumns */
export function paintLabels(pen, words, withColumns) {
  const { panel } = pen;
  const size = pen.em * 0.85;
  const prefix = panel.spec.kind === "line" && !panel.isOneRow ? "+" : "";
  const widest = (prefix + worded(panel.left + panel.columns)).length * size * 0.55 + 4;
  for (const column of withColumns ? ticks(panel.left, panel.columns, widest / panel.cellWidth) : []) {
    pen.write(prefix + worded(column), [panel.center([0, column])[0], panel.y - size * 0.75], size, "muted");
  }
  for (const row of panel.isOneRow ? [] : ticks(panel.top, panel.rows, (size * 1.3) / panel.cellHeight)) {
    pen.write(rowLabel(panel, row, words), [panel.x - size / 2, panel.center([row, 0])[1]], size, "muted", "right");
  }
}
