/** A problem's board in the browser's storage, with the boards that Undo leads back to. */

import { base64Of } from "../core/packing.js";
import { Stored } from "../core/storage.js";

/**
 * @typedef {Omit<RuledBoard, "cells"> & {cells: string, bits: number, count: number}} Packed
 * @typedef {{tab: string, boards: Packed[], others: Packed[]}} Shelf The last of `boards` is the present one.
 */

const EARLIER = { boards: 10, letters: 200_000 }; // beyond the one before the present board, which is always kept
const MOST_OTHERS = 3;
const MOST_CELLS = 2 ** 22;
const TAB = Math.random().toString(36).slice(2);

/** A board that has gone into the editor's past never changes. @type {WeakMap<RuledBoard, Packed>} */
const packedPast = new WeakMap();

/** Not deflated, which can't be done at once: a stroke must be stored before the tab can close. @param {RuledBoard} board @returns {Packed} */
function pack({ cells, ...rest }) {
  let all = 0;
  for (let cell = 0; cell < cells.length; cell++) all |= cells[cell];
  const bits = [1, 2, 4].find((width) => all < 1 << width) ?? 8;
  const bytes = new Uint8Array(Math.ceil((cells.length * bits) / 8));
  for (let cell = 0; cell < cells.length; cell++) bytes[(cell * bits) >> 3] |= cells[cell] << ((cell * bits) % 8);
  return { ...structuredClone(rest), cells: base64Of(bytes), bits, count: cells.length };
}

/** @param {Packed} packed @returns {RuledBoard} */
function unpack({ cells, bits, count, ...rest }) {
  const text = atob(cells);
  /** @param {unknown} _ @param {number} cell */
  const piece = (_, cell) => (text.charCodeAt((cell * bits) >> 3) >> ((cell * bits) % 8)) & ((1 << bits) - 1);
  return { ...rest, cells: new Uint8Array(count).map(piece) };
}

/** Only that it can be unpacked and sent. The server says whether it is a board. @param {Packed} packed */
function isPacked({ cells, bits, count, marks, rules }) {
  const isWhole = [1, 2, 4, 8].includes(bits) && atob(cells).length === Math.ceil((count * bits) / 8);
  return isWhole && Number.isInteger(count) && count <= MOST_CELLS && marks && rules;
}

/** The last boards, as many as are worth their room. @param {Packed[]} boards @param {number} most @param {number} least */
function lastOf(boards, most, least) {
  let letters = 0;
  const fits = (/** @type {Packed} */ board, /** @type {number} */ index) =>
    index < least || (letters += JSON.stringify(board).length) <= EARLIER.letters;
  return boards.slice(-most).reverse().filter(fits).reverse();
}

export class KeptBoards {
  /** @type {Stored<Shelf>} */ #stored;

  /** @param {string} problem */
  constructor(problem) {
    /** @param {Shelf} shelf */
    const isSound = ({ boards, others }) => boards.length && [...others, ...boards].every(isPacked);
    this.#stored = new Stored(`boards ${problem}`, 1, isSound);
  }

  /** Oldest first. The boards of other tabs come before this tab's own. */
  read() {
    const shelf = this.#stored.read();
    return shelf ? [...shelf.others, ...shelf.boards].map(unpack) : [];
  }

  /** @param {RuledBoard[]} past @param {RuledBoard} board */
  write(past, board) {
    const earlier = past.slice(-EARLIER.boards).map((old) => {
      if (!packedPast.has(old)) packedPast.set(old, pack(old));
      return /** @type {Packed} */ (packedPast.get(old));
    });
    const boards = lastOf([...earlier, pack(board)], EARLIER.boards + 1, 2);
    const shelf = { tab: TAB, boards, others: this.#others(boards) };
    if (this.#stored.write(shelf, { quiet: true })) return;
    // A board with no past has only been opened, and its loss is not worth a warning.
    this.#stored.write({ tab: TAB, boards: boards.slice(-1), others: [] }, { quiet: !past.length });
  }

  /** Another tab's board is not written over: it stays within reach of Undo. @param {Packed[]} own */
  #others(own) {
    const { tab = TAB, boards = [], others = [] } = this.#stored.readLatest() ?? {};
    const known = new Set(own.map((board) => JSON.stringify(board)));
    const foreign = tab === TAB ? others : [...others, ...boards.slice(-1)];
    return lastOf(
      foreign.filter((board) => !known.has(JSON.stringify(board))),
      MOST_OTHERS,
      1,
    );
  }
}
