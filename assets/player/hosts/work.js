/**
 * A visitor's work on one problem. It outlasts the page, and is stored to outlast the tab and the server.
 * Its board has a revision, and Python starts a new epoch when it has another board.
 */

import { Editor } from "../edit/editor.js";
import { KeptBoards } from "./kept-boards.js";
import { packBytes } from "../core/packing.js";
import { Stored } from "../core/storage.js";

const TOO_LARGE = "too-large";

/** @param {Record<string, string> | string} query */
function boardIn(query) {
  const parameters = new URLSearchParams(query);
  return parameters.get("input") ?? parameters.get("board");
}

/** @param {Record<string, string>} query */
function settingsIn(query) {
  const isSetting = (/** @type {string[]} */ [name, value]) =>
    !["input", "board", "lang"].includes(name) || value === TOO_LARGE;
  return Object.fromEntries(Object.entries(query).filter(isSetting));
}

function wasReloaded() {
  return /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0]).type !== "navigate";
}

export class Work {
  /** @type {Editor | null} */ editor = null;
  epoch = "";
  /** @type {KeptRun} */ run;
  /** The settings that go with the board until a server has taken it up. @type {Record<string, string> | null} */
  resuming = null;
  #session = "";
  #path = location.pathname;
  #boards;
  /** @type {Stored<KeptRun>} */ #storedRun;
  /** The board as Python last put it in a link. @type {string | null} */
  #linked = null;
  /** The example is not stored until something is done with it. These are the settings that it came with. */
  #untouched = "";
  #keptAs = "";

  /** @param {PagePayload} payload */
  constructor({ place, tools }) {
    this.#boards = new KeptBoards(place);
    this.#storedRun = new Stored(`run ${place}`, 1, ({ settings, step }) => settings && Number.isInteger(step));
    this.run = this.#storedRun.read() ?? { settings: {}, step: 0, behind: null };
    const past = this.#boards.read();
    const board = past.pop();
    if (board) this.editor = Object.assign(new Editor(board, tools.brushes[0]), { past });
  }

  /**
   * Whether the board here is newer than Python's, as after a reload or a restart. If so, it is to be offered.
   * @param {string} session @param {EditState} edit @param {boolean} isInUse whether this page has had it already
   */
  overrules(session, { epoch, revision, origin, asked }, isInUse) {
    const [isFirst, isNewSession] = [!this.#session, session !== this.#session];
    this.#session = session;
    if (!this.editor || epoch === this.epoch) return false;
    // A restarted server reads the old address as a link, and may do so twice.
    const isOldAddress = isInUse
      ? this.resuming !== null
      : isFirst && wasReloaded() && this.run.behind !== null && this.run.behind === boardIn(location.search);
    if (!(origin === "example" || (isNewSession && isInUse) || (origin === "link" && isOldAddress))) return false;
    this.epoch = epoch;
    this.editor.revision = this.editor.shown = revision;
    this.resuming = asked && !isInUse ? { board: this.run.settings.board } : this.run.settings;
    return true;
  }

  /** Takes Python's board, or its word that it has this one. @param {PagePayload} payload @param {EditState} edit @param {Pieces} pieces */
  follow({ tools, query }, { epoch, revision, rules, origin }, pieces) {
    const board = { ...pieces, rules };
    const editor = (this.editor ??= new Editor(board, tools.brushes[0]));
    if (epoch === this.epoch) editor.confirm(revision, board);
    else editor.replace(revision, board);
    this.epoch = epoch;
    if (editor.ahead || !query) return editor;
    this.resuming = null;
    [this.run.settings, this.#linked] = [settingsIn(query), boardIn(query)];
    this.#untouched = origin === "example" ? this.#untouched || JSON.stringify(this.run.settings) : "";
    return editor;
  }

  /** The edit for Python, or null if there is a newer one by now. @param {Editor} editor @returns {Promise<Edit | null>} */
  async edit(editor) {
    const [{ revision, board }, { epoch }] = [editor, this];
    const outline = structuredClone({ ...board, cells: null });
    const cells = await packBytes(board.cells.slice());
    // A stroke leaves the rules alone, since a menu may be changing them meanwhile.
    const rules = this.resuming || editor.hasOtherRules ? board.rules : null;
    return revision === editor.revision
      ? { epoch, revision, board: { ...outline, cells }, rules, settings: this.resuming }
      : null;
  }

  /** @param {number} step */
  keep(step) {
    const { editor, run } = this;
    if (!editor || !this.epoch || (!editor.ahead && this.#untouched === JSON.stringify(run.settings))) return;
    const state = JSON.stringify([this.epoch, editor.revision, editor.board.rules]);
    if (state !== this.#keptAs) this.#boards.write(editor.past, editor.board);
    this.#keptAs = state;
    if (location.pathname === this.#path) {
      const inAddress = boardIn(location.search);
      run.behind = editor.ahead || inAddress !== this.#linked ? inAddress : null;
    }
    run.step = step;
    this.#storedRun.write(run, { quiet: true });
  }
}
