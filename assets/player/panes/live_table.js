/** Each vertex's numbers so far, as a textbook's table has them: a column for each vertex. */

import { element, replaceChanged } from "../core/dom.js";
import { NONE } from "../core/replay.js";
import { worded } from "../core/words.js";
import { Ranking } from "./ranking.js";

const NARROWEST = 3; // a column, in letters

export class LiveTable {
  #body = element("tbody");

  /** @param {import("../core/words.js").Words} words */
  constructor(words) {
    this.words = words;
    this.node = element("table", { class: "live", "data-testid": "live", "aria-label": words.say("live") }, this.#body);
  }

  /** A long table shows the vertices that matter most at this step. @param {import("../core/replay.js").Replay} replay @param {number} room about how many letters fit */
  draw(replay, room) {
    const { live, places } = replay.scene;
    const names = replay.run.board.network?.names ?? [];
    const lit = replay.step ? replay.number("cell") : NONE;
    /** @param {string} layer @param {number} vertex */
    const textOf = (layer, vertex) => {
      if (layer === "vertex") return names[vertex];
      const value = replay.layer(layer)?.[vertex] ?? NONE;
      if (value === NONE) return ["distance", "cost"].includes(layer) ? "∞" : "–";
      return places.includes(layer) ? names[value] : worded(value);
    };
    /** @param {number[]} vertices */
    const rowsOf = (vertices) =>
      ["vertex", ...live].map((layer, index) =>
        element(
          "tr",
          {},
          element("th", { scope: "row" }, this.words.say(`column.${layer}`)),
          ...vertices.map((vertex) =>
            element(index ? "td" : "th", { class: vertex === lit ? "lit" : "" }, textOf(layer, vertex)),
          ),
          ...(vertices.length < names.length ? [element("td", { class: "more" }, "…")] : []),
        ),
      );
    const wanted = byImportance(replay, lit, names.length).slice(0, Math.max(2, room / NARROWEST));
    const show = (/** @type {number} */ count) =>
      replaceChanged(this.#body, rowsOf(wanted.slice(0, count).sort((one, other) => one - other)));
    // Names differ in width, so the columns are measured, and those that matter least are left out.
    show(wanted.length);
    let excess = this.node.offsetWidth - (this.node.parentElement?.clientWidth ?? Infinity);
    if (excess <= 0) return;
    const [shown, heads] = [wanted.toSorted((one, other) => one - other), [...this.#body.rows[0].cells]];
    let count = wanted.length;
    if (count === names.length) excess += heads[0].offsetHeight; // about the width of the dots
    while (excess > 0 && count > 2) excess -= heads[1 + shown.indexOf(wanted[--count])].getBoundingClientRect().width;
    show(count);
  }
}

/**
 * The step's own vertices, then the route or those that wait, then those that the latest steps were about.
 * @param {import("../core/replay.js").Replay} replay @param {number} lit @param {number} count
 */
function byImportance(replay, lit, count) {
  const [{ columns }, { step }, [{ sort, back_first: backFirst }]] = [replay.run, replay, replay.scene.lists];
  const rows = sort.length ? new Ranking().of(replay.list("frontier"), replay.run, sort) : replay.list("frontier");
  const waiting = Array.from(backFirst ? rows.toReversed() : rows, (row) => columns.cell[row]);
  const latest = columns.cell.slice(Math.max(0, step - 500), step).reverse();
  const route = Array.from(replay.run.paths.get(step - 1) ?? []);
  const all = new Set([lit, replay.register("focus"), ...route, ...waiting, ...latest, replay.register("start")]);
  for (let vertex = 0; vertex < count; vertex++) all.add(vertex);
  all.delete(NONE);
  return [...all];
}
