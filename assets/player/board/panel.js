/** Where one heatmap's cells are on screen, and which of them are in view. */

import { clamp } from "../core/dom.js";
import { NONE } from "../core/replay.js";
import { cellOf } from "../core/space.js";
import { rowLabel } from "./scenery.js";

const MOST_BLOCKS = 205; // a side; plotly slows down with the number of cells that it colors
const LARGEST_CELL = 7; // in letter heights
const LONG_LINE = 200; // as in bfslab/scene/wave.py
const FEWEST_IN_VIEW = 12;
export const TITLE = 1.5; // the room for a title, in letter heights

export class Panel {
  /** The rows and columns in view. */
  top = 0;
  left = 0;
  /** The same in pixels. */
  x = 0;
  y = 0;
  cellWidth = 1;
  cellHeight = 1;
  zoom = 1;
  /** The number of its first place, where each panel is a board of its own. */
  first = 0;

  /** @param {PanelSpec} spec @param {number} cellCount */
  constructor(spec, cellCount) {
    this.spec = spec;
    this.cellCount = cellCount;
    this.rows = spec.rows;
    this.columns = spec.columns;
  }

  get width() {
    return this.columns * this.cellWidth;
  }

  get height() {
    return this.rows * this.cellHeight;
  }

  /** The side of the largest square that fits in a cell. */
  get cellSide() {
    return Math.min(this.cellWidth, this.cellHeight);
  }

  get isOneRow() {
    return this.spec.kind === "line" && this.spec.rows === 1;
  }

  get isLong() {
    return this.cellCount > LONG_LINE;
  }

  get isPlotted() {
    return true;
  }

  /** The name of the heatmap's trace, and its colors. */
  get coloring() {
    const { kind, layer, low, coloring } = this.spec;
    return { name: kind === "layers" ? "layers" : layer, low, every: coloring.every, colors: coloring.colors };
  }

  /** The room around the cells. @param {import("../core/words.js").Words} words @param {number} em @returns {Margins} */
  margins(words, em) {
    if (this.spec.kind === "diagram" || this.spec.kind === "sketch") return { left: 0, head: 0, right: 0, foot: 0 };
    return {
      left: em * (0.7 + 0.5 * rowLabel(this, this.spec.rows - 1, words).length),
      head: (1.3 + (this.spec.title ? TITLE : 0)) * em,
      right: (this.spec.columns > 999 ? 1.8 : 0.8) * em,
      foot: (this.isOneRow ? 1.9 : 0.4) * em,
    };
  }

