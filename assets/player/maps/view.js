/** A map on screen: the figure, what it says, and a cell's story under the pointer or the keyboard's cursor. */

import { button, clamp, element, setColors, setText } from "../core/dom.js";
import { lookOf, NO_INPUT, NOT_RUN, placeOf, VALUE } from "./looks.js";
import { worded, Words } from "../core/words.js";
import { ARROWS } from "../keys.js";
import { MapFigure } from "./figure.js";
import { release, STATIC } from "../board/heatmap.js";

export class MapView {
  #plot = element("div", { "data-testid": "map" });
  #cursor = element("div", { class: "cursor", hidden: "" });
  #story = element("p", { class: "story", role: "status", "data-testid": "story", hidden: "" });
  #sheet = element("div", { class: "sheet", tabindex: 0, role: "application" }, this.#plot, this.#cursor, this.#story);
  #task = element("p", { class: "task", "data-testid": "task" });
  #headline = element("h2", { "data-testid": "map-headline" });
  #progress = element("p", { class: "progress", role: "status", "data-testid": "map-progress" });
  #worst = button("", () => this.#open(this.#figure?.map.worst ?? null));
  #legend = element("div", { class: "key" });
  #about = element("div", { class: "about" });
  #said = element("div", { class: "said" }, this.#task, this.#headline, this.#worst, this.#progress);
  node = element("div", { class: "bfs-map" }, this.#said, this.#sheet, this.#legend, this.#about);
  #sizes = new ResizeObserver(() => this.#figure && this.#draw(this.#figure.map, this.#figure.colors));
  /** @type {MapFigure | null} */ #figure = null;
  /** @type {number | null} */ #cell = null;
  #drawn = "";
  #onOpen;

  /** @param {(token: string, cell: number) => void} onOpen */
  constructor(onOpen) {
    this.#onOpen = onOpen;
    const sheet = this.#sheet;
    /** @param {MouseEvent} event */
    const cellUnder = ({ clientX, clientY }) => {
      const { left, top } = sheet.getBoundingClientRect();
      return this.#figure?.cellAt(clientX - left, clientY - top) ?? null;
    };
    sheet.addEventListener("pointermove", (event) => this.#point(cellUnder(event)));
    sheet.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || this.#point(null));
    sheet.addEventListener("blur", () => this.#point(null));
    // A finger can't hover, so its first tap on a cell tells the story, and its second opens the run.
    let isFirstTap = false;
    sheet.toggleAttribute("data-repeats", true); // or presses.js would drop a quick second tap
    sheet.addEventListener("pointerdown", (event) => {
      isFirstTap = event.pointerType === "touch" && cellUnder(event) !== this.#cell;
    });
    sheet.addEventListener("click", (event) => {
      this.#point(cellUnder(event));
      if (!isFirstTap) this.#open(this.#cell);
    });
    sheet.addEventListener("keydown", (event) => this.#press(event));
    this.#sizes.observe(sheet);
  }

  /** @param {MapPayload} map @param {Colors} colors */
  show(map, colors) {
    if (map.token !== this.#figure?.map.token) this.#cell = null;
    setColors(this.node, colors);
    setText(this.#task, map.task);
    setText(this.#headline, map.headline);
    setText(this.#progress, map.progress);
    setText(this.#worst, map.words.open_worst);
    this.#worst.hidden = map.worst === null;
    this.#sheet.ariaLabel = `${map.headline} ${map.words.keys}`;
    this.#legend.replaceChildren(...legendOf(map, colors));
    this.#about.replaceChildren(...[...map.about, map.words.hint].map((text) => element("p", {}, text)));
    this.#draw(map, colors);
    Object.assign(this.node.dataset, { busy: map.busy, cells: map.kind.length });
  }

  /** @param {MapPayload} map @param {Colors} colors */
  #draw(map, colors) {
    const { fontSize, fontFamily } = getComputedStyle(this.node);
    const { clientWidth: width, clientHeight: height } = this.#sheet;
    const figure = new MapFigure(map, colors, { width, height, em: parseFloat(fontSize), font: fontFamily });
    this.#figure = figure;
    const state = String([map.token, map.kind.length, map.query.lang, colors.page, width, height]);
    if (state !== this.#drawn && width > 100)
      window.Plotly.react(this.#plot, /** @type {any} */ (figure.data), /** @type {any} */ (figure.layout), STATIC);
    this.#drawn = state;
    this.#point(this.#cell);
  }

  /** @param {number | null} cell */
  #point(cell) {
    const [figure, story] = [this.#figure, this.#story];
    this.#cell = cell;
    story.hidden = this.#cursor.hidden = cell === null || !figure;
    if (cell === null || !figure) return;
    this.#sheet.classList.toggle("opens", figure.map.kind[cell] !== NO_INPUT);
    const { x, y, width, height } = figure.boxOf(cell);
    Object.assign(this.#cursor.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    story.replaceChildren(...storyOf(figure.map, cell));
    story.style.left = "0";
    story.style.left = `${clamp(x + width / 2 - story.offsetWidth / 2, 0, figure.box.width - story.offsetWidth)}px`;
    const above = y - story.offsetHeight - 8;
    story.style.top = `${figure.map.form === "chart" ? height * 0.7 : above < 0 ? y + height + 8 : above}px`;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!this.#figure || event.altKey || event.metaKey || !(event.key in ARROWS || event.key === "Enter")) return;
    event.preventDefault();
    if (event.key === "Enter") return this.#open(this.#cell);
    const { rows, columns, worst } = this.#figure.map;
    if (this.#cell === null) return this.#point(worst ?? 0);
    const [down, across] = ARROWS[event.key];
    const row = clamp(Math.floor(this.#cell / columns.count) + down, 0, rows.count - 1);
    this.#point(row * columns.count + clamp((this.#cell % columns.count) + across, 0, columns.count - 1));
  }

  /** @param {number | null} cell */
  #open(cell) {
    const map = this.#figure?.map;
    if (map && cell !== null && map.kind[cell] !== NO_INPUT) this.#onOpen(map.token, cell);
  }

  destroy() {
    this.#sizes.disconnect();
    release(this.#plot);
    this.node.remove();
  }
}

/** The input, and what its run gave. @param {MapPayload} map @param {number} cell */
function storyOf(map, cell) {
  const words = new Words(map.words);
  const [value, answer, against] = [map.value, map.answer, map.against].map((column) => column[cell] ?? 0);
  const facts = { ...placeOf(map, cell), value, answer, against, counter: map.scale.title };
  const input = element("span", {}, words.say(`input.${map.pieces[cell] ?? ""}`, facts));
  return [input, " ", ...words.marked(`story.${map.kind[cell] ?? NOT_RUN}`, facts)];
}

/** @param {MapPayload} map @param {Colors} colors */
function legendOf(map, colors) {
  const { low, high, stops, title } = map.scale;
  const ramp = element("i", { class: "ramp" });
  const gradient = `linear-gradient(to right, ${stops.map(([share, color]) => `${color} ${100 * share}%`)})`;
  ramp.style.background = low < high ? gradient : stops[stops.length - 1][1];
  const ends = low < high ? [worded(low), ramp, worded(high)] : [ramp, worded(high)];
  const scale = element("p", { class: "scale" }, element("span", {}, title), ...ends);
  const entries = map.legend.map(([kind, text]) => {
    const { fill = "", sign = "", hatched = false } = lookOf(kind, "", map, colors) ?? {};
    const swatch = element("i", { class: hatched ? "hatched" : "", "aria-hidden": "true" }, sign);
    const color = fill === colors.open ? colors.ink : fill === colors.ink ? colors.page : colors.white;
    Object.assign(swatch.style, { backgroundColor: fill, color });
    return element("p", {}, swatch, text);
  });
  return [...(map.kind.includes(VALUE) ? [scale] : []), ...entries];
}
