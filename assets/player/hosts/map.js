/** A map as a Streamlit component: its cells come in, part by part, and a click on one goes out. */

import { KeptBoards } from "./kept-boards.js";
import { MapView } from "../maps/view.js";
import { packBytes } from "../core/packing.js";
import { Poll } from "./poll.js";
import { leave, setQuery } from "./address.js";
import { hosting, themeOf } from "./component.js";

const POLL = { first: 250, longest: 1000 };

/** @typedef {import("./streamlit.js").Page} Page */

class Host {
  #view = new MapView((token, cell) => this.#open(token, cell));
  #poll = new Poll(() => this.component.setTriggerValue("poll", true), POLL.longest);
  #offered = "";
  /** The click that the server has yet to answer. */
  #serial = 0;

  /** @param {Page} component */
  constructor(component) {
    this.component = component;
    component.parentElement.append(this.#view.node);
  }

  /** @param {Page} component @param {MapPayload} map */
  take(component, map) {
    this.component = component;
    this.#poll.stop();
    if (map.answered?.serial === this.#serial) {
      if (map.answered.address) return this.#leaveFor(map.answered.address);
      this.#serial = 0;
    }
    this.#view.node.classList.toggle("opening", this.#serial > 0);
    if (map.awaits && this.#offerKeptBoard(map)) return this.#poll.start(POLL.longest);
    if (map.busy && !this.#serial) this.#poll.start(POLL.first);
    this.#view.show(map, map.colors[themeOf(component.parentElement)]);
    setQuery("explore", map.query);
  }

  /** True if there is one. The map of the example is then not worth drawing. @param {MapPayload} map */
  #offerKeptBoard({ awaits: epoch, query }) {
    const board = new KeptBoards(query.problem).read().at(-1);
    if (board && this.#offered !== epoch) {
      this.#offered = epoch;
      packBytes(board.cells.slice()).then((cells) =>
        this.component.setStateValue("kept", { epoch, revision: 1, board: { ...board, cells }, rules: board.rules }),
      );
    }
    return Boolean(board);
  }

  /** As state, unlike a trigger, a click is still delivered after a dropped connection. @param {string} token @param {number} cell */
  #open(token, cell) {
    if (this.#serial) return;
    this.#poll.stop();
    this.#serial = Date.now();
    this.#view.node.classList.add("opening");
    this.component.setStateValue("click", { token, cell, serial: this.#serial });
  }

  /** @param {string} address */
  #leaveFor(address) {
    leave("explore", address);
    // If Back comes before the other page, this one stays.
    this.#serial = 0;
  }

  destroy() {
    this.#poll.stop();
    this.#view.destroy();
  }
}

export const { update, unmount } = hosting(Host);
