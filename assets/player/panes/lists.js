/** A queue, a stack or a set of candidates, as a row of chips. */

import { element, replaceChanged, setText } from "../core/dom.js";
import { nextLayer, staleness } from "../core/waiting.js";
import { Ranking } from "./ranking.js";
import { worded } from "../core/words.js";

const MOST_CHIPS = 28;
const TAIL_CHIPS = 3;

export class ChipList {
  #count = element("span", { class: "count" });
  #title = element("span");
  #layers = element("span", { class: "layers" });
  #rule = element("span", { class: "rule" });
  #drawn = "";
  #ranking = new Ranking();
  /** Whether chips of these lengths were seen to fit. To look costs a layout of the page. @type {Map<string, boolean>} */
  #fitting = new Map();

  /** @param {StepList} listing @param {import("../core/words.js").Words} words @param {boolean} isFrontier */
  constructor(listing, words, isFrontier) {
    this.listing = listing;
    this.words = words;
    const title = words.say(`list.${listing.title}`);
    const kind = isFrontier && !listing.arrows ? "chips queued" : "chips";
    this.chips = element("ol", { class: kind, "aria-label": title, ...(isFrontier && { "data-testid": "frontier" }) });
    this.chips.dataset.none = words.say("none");
    this.node = element(
      "div",
      { class: isFrontier ? "list first" : "list" },
      element("h3", {}, element("span", {}, this.#title, this.#count), this.#layers, this.#rule),
      this.chips,
    );
  }

  /** @param {import("../core/replay.js").Replay} replay @param {number} room about how many letters fit @param {boolean} concealed whether a title must not give a question away */
  draw(replay, room, concealed) {
    const key = `list.${this.listing.title}`;
    const hiding = concealed && this.words.has(`${key}_concealed`);
    setText(this.#title, this.words.say(hiding ? `${key}_concealed` : key));
    const { name, sort, back_first: backFirst, lit, divided, best } = this.listing;
    let rows = replay.list(name);
    const [next, isStale] = [nextLayer(replay, this.listing), staleness(replay, this.listing)];
    const state = String([
      replay.scene.id,
      (sort.length || best) && replay.step,
      rows.length,
      rows[0],
      rows.at(-1),
      lit && replay.register(lit[1]),
      next,
      room,
      hiding,
    ]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    if (sort.length && !hiding) rows = this.#ranking.of(rows, replay.run, sort);
    /** @param {number} index */
    const rowAt = (index) => rows[backFirst ? rows.length - 1 - index : index];
    /** @param {number} index */
    const valueAt = (index) => replay.number("value", rowAt(index));
    /** @param {number} index */
    const chipAt = (index) => {
      const row = rowAt(index);
      const chip = element(
        "li",
        {},
        ...this.words.marked(`item.${replay.stepLookAt(row).item}`, (slot) => replay.slot(slot, row)),
      );
      chip.classList.toggle("lit", lit !== null && replay.number(lit[0], row) === replay.register(lit[1]));
      chip.classList.toggle("next", valueAt(index) === next);
      if (isStale(row)) Object.assign(chip, { title: this.words.say("list.stale") }).classList.add("stale");
      chip.classList.toggle("border", divided && index > 0 && valueAt(index) !== valueAt(index - 1));
      return chip;
    };
    const letters = rows.length ? (chipAt(rows.length - 1).textContent?.length ?? 0) + 2 : 1;
    // The room is a guess, since fonts differ. A row that is nearly full is measured.
    for (let most = Math.max(3, Math.min(MOST_CHIPS, Math.floor(room / letters))); most > 0; most--) {
      const shown = visibleIndexes(rows.length, most, divided ? valueAt : null);
      const chips = shown.flatMap((index, at) => [...this.#gap(index - (shown[at - 1] ?? -1) - 1), chipAt(index)]);
      chips.push(...this.#gap(rows.length - (shown.at(-1) ?? -1) - 1));
      const lengths = String([room, ...chips.map(({ textContent }) => textContent?.length)]);
      if (most > 1 && this.#fitting.get(lengths) === false) continue;
      replaceChanged(this.chips, chips);
      if (2 * rows.length <= most || this.#fitting.get(lengths)) break;
      this.#fitting.set(lengths, this.chips.scrollHeight <= this.chips.clientHeight + 4);
      if (this.#fitting.get(lengths)) break;
    }
    this.#count.textContent = rows.length ? ` · ${worded(rows.length)}` : "";
    if (divided) this.#explain(replay, rows, next);
    if (best) setText(this.#rule, this.chips.querySelector(".stale") ? this.words.say("list.stale") : "");
  }

  /** For after a change of sizes. */
  forgetFits() {
    this.#fitting.clear();
  }

  /** What the borders between chips divide. @param {import("../core/replay.js").Replay} replay @param {Int32Array} rows @param {number} next */
  #explain(replay, rows, next) {
    const [{ value: values }, { words }] = [replay.run.columns, this];
    /** @type {Map<number, number>} */
    const counts = new Map();
    for (let first = 0, end = 0; first < rows.length; first = end) {
      const value = values[rows[first]];
      while (end < rows.length && values[rows[end]] === value) end++;
      counts.set(value, (counts.get(value) ?? 0) + end - first);
    }
    const part = (/** @type {number[]} */ [value, count]) =>
      element("span", { class: value === next ? "next" : "sooner" }, words.say("list.part", { count, value }));
    const isMixed = counts.size > 2;
    const mixed = element("span", { class: "mixed" }, words.say("list.mixed", { count: counts.size }));
    replaceChanged(this.#layers, isMixed ? [mixed] : [...counts].map(part));
    setText(this.#rule, replay.scene.mistaken || isMixed || !rows.length ? "" : words.say("list.two_layers"));
  }

  /** @param {number} count */
  #gap(count) {
    return count ? [element("li", { class: "more" }, this.words.say("more", { count }))] : [];
  }
}

/**
 * Of a long queue: its front, its back, and both sides of the border between its layers.
 * @param {number} length @param {number} most @param {((index: number) => number) | null} valueAt
 */
function visibleIndexes(length, most, valueAt) {
  const first = (/** @type {number} */ count) => Array.from({ length: count }, (_, index) => index);
  if (length <= most) return first(length);
  if (most < 3) return first(most);
  if (!valueAt) return first(most - 1);
  let [before, border] = [0, length - 1];
  while (border - before > 1) {
    const middle = (before + border) >> 1;
    if (valueAt(middle) === valueAt(0)) before = middle;
    else border = middle;
  }
  const tail = first(most > 9 ? TAIL_CHIPS : 1).map((index) => length - 1 - index);
  const kept = new Set([0, before, border, ...tail]);
  // Each gap takes a chip's room, and there are two unless the border is near an end.
  const gaps = kept.has(border + 1) || border === length - 1 || before < most - tail.length - 2 ? 1 : 2;
  for (let index = 1; kept.size < most - gaps; index++) kept.add(index);
  return [...kept].sort((one, other) => one - other);
}
