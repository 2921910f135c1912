/** A run's own chart: a stepped line, whose dots lead to their steps. */

import { Chart } from "./charts.js";
import { element, setText } from "../core/dom.js";

const MOST_DOTS = 150; // more would run together, and be slow to draw
const MOST_LEVELS = 7; // that are labeled

/** @typedef {NonNullable<Scene["chart"]>} Spec */

export class SteppedChart {
  #title = element("span");
  #pointed = element("span", { class: "pointed" });
  /** @type {import("../core/replay.js").Replay | null} */ #replay = null;

  /** @param {import("../core/words.js").Words} words @param {import("../board/viewing.js").Viewing} viewing */
  constructor(words, viewing) {
    this.words = words;
    this.viewing = viewing;
    this.chart = new Chart("");
    const { node } = this.chart;
    const heading = element("h3", {}, this.#title, this.#pointed);
    this.node = element("div", { class: "progress", "data-testid": "chart" }, heading, node);
    node.addEventListener("pointermove", (event) => this.#point(this.#nearest(event)));
    node.addEventListener("pointerleave", () => this.#point(-1));
    node.addEventListener("click", (event) => {
      const step = this.#spec?.steps[this.#nearest(event)];
      if (this.#replay && step && !viewing.guided) viewing.goTo(this.#replay, step);
    });
  }

  get #spec() {
    return this.#replay?.scene.chart;
  }

  /** The index of the dot whose time is nearest to the pointer. @param {MouseEvent} event */
  #nearest({ clientX }) {
    const [box, x] = [this.chart.plot.querySelector(".nsewdrag, .bglayer .bg")?.getBoundingClientRect(), this.#spec?.x];
    if (!box || !x?.length) return -1;
    const time = ((clientX - box.left) / box.width) * (x.at(-1) ?? 0);
    return x.reduce((best, each, index) => (Math.abs(each - time) < Math.abs(x[best] - time) ? index : best), 0);
  }

  /** @param {number} index */
  #point(index) {
    const spec = this.#spec;
    const values = spec && index >= 0 && { number: index + 1, x: spec.x[index], y: spec.y[index] };
    setText(this.#pointed, values ? this.words.say(`chart.${spec.title}_dot`, values) : "");
  }

  /** @param {import("../core/replay.js").Replay} replay @param {Figure} figure @param {string} layout changes with sizes and the theme */
  draw(replay, figure, layout) {
    this.#replay = replay;
    const spec = this.#spec;
    if (!spec) return;
    const title = this.words.say(`chart.${spec.title}`);
    setText(this.#title, title);
    this.chart.node.ariaLabel = title;
    const count = spec.steps.findLastIndex((step) => step <= replay.step) + 1;
    const level = replay.register(spec.register);
    const version = String([layout, replay.scene.id, count, level]);
    this.chart.draw(version, () => this.#figure(figure, spec, count, level));
  }

  /** @param {Figure} figure @param {Spec} spec @param {number} count of dots that have happened @param {number} level now */
  #figure({ data: [all, past, dots], layout }, { title, x, y, colors, first, last }, count, level) {
    const { colors: palette } = this.viewing;
    /** @param {number} end @param {number} top */
    const line = (end, top) => ({ x: [0, ...x.slice(0, end), x[end - 1] ?? 0], y: [first, ...y.slice(0, end), top] });
    const shown = x.flatMap((_, index) => (x.length <= MOST_DOTS || y[index] !== y[index + 1] ? index : []));
    const marker = {
      opacity: 1,
      color: shown.map((index) => palette[index < count ? colors[index] : "page"]),
      size: shown.map((index) => (x.length > 40 ? 0.6 : 1) * (index === count - 1 ? 18 : 12)),
      line: { width: 1.5, color: shown.map((index) => palette[index < count ? "ink" : "faint"]) },
    };
    const end = Math.max(x.at(-1) ?? 0, 1);
    const levels = Math.max(last - first, 1);
    return {
      data: [
        { ...all, ...line(x.length, last) },
        { ...past, ...line(count, level), line: { ...past.line, color: palette.ink } },
        { ...dots, x: shown.map((index) => x[index]), y: shown.map((index) => y[index]), marker },
      ],
      layout: {
        ...layout,
        xaxis: {
          ...layout.xaxis,
          range: [0, end],
          ticksuffix: this.words.say(`chart.${title}_unit`),
          ...(end < 12 && { dtick: 1 }),
        },
        yaxis: {
          ...layout.yaxis,
          range: [first - 0.3, first + levels + 0.3],
          tick0: first,
          dtick: Math.ceil(levels / MOST_LEVELS),
        },
      },
    };
  }
}
