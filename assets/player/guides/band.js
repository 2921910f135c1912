/** The band over the board in a round of practice: a heading and a text, which are read aloud, and buttons. */

import { element, replaceButtons, setText } from "../core/dom.js";

export class Band {
  #heading = element("h2");
  #text;
  actions = element("div", { class: "actions" });

  /** @param {string} name of the round, and its hook @param {string} kind a further class @param {string} hook of its text */
  constructor(name, kind, hook) {
    this.#text = element("p", { "data-testid": hook });
    const said = element("div", { "aria-live": "polite" }, this.#heading, this.#text);
    this.node = element("div", { class: `guide ${kind} ${name}`, "data-testid": name }, said, this.actions);
  }

  /** @param {string} state @param {string} heading @param {string} text @param {(Node | string)[]} [buttons] if they change */
  tell(state, heading, text, buttons) {
    this.node.dataset.state = state;
    setText(this.#heading, heading);
    setText(this.#text, text);
    if (buttons) replaceButtons(this.actions, buttons);
  }
}
