/** Stepped lines from 0, each with a dot. They are SVG, so that moving a dot redraws nothing else. */

import { element, svgElement } from "../core/dom.js";
import { worded } from "../core/words.js";

export const LINE_COLORS = ["#0b8ab3", "#d9796b"]; // on both themes

/** The second line's is a square, so that color is not the only cue. @param {number} index of a line */
export function dotOf(index) {
  return element("i", { style: `background: ${LINE_COLORS[index]}; border-radius: ${index ? 0 : 50}%` });
}

export class Lines {
  #dots;

  /** @param {Points[]} lines @param {number} end of the x axis @param {string[]} ends the words for its two ends @param {string} label */
  constructor(lines, end, ends, label) {
    const top = Math.max(1, ...lines.flatMap(({ y }) => y));
    this.share = (/** @type {number} */ x, /** @type {number} */ y) => [(100 * x) / (end || 1), 100 - (100 * y) / top];
    const paths = lines.map(({ x, y }, index) => {
      const corners = x.map((_, at) => this.share(x[at], y[at]));
      const d = corners.map(([h, v], at) => (at ? `H${h}V${v}` : `M${h} ${v}`)).join("");
      return svgElement("path", { d, stroke: LINE_COLORS[index] });
    });
    const svg = svgElement("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...paths);
    this.#dots = lines.map(({ x }, index) => Object.assign(dotOf(index), { hidden: !x.length }));
    const labels = (/** @type {string} */ side, /** @type {string[]} */ texts) =>
      element("div", { class: side }, ...texts.map((text) => element("span", {}, text)));
    this.node = element(
      "div",
      { class: "bfs-lines", role: "img", "aria-label": label },
      labels("up", [worded(top), "0"]),
      element("div", { class: "plot" }, svg, ...this.#dots),
      labels("across", ends),
    );
  }

  /** @param {number} index of a line @param {number} x @param {number} y */
  moveDot(index, x, y) {
    const [left, top] = this.share(x, y);
    Object.assign(this.#dots[index].style, { left: `${left}%`, top: `${top}%` });
  }
}
