/** The details of the cell under the pointer, and the way to the step that reached it. */

import { button, element, setText } from "../core/dom.js";
import { NONE } from "../core/replay.js";
import { stepThatReached } from "../core/finding.js";
import { worded } from "../core/words.js";

/** @typedef {NonNullable<ReturnType<import("./board.js").Board["locate"]>>} At */

export class Hover {
  cell = NONE;
  #layer = "";
  #details = element("span", { "data-testid": "hover" });
  #keys = element("small");
  /** A finger has no Shift. */
  #button = button("", () => this.goToStep());
  node = element("div", { class: "tip", hidden: "" }, this.#details, this.#keys, this.#button);

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {At | undefined} at @param {boolean} [byTouch] */
  point(at, byTouch = false) {
    const [{ board, node }, before] = [this, this.cell];
    this.cell = at ? at.panel.cellAt(at.spot) : NONE;
    this.#layer = at?.panel.spec.layer ?? "";
    node.classList.toggle("touched", byTouch);
    if (this.cell !== before) board.paint();
    this.describe();
    if (!at) return;
    node.style.left = `${Math.max(0, Math.min(at.x + 12, board.node.clientWidth - node.offsetWidth))}px`;
    node.style.top = `${at.y > node.offsetHeight + 20 ? at.y - node.offsetHeight - 10 : at.y + 22}px`;
  }

  /** Whether the cell has a number that some step gave it. In practice, the guide does the stepping. */
  get leadsToStep() {
    const { replay, viewing, picture } = this.board;
    const isSearched = picture.panels.some(({ search }) => search);
    return isSearched && !viewing.guided && (replay.layer(this.#layer)?.[this.cell] ?? NONE) !== NONE;
  }

  goToStep() {
    this.board.viewing.goTo(this.board.replay, stepThatReached(this.board.replay, this.#layer, this.cell));
  }

  describe() {
    const { replay, words } = this.board;
    this.node.hidden = this.cell === NONE || this.cell >= replay.run.size;
    if (this.node.hidden) return;
    setText(this.#details, this.#told);
    this.#keys.hidden = this.#button.hidden = !this.leadsToStep;
    setText(this.#keys, words.say("hover.by_keys"));
    setText(this.#button, words.say("hover.by_touch"));
  }

  get #told() {
    const { cell, board } = this;
    const { replay, words } = board;
    const look = board.looks[replay.layer("piece")?.[cell] ?? 0];
    const parts = look.name ? [words.say(`legend.${look.name}`)] : [];
    for (const name of replay.layerNames) {
      const value = replay.layer(name)?.[cell] ?? NONE;
      const key = `hover.${name}`;
      if (value !== NONE && words.has(key)) parts.push(words.say(key, () => replay.named(name, value)));
    }
    const waiting = board.picture.legend.find((name) => board.payload.palette.keys[name].fill === "queued");
    const holdsIt = (/** @type {Int32Array} */ rows) => rows.some((row) => replay.run.columns.cell[row] === cell);
    if (waiting && holdsIt(replay.list("frontier"))) parts.push(words.say(`legend.${waiting}`));
    return [worded(replay.named("cell", cell)), ...(parts.length ? parts : [words.say("hover.unreached")])].join(" · ");
  }
}
