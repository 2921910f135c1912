/** What the colors and marks mean. Two boards share one legend. */

import { element } from "../core/dom.js";
import { worded } from "../core/words.js";

/** @typedef {Scene["pictures"][number]} Shown */

export class Legend {
  node = element("div", { class: "legend" });
  #drawn = "";

  /** @param {import("../core/words.js").Words} words */
  constructor(words) {
    this.words = words;
  }

  /** @param {Shown[]} pictures one for each board @param {Payload["palette"]} palette @param {boolean} keyed whether the keys for editing take its place */
  draw(pictures, palette, keyed) {
    const names = [...new Set(pictures.flatMap(({ legend }) => legend))];
    const scaled = names.map((name) =>
      pictures
        .flatMap(({ legend, panels }) => (legend.includes(name) ? panels : []))
        .filter(({ scale }) => scale === palette.keys[name].scale),
    );
    const ranges = scaled.map((panels) => (panels.length ? this.#range(panels) : ""));
    const state = String([names, ranges, keyed]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    const entries = names.map((name, index) => {
      const swatch = swatchOf(palette.keys[name], scaled[index][0]?.coloring.sample);
      const range = element("span", { class: "range" }, ranges[index]);
      return element("span", {}, swatch, this.words.say(`legend.${name}`), range);
    });
    this.node.replaceChildren(...(keyed ? [this.words.say("tool.keys_help")] : entries));
  }

  /** Compared runs share one scale, but each has rings as wide as suit it. @param {PanelSpec[]} panels */
  #range(panels) {
    const [{ low }, high] = [panels[0], Math.max(...panels.flatMap(({ low, high }) => [low, high]))];
    const every = [...new Set(panels.flatMap(({ coloring }) => (coloring.ringed ? coloring.every : [])))].join(" / ");
    return `${low}–${worded(high)}${["", "1"].includes(every) ? "" : `, ${this.words.say("legend.every", { every })}`}`;
  }
}

/** @param {Record<string, string>} key @param {string[]} [sample] of a scale's colors */
function swatchOf(key, sample) {
  const swatch = element("i", { class: Object.keys(key).join(" ") });
  for (const [part, color] of Object.entries(key))
    swatch.style.setProperty(`--${part}`, part === "outline" ? color : `var(--${color})`);
  const stripes = sample?.map((color, index) => `${color} 0 ${(100 * (index + 1)) / sample.length}%`);
  if (stripes) swatch.style.background = `linear-gradient(to right, ${stripes})`;
  return swatch;
}
