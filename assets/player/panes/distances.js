/** A program's own table of distances beside the true one. */

import { element } from "../core/dom.js";

/** @param {Distances} distances @param {0 | 1} side its own, or the true one */
function grid({ titles, columns, rows }, side) {
  const heading = (/** @type {string} */ scope, /** @type {string} */ text) =>
    text ? element("th", { scope }, text) : element("td");
  const lines = rows.map(([label, pairs]) => {
    const cells = pairs.map((pair) => element("td", {}, pair[2] ? element("mark", {}, pair[side]) : pair[side]));
    return element("tr", {}, heading("row", label), ...cells);
  });
  return element(
    "table",
    { class: side ? "true" : "own" },
    element("caption", {}, titles[side]),
    element("tbody", {}, element("tr", {}, ...["", ...columns].map((name) => heading("col", name))), ...lines),
  );
}

/** @param {Distances} distances */
export function distancesBox(distances) {
  const notes = distances.notes.map((note) => element("p", { class: "help" }, note));
  const grids = [grid(distances, 1), grid(distances, 0)]; // in the order of the boards
  return element("div", { class: "distances", "data-testid": "distances" }, ...grids, ...notes);
}
