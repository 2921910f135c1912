/** The board being edited, with its history. It is always whole here, so a late reply can't lose a stroke. */

import { clamp } from "../core/dom.js";
import { NONE } from "../core/replay.js";
import { clearNetwork } from "./network.js";

/** @typedef {import("./network.js").GraphBoard} GraphBoard */

const HISTORY_CELLS = 20_000_000;
const HISTORY_BOARDS = 200;

/** @param {RuledBoard} board @returns {RuledBoard} */
function copyOf(board) {
  return { ...board, cells: board.cells.slice(), marks: { ...board.marks }, network: structuredClone(board.network) };
}

/** @param {Pieces} one @param {Pieces} other */
export function same(one, other) {
  const outline = (/** @type {Pieces} */ board) =>
    JSON.stringify([board.height, board.width, board.marks, board.network, board.text, board.presses]);
  return outline(one) === outline(other) && one.cells.every((piece, cell) => piece === other.cells[cell]);
}

/** @param {RuledBoard} one @param {RuledBoard} other */
function sameRules(one, other) {
  return JSON.stringify(one.rules) === JSON.stringify(other.rules);
}

export class Editor extends EventTarget {
  revision = 0;
  /** The revision whose run is on screen. */
  shown = 0;
  /** Counts every change, within strokes too. */
  touches = 0;
  cursor = NONE;
  /** @type {Gesture} */ gesture = { held: NONE, aim: null };
  /** Whether a person has picked the tool. Until then a finger does not edit. */
  isPicked = false;
  /** Whether Undo or Redo has changed the rules since the page last had this board. */
  hasOtherRules = false;
  /** @type {RuledBoard[]} */ past = [];
  /** @type {RuledBoard[]} */ future = [];
  /** @type {{before: RuledBoard, piece: number, mark: string} | null} */ #stroke = null;

  /** Sends "touch" when there is something to redraw, and "edit" when there is a new revision. "rewind" asks for step 0. @param {RuledBoard} board @param {Brush} brush */
  constructor(board, brush) {
    super();
    this.board = copyOf(board);
    this.brush = brush;
  }

  get ahead() {
    return this.#stroke !== null || this.revision > this.shown;
  }

  /** The run of a revision has arrived, with the board as Python has it. @param {number} revision @param {RuledBoard} board */
  confirm(revision, board) {
    this.shown = revision;
    if (this.ahead) return;
    if (!sameRules(board, this.board)) this.#remember(this.board); // by a menu
    this.#take(copyOf(board));
  }

  /** Python has put another board in this one's place, which can be undone too. @param {number} revision @param {RuledBoard} board */
  replace(revision, board) {
    if (!same(board, this.board) || !sameRules(board, this.board)) this.#remember(this.board);
    this.#letGo();
    this.#stroke = null;
    this.revision = revision;
    this.#take(board);
    this.confirm(revision, board);
  }

