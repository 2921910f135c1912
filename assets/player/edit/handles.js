/** A sheet's handles, as buttons over the board. Python says where each is, and what a press on it does. */

import { button, element, labeled, REPEATS } from "../core/dom.js";
import { askInPlace } from "./asking.js";

export class Handles {
  node = element("div", { class: "handles", "data-testid": "handles" });
  #drawn = "";
  /** @type {(name: string, typed: string) => void} */ #press = () => {};

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {import("../board/sketch.js").SketchPanel | undefined} panel */
  draw(panel) {
    const { viewing, replay, words, node: under } = this.board;
    const { editor, attempt } = viewing;
    const isOn = panel && (attempt || editor) && replay.step < (panel.sheet.handles_until || Infinity);
    const { handles = [], hint = "" } = isOn ? panel.sheet : {};
    this.#press = attempt?.press ?? ((name, typed) => editor?.press(name, typed));
    const state = handles.length ? JSON.stringify([handles, panel?.origin]) : "";
    if (state === this.#drawn) return;
    this.#drawn = state;
    const focused = [...this.node.children].findIndex((child) => child === document.activeElement);
    const buttons = panel ? handles.map((handle) => this.#button(handle, panel.origin)) : [];
    this.node.replaceChildren(...buttons, ...(hint ? [element("p", {}, words.say(`hint.${hint}`))] : []));
    buttons.at(focused < 0 ? Infinity : Math.min(focused, buttons.length - 1))?.focus();
    if (!this.node.isConnected) under.after(this.node); // the board is a picture, whose children a screen reader skips
  }

  /** @param {Handle} handle @param {import("../board/marks.js").Origin} origin */
  #button({ name, box, say, values, sign, text, pattern }, [left, top, scale]) {
    const { words, node: under } = this.board;
    const [x, y, width, height] = box.map((each) => each * scale);
    const label = words.say(`handle.${say}`, values);
    /** @param {string} typed */
    const faultOf = (typed) => {
      const isBeyond = +typed < +values.least || +typed > +values.most;
      return new RegExp(`^(?:${pattern})$`, "u").test(typed) && !isBeyond
        ? ""
        : words.say(`handle.${say}_unfit`, values);
    };
    const take = (/** @type {string[]} */ [typed]) => typed !== text && this.#press(name, typed);
    const ask = () => askInPlace(under, [left + x, top + y], [{ label, text, faultOf }], 0, take);
    const attributes = { class: sign ? "signed" : pattern ? "typed" : "", ...labeled(label), ...REPEATS };
    const node = button(sign, pattern ? ask : () => this.#press(name, ""), attributes);
    const place = { left: left + x - width / 2, top: top + y - height / 2, width, height };
    for (const [side, pixels] of Object.entries(place)) node.style.setProperty(side, `${pixels}px`);
    return node;
  }
}
