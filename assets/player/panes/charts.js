/** A chart beside the board. */

import { element } from "../core/dom.js";
import { release, STATIC } from "../board/heatmap.js";

/** A plotly figure that follows its box and the theme. */
export class Chart {
  #drawn = "";

  /** @param {string} label */
  constructor(label) {
    this.plot = element("div");
    this.node = element("div", { class: "chart", role: "img", "aria-label": label }, this.plot);
  }

  /** @param {string} version changes with the figure @param {() => Figure} figure */
  draw(version, figure) {
    if (version === this.#drawn || !this.node.clientHeight) return;
    this.#drawn = version;
    const { color, fontFamily, fontSize } = getComputedStyle(this.node);
    const { data, layout } = structuredClone(figure());
    const font = { color, family: fontFamily, size: parseFloat(fontSize) };
    window.Plotly.react(
      this.plot,
      data,
      { ...layout, font, width: this.node.clientWidth, height: this.node.clientHeight },
      STATIC,
    );
  }

  destroy() {
    release(this.plot);
  }
}