  get canZoom() {
    return Math.max(this.spec.rows, this.spec.columns) > 36;
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height @param {number} em */
  fit(x, y, width, height, em) {
    const across = Math.min(width / this.columns, LARGEST_CELL * em);
    const down = Math.min(height / this.rows, (this.isOneRow ? 3 : LARGEST_CELL) * em);
    // A long, thin board is stretched, since square cells would leave nothing to see.
    const square = this.spec.kind === "grid" && Math.min(this.rows, this.columns) * Math.min(across, down) >= em;
    const shorter = Math.min(across, down);
    this.cellWidth = square ? shorter : this.spec.kind === "grid" ? Math.min(across, Math.max(down, em)) : across;
    this.cellHeight =
      this.spec.kind === "layers" || this.isOneRow ? down : square ? shorter : Math.min(down, Math.max(across, em));
    this.x = x + (width - this.width) / 2;
    this.y = y;
  }

  /** Keeps a spot where it is on screen. @param {number} factor @param {Spot} spot */
  zoomBy(factor, [row, column]) {
    const { rows, columns } = this.spec;
    const longest = Math.max(rows, columns);
    this.zoom = clamp(this.zoom * factor, 1, Math.max(1, longest / FEWEST_IN_VIEW));
    const side = Math.round(longest / this.zoom);
    const [down, across] = [(row + 0.5 - this.top) / this.rows, (column + 0.5 - this.left) / this.columns];
    [this.rows, this.columns] = [Math.min(rows, side), Math.min(columns, side)];
    this.moveTo(Math.round(row + 0.5 - down * this.rows), Math.round(column + 0.5 - across * this.columns));
  }

  /** @param {number} top @param {number} left */
  moveTo(top, left) {
    this.top = clamp(top, 0, this.spec.rows - this.rows);
    this.left = clamp(left, 0, this.spec.columns - this.columns);
  }

  /** Brings a spot that is being held to where another is. @param {Spot} held @param {Spot} spot */
  pan(held, spot) {
    this.moveTo(this.top + held[0] - spot[0], this.left + held[1] - spot[1]);
  }

  /** @param {Spot} spot */
  reveal([row, column]) {
    this.moveTo(clamp(this.top, row - this.rows + 1, row), clamp(this.left, column - this.columns + 1, column));
  }

  /** @param {number} place @param {number} value its layer, for a panel of layers @returns {Spot | null} */
  spot(place, value) {
    if (this.first && place < this.first) return null;
    const cell = place - this.first;
    if (cell === NONE || cell >= this.cellCount || (cell < 0 && this.spec.kind !== "grid")) return null;
    if (this.spec.kind !== "layers") return cellOf(cell, this.spec.columns);
    return value === NONE ? null : [value, cell];
  }

  /** @param {Spot} spot */
  cellAt([row, column]) {
    const cell = this.spec.kind === "layers" ? column : row * this.spec.columns + column;
    return this.first + Math.min(cell, this.cellCount - 1);
  }

  /** @param {Spot} spot @returns {[number, number]} */
  center([row, column]) {
    return [this.x + (column - this.left + 0.5) * this.cellWidth, this.y + (row - this.top + 0.5) * this.cellHeight];
  }

  /** The spot in view that is nearest to a pixel. @param {number} x @param {number} y @returns {Spot} */
  spotNear(x, y) {
    return [
      this.top + clamp(Math.floor((y - this.y) / this.cellHeight), 0, this.rows - 1),
      this.left + clamp(Math.floor((x - this.x) / this.cellWidth), 0, this.columns - 1),
    ];
  }

  /** @param {number} x @param {number} y */
  contains(x, y) {
    return x >= this.x && x < this.x + this.width && y >= this.y && y < this.y + this.height;
  }

  /** Visits the cells in view. @param {Int32Array} values @param {(cell: number, row: number, column: number) => void} visit */
  eachCell(values, visit) {
    const [bottom, right] = [this.top + this.rows, this.left + this.columns];
    if (this.spec.kind === "layers") {
      for (let cell = this.left; cell < right; cell++)
        if (values[cell] >= this.top && values[cell] < bottom) visit(cell, values[cell], cell);
      return;
    }
    for (let row = this.top; row < bottom; row++) {
      const first = row * this.spec.columns;
      const end = Math.min(right, this.cellCount - first);
      for (let column = this.left; column < end; column++) visit(this.first + first + column, row, column);
    }
  }

  /** The rows and columns that one brick of the heatmap stands for. */
  get block() {
    return [Math.ceil(this.rows / MOST_BLOCKS), Math.ceil(this.columns / MOST_BLOCKS)];
  }

  /** The greatest value in each block in view, row by row. Sampling would lose thin corridors. @param {import("../core/replay.js").Replay} replay */
  plotted(replay, layer = this.spec.layer) {
    const values = replay.layer(layer)?.subarray(this.first) ?? new Int32Array();
    const [down, across] = this.block;
    const width = Math.ceil(this.columns / across);
    const blocks = new Int32Array(Math.ceil(this.rows / down) * width).fill(NONE);
    const [{ top, left }, most] = [this, this.spec.up_to ? replay.register(this.spec.up_to) : Infinity];
    if (this.spec.kind === "layers") {
      this.eachCell(values, (cell, row, column) => {
        blocks[Math.floor((row - top) / down) * width + Math.floor((column - left) / across)] = values[cell];
      });
      return { blocks, width };
    }
    for (let row = 0; row < this.rows; row++) {
      let cell = (top + row) * this.spec.columns + left;
      const rowEnd = Math.min(cell + this.columns, this.cellCount);
      for (let block = Math.floor(row / down) * width; cell < rowEnd; block++) {
        let greatest = blocks[block];
        for (const end = Math.min(cell + across, rowEnd); cell < end; cell++) {
          if (values[cell] > greatest && values[cell] <= most) greatest = values[cell];
        }
        blocks[block] = greatest;
      }
    }
    return { blocks, width };
  }
}
