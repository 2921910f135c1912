/** Each vertex's numbers so far, as a textbook's table has them: a column for each vertex. */

import { element, replaceChanged } from "../core/dom.js";
import { NONE } from "../core/replay.js";
import { worded } from "../core/words.js";

export class LiveTable {
  #body = element("tbody");
  #first = 0;

  /** @param {import("../core/words.js").Words} words */
  constructor(words) {
    this.words = words;
    this.node = element("table", { class: "live", "data-testid": "live", "aria-label": words.say("live") }, this.#body);
  }

  /** A long table shows the stretch around the step's vertex. @param {import("../core/replay.js").Replay} replay @param {number} room about how many letters fit */
  draw(replay, room) {
    const { live, places, pictures } = replay.scene;
    const names = replay.run.board.network?.names ?? [];
    const decimals = (replay.run.board.network?.edges ?? []).reduce(
      (most, [, , weight]) => (weight % 1 ? Math.max(most, String(weight).replace(/^\d+/, "").length) : most),
      0,
    );
    const letters = Math.max(
      1.6,
      String(pictures[0].panels[0].high).length + decimals,
      ...names.map((name) => name.length * (/[^ -~]/.test(name) ? 1.8 : 1)),
    );
    const count = Math.max(2, Math.min(names.length, Math.floor((room - 11) / (Math.min(letters, 12) + 1.5))));
    const lit = replay.step ? replay.number("cell") : NONE;
    if (lit !== NONE && (lit < this.#first || lit >= this.#first + count)) this.#first = lit - (count >> 1);
    const first = (this.#first = Math.max(0, Math.min(this.#first, names.length - count)));
    const vertices = [...names.keys()].slice(first, first + count);
    /** @param {string} title @param {"th" | "td"} tag @param {(vertex: number) => string} textOf */
    const row = (title, tag, textOf) => {
      const cells = vertices.map((vertex) => element(tag, { class: vertex === lit ? "lit" : "" }, textOf(vertex)));
      const gap = (/** @type {boolean} */ more) => (more ? [element("td", { class: "more" }, "…")] : []);
      const heading = element("th", { scope: "row" }, this.words.say(`column.${title}`));
      return element("tr", {}, heading, ...gap(first > 0), ...cells, ...gap(first + count < names.length));
    };
    const rows = live.map((layer) =>
      row(layer, "td", (vertex) => {
        const value = replay.layer(layer)?.[vertex] ?? NONE;
        if (value === NONE) return ["distance", "cost"].includes(layer) ? "∞" : "–";
        return places.includes(layer) ? names[value] : worded(value);
      }),
    );
    replaceChanged(this.#body, [row("vertex", "th", (vertex) => names[vertex]), ...rows]);
  }
}
