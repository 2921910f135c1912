/** One run on screen: its answer, board, legend, sentence and lists. */

import { standAbreast } from "../board/abreast.js";
import { Board } from "../board/board.js";
import { element } from "../core/dom.js";
import { ChipList } from "./lists.js";
import { growthBox } from "./growth.js";
import { Headline } from "./headline.js";
import { LiveTable } from "./live_table.js";
import { SteppedChart } from "./stepped-chart.js";
import { Legend } from "./legend.js";
import { listenToPointer } from "../edit/pointer.js";
import { NONE } from "../core/replay.js";

/** @typedef {import("../core/replay.js").Replay} Replay */

/** A board of this shape needs all of a phone's width. */
const WIDE = { ratio: 1.6, leastColumns: 10 };

/** What the style sheets need to know of a run's first picture. @param {Scene} scene @param {Payload} payload */
function shapeOf({ pictures: [{ panels }], art }, { stop, practice }) {
  const [[{ rows, columns, diagram }], several] = [panels, standAbreast(panels)];
  const isWide = (/** @type {number} */ across) => across >= Math.max(WIDE.ratio * rows, WIDE.leastColumns);
  // Under a guide there is no room for one graph above another, unless their names need it.
  const isWideGraph = Boolean(diagram && (diagram.letter || !(stop || practice)));
  return {
    several,
    "long-row": several && isWide(panels.length * columns),
    "in-rows": several && panels.length > 2,
    wide: art !== null || isWideGraph || isWide(columns),
    sketched: art !== null,
    drawn: Boolean(diagram),
    "with-names": Boolean(diagram?.letter),
  };
}

export class Pane {
  #headline;
  #legend;
  #chart;
  #layouts = 0;
  #narration = element("p", {
    class: "narration",
    "data-testid": "narration",
    "aria-live": "polite",
    "aria-atomic": "true",
  });
  #instead = element("div", { class: "instead" });
  #listBox = element("div", { class: "lists" });
  /** @type {ChipList[]} */ #lists = [];
  /** @type {LiveTable | null} */ #live = null;
  /** About how many letters fit: in each list, in the first while the others are empty, and across the table. */
  #room = { each: 100, alone: 100, across: 100 };

  /**
   * @param {Payload} payload @param {Replay} replay @param {import("../core/words.js").Words} words
   * @param {import("../board/viewing.js").Viewing} viewing @param {() => void} redraw
   */
  constructor(payload, replay, words, viewing, redraw) {
    this.words = words;
    this.board = new Board(payload, replay, words, viewing);
    listenToPointer(this.board, redraw);
    this.#headline = new Headline(words);
    this.#chart = new SteppedChart(words, viewing);
    this.#legend = new Legend(words);
    const stage = element("div", { class: "stage" }, this.board.node, this.#instead);
    const parts = [this.#headline.node, stage, this.#legend.node, this.#narration, this.#listBox, this.#chart.node];
    this.node = element("div", { class: "pane" }, ...parts);
  }

  get replay() {
    return this.board.replay;
  }

  /** @param {Payload} payload @param {Replay} replay @param {number} index */
  load(payload, replay, index) {
    const [{ words }, { scene }] = [this, replay];
    Object.assign(this.board, { payload, replay });
    const mistaken = payload.mistake?.run === index;
    this.node.classList.toggle("mistaken", mistaken);
    this.#headline.load(scene, payload.titles.length > 1 || mistaken ? payload.titles[index] : "");
    const { blank = scene.blank ?? "", growth = null } = (index && payload.program) || {};
    this.#instead.replaceChildren(blank && growth ? growthBox(growth) : blank);
    this.node.classList.toggle("blank", blank !== "");
    this.node.classList.toggle("raw", Boolean(scene.items?.length));
    this.#legend.node.hidden = index > 0;
    this.#chart.node.hidden = !scene.chart || payload.titles.length > 1;
    this.node.classList.toggle("with-chart", !this.#chart.node.hidden);
    for (const [name, isSo] of Object.entries(shapeOf(scene, payload))) this.node.classList.toggle(name, isSo);
    if (JSON.stringify(scene.lists) === JSON.stringify(this.#lists.map(({ listing }) => listing))) return;
    this.#lists = scene.lists.map((listing, at) => new ChipList(listing, words, at === 0));
    this.#live = scene.live.length ? new LiveTable(words) : null;
    this.#listBox.replaceChildren(...[...this.#lists, this.#live].flatMap((part) => part?.node ?? []));
  }

  measure() {
    this.#layouts++;
    this.#headline.measure();
    this.board.measure();
    for (const list of this.#lists) list.forgetFits();
    const style = getComputedStyle(this.#listBox);
    const letter = parseFloat(style.fontSize) * 0.52;
    const line = Math.floor((this.#lists[0]?.chips.clientWidth ?? 0) / letter);
    const [lines, spare] = ["--chip-lines", "--spare-lines"].map((name) => Number(style.getPropertyValue(name)));
    this.#room = { each: lines * line, alone: (lines + spare) * line, across: this.#listBox.clientWidth / letter };
  }

  /**
   * A `stale` run is of another board, so none of its steps is drawn.
   * @param {number} step
   * @param {{playing: boolean, alarm: number, concealed: boolean, stale: boolean}} state `alarm` is a cell to point out
   */
  draw(step, { playing, alarm, concealed, stale }) {
    const { replay, words } = this;
    replay.seek(stale ? 0 : step);
    const charted = this.board.picture.charted && !this.#chart.node.hidden;
    this.node.classList.toggle("charted", charted);
    this.board.alarm = alarm;
    this.board.draw(); // before any text changes, since setting a canvas's font restyles the page
    this.#headline.draw(replay, { concealed, stale });
    this.board.hover.describe();
    /** @param {string} name */
    const slot = (name) => replay.slot(name);
    // A screen reader can't keep up with playback, so it speaks when the run is at rest.
    this.#narration.ariaBusy = String(playing);
    const sentence = element("span", {}, ...words.marked(stale ? "stale" : this.#sentence, slot));
    if (sentence.textContent !== this.#narration.textContent) this.#narration.replaceChildren(sentence);
    // Only Predict asks what leaves a list next. A lesson shows the true order.
    this.#drawLists(concealed && !this.board.payload.stop);
    if (!this.#chart.node.hidden)
      this.#chart.draw(replay, this.board.payload.figures.progress, String([this.#layouts, charted]));
  }

  /** @param {boolean} concealed */
  #drawLists(concealed) {
    const [{ replay }, room, [first, ...others]] = [this, this.#room, this.#lists];
    const alone = others.length > 0 && others.every(({ listing }) => !replay.list(listing.name).length);
    this.#listBox.classList.toggle("alone", alone);
    first?.draw(replay, alone ? room.alone : room.each, concealed);
    for (const list of others) list.draw(replay, room.each, concealed);
    this.#live?.draw(replay, room.across);
  }

  destroy() {
    this.board.destroy();
    this.#chart.chart.destroy();
  }

  get #sentence() {
    const { scene, step, stepLook } = this.replay;
    if (scene.partial && step === scene.steps) return "more_to_come";
    return stepLook ? `step.${stepLook.say}` : "ready";
  }

  /** @param {Picture[]} shown one for each board */
  drawLegend(shown) {
    const { payload, viewing } = this.board;
    this.#legend.draw(shown, payload.palette, viewing.editor !== null && viewing.editor.cursor !== NONE);
  }
}
