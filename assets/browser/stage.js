/** A player whose page is the browser's own Python. To the player's host it looks like a Streamlit component. */

import { show, tellBoard, unmount } from "../player/hosts/streamlit.js";
import { element } from "../player/core/dom.js";

/** @template {StageReply} Reply */
export class Stage {
  node = element("div", { class: "stage" });
  /** @type {Reply | null} */ reply = null;
  /** The board as the player last told of it. Every question carries it. @type {object | null} */ #edit = null;
  #waiting = 0;
  #isClosed = false;
  /** @type {(question: object) => Promise<Reply>} */ #ask;
  /** @type {(reply: Reply) => void} */ #draw;

  /** @param {(question: object) => Promise<Reply>} ask @param {(reply: Reply) => void} draw all around the player */
  constructor(ask, draw) {
    [this.#ask, this.#draw] = [ask, draw];
  }

  /** @param {Reply} reply */
  show(reply) {
    if (this.#isClosed) return;
    const isOtherPlace = reply.payload?.place !== this.reply?.payload?.place;
    this.reply = reply;
    this.#draw(reply);
    if (isOtherPlace) unmount(this.node);
    const component = {
      parentElement: this.node,
      setStateValue: (/** @type {string} */ _, /** @type {unknown} */ request) => void this.send({ request }),
      setTriggerValue: () => void (this.#waiting || this.send({})),
      tell: (/** @type {object} */ edit) => void ((this.#edit = edit), this.send({})),
    };
    if (reply.payload) show(component, reply.payload);
  }

  /** For a menu, which must work on the latest board. @param {object} question */
  async use(question) {
    await tellBoard(this.node);
    return this.send(question);
  }

  /** Gives null if Python has failed, which it says itself. @param {object} question */
  async send(question) {
    this.node.dataset.waiting = String(++this.#waiting > 0);
    const reply = await this.#ask({ ...question, edit: this.#edit }).catch(() => null);
    this.node.dataset.waiting = String(--this.#waiting > 0);
    if (reply) this.show(reply);
    return reply;
  }

  close() {
    this.#isClosed = true;
    unmount(this.node);
    this.node.remove();
  }
}
