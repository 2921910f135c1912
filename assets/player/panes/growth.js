/** How a slow program's time grows with the size of the input, as bars beside our own solution's. */

import { element } from "../core/dom.js";

/** @param {string} kind @param {Bar} bar */
const bar = (kind, [text, share]) =>
  element("div", { class: kind }, element("i", { style: `width:${70 * Number(share)}%` }), text);

/** @param {Growth} growth */
export function growthBox({ title, legend, rows }) {
  const lines = rows.map(([size, own, ours, isStopped]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, size),
      element("td", {}, bar(isStopped ? "own stopped" : "own", own), bar("ours", ours)),
    ),
  );
  const keys = ["own", "ours"].map((kind, index) => element("span", { class: kind }, element("i"), legend[index]));
  const caption = element("caption", {}, element("b", {}, title), element("div", {}, ...keys));
  return element("table", { class: "bfs-growth", "data-testid": "growth" }, caption, element("tbody", {}, ...lines));
}