  /** A stroke that starts on its own piece erases. @param {Spot} spot @param {string} [grabbed] a mark under the pointer */
  begin(spot, grabbed) {
    const { piece, mark } = this.brush;
    const erasing = this.board.cells[this.#cell(spot)] === piece;
    this.#stroke = { before: copyOf(this.board), piece: erasing ? 0 : piece, mark: grabbed ?? mark };
    if (!grabbed) this.extend(spot);
  }

  /** @param {Spot} spot */
  extend(spot) {
    const [stroke, { cells, marks }, cell] = [this.#stroke, this.board, this.#cell(spot)];
    if (!stroke) return;
    if (stroke.mark) marks[stroke.mark] = cell;
    else if (!Object.values(marks).includes(cell)) cells[cell] = stroke.piece;
    this.touch();
  }

  /** @param {Brush} brush */
  pick(brush) {
    this.brush = brush;
    this.gesture.held = NONE;
  }

  /** A change that becomes an edit, with any others, at `end`. @param {(board: Pieces) => unknown} change */
  alter(change) {
    this.#stroke ??= { before: copyOf(this.board), piece: 0, mark: "" };
    change(this.board);
    this.touch();
  }

  /** On a handle of a board that is written as text. @param {string} name @param {string} typed */
  press(name, typed) {
    this.alter((board) => (board.presses = [...(board.presses ?? []), [name, typed]]));
    this.end();
  }

  end() {
    const before = this.#stroke?.before;
    this.#stroke = null;
    if (before) this.#commit(before);
  }

  /** Takes back the stroke that is under way. */
  cancel() {
    this.#letGo();
    if (this.#stroke) this.#take(this.#stroke.before);
    this.#stroke = null;
    this.touch();
  }

  clear() {
    const before = copyOf(this.board);
    this.#letGo();
    if (this.board.network) clearNetwork(/** @type {GraphBoard} */ (this.board));
    else this.board.cells.fill(0);
    this.#commit(before);
  }

  /** Keeps the top left. A mark in the far corner stays in the far corner. @param {number} height @param {number} width */
  resize(height, width) {
    const before = this.board;
    this.#take({ ...before, height, width, cells: new Uint8Array(height * width), marks: {} });
    for (let row = 0; row < Math.min(height, before.height); row++) {
      const first = row * before.width;
      this.board.cells.set(before.cells.subarray(first, first + Math.min(width, before.width)), row * width);
    }
    const names = Object.keys(before.marks);
    for (const [name, cell] of Object.entries(before.marks)) {
      const cornered = cell === before.cells.length - 1 && names.length > 1 && name === names.at(-1);
      this.board.marks[name] = this.#cell(
        cornered ? [height, width] : [Math.floor(cell / before.width), cell % before.width],
      );
    }
    this.#commit(before);
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @param {boolean} on */
  useKeyboard(on) {
    this.#letGo();
    this.cursor = on ? (Object.values(this.board.marks)[0] ?? 0) : NONE;
    this.touch();
  }

  /** @param {number} down @param {number} across @param {number} rowLength as it is drawn */
  moveCursor(down, across, rowLength) {
    const column = (this.cursor % rowLength) + across;
    const cell = this.cursor + down * rowLength + across;
    const inRow = this.board.height === 1 || (column >= 0 && column < rowLength);
    if (inRow && cell >= 0 && cell < this.board.cells.length) this.cursor = cell;
    this.touch();
  }

  /** @param {boolean} toggling whether a cell that has the piece loses it */
  paintAtCursor(toggling) {
    const { piece, mark } = this.brush;
    if (!toggling && !mark && this.board.cells[this.cursor] === piece) return;
    this.begin([Math.floor(this.cursor / this.board.width), this.cursor % this.board.width]);
    this.end();
  }

  /** Offer the board as a new revision. */
  offer() {
    this.revision++;
    this.dispatchEvent(new Event("edit"));
    this.touch();
  }

  /** @param {Spot} spot */
  #cell([row, column]) {
    const { height, width } = this.board;
    return clamp(row, 0, height - 1) * width + clamp(column, 0, width - 1);
  }

  /** @param {RuledBoard} board */
  #take(board) {
    this.board = board;
    this.cursor = Math.min(this.cursor, board.cells.length - 1);
  }

  /** @param {RuledBoard} before */
  #commit(before) {
    for (const cell of Object.values(this.board.marks)) this.board.cells[cell] = 0;
    if (same(before, this.board)) return this.touch();
    this.#remember(before);
    this.offer();
  }

  /** @param {RuledBoard} board */
  #remember(board) {
    this.future = [];
    this.past.push(board);
    let cells = this.past.reduce((sum, old) => sum + old.cells.length, 0);
    while (cells > HISTORY_CELLS || this.past.length > HISTORY_BOARDS) cells -= this.past.shift()?.cells.length ?? 0;
  }

  /** @param {RuledBoard[]} from @param {RuledBoard[]} to */
  #travel(from, to) {
    const board = this.#stroke ? undefined : from.pop();
    if (!board) return;
    to.push(this.board);
    this.#letGo();
    this.hasOtherRules ||= !sameRules(board, this.board);
    this.#take(copyOf(board));
    this.offer();
  }

  #letGo() {
    Object.assign(this.gesture, { held: NONE, aim: null, wandered: false });
  }

  touch() {
    this.touches++;
    this.dispatchEvent(new Event("touch"));
  }
}
