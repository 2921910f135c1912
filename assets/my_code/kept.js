/** What the browser keeps for My code: each exercise's text and input, and which exercises are passed. */

import { Stored } from "../player/core/storage.js";

const MOST_EARLIER = 20;
const LONGEST_INPUT = 20_000; // a longer one could crowd the texts out of storage
const LONGEST_OWN_INPUT = 100_000; // all that can be run, since a check can't make this one again

/** The exercise that is any task we don't list. It has no check, only runs on the person's own input. */
export const ANY = "any";

/** @param {any} value */
const isTexts = (value) => Array.isArray(value) && value.every((each) => typeof each === "string");

/** @type {Stored<string[]>} */
export const passed = new Stored("passed", 1, isTexts, { shared: true });

/** @param {string} exercise */
export function tick(exercise) {
  passed.write([...new Set([...(passed.read() ?? []), exercise])]);
}

export class Draft {
  /** So that a browser that stores nothing still keeps them while the tab is open. @type {Map<string, Draft>} */
  static #opened = new Map();
  /** @type {Stored<{text: string, earlier: string[]}>} */ #stored;
  /** @type {Stored<string>} */ #storedInput;
  #starters;
  #longestInput;
  /** The text as this tab last read or stored it. Any other in storage is another tab's. */
  #known;
  /** Earlier texts that the shared storage doesn't have yet. @type {string[]} */
  #unstored;
  /** Whether another tab's text has gone among the earlier ones, to make room for this tab's. */
  hasDisplaced = false;
  /** The last verdict. It outlasts a visit to another page. @type {Found} */
  found = { judgment: null, source: "" };

  /** @param {MyExercise} exercise */
  static of({ name, starters, sample }) {
    const texts = starters.map(({ text }) => text);
    const draft = Draft.#opened.get(name) ?? new Draft(name, texts, sample);
    Draft.#opened.set(name, draft);
    return draft;
  }

  /** @param {string} exercise @param {string[]} starters @param {string} sample */
  constructor(exercise, starters, sample) {
    this.#stored = new Stored(`source ${exercise}`, 1, ({ text, earlier }) => isTexts(earlier) && isTexts([text]));
    const kept = this.#stored.read();
    this.#starters = starters;
    this.#longestInput = exercise === ANY ? LONGEST_OWN_INPUT : LONGEST_INPUT;
    this.text = this.#known = kept?.text ?? starters[0];
    const shared = this.#stored.readLatest()?.earlier;
    this.#unstored = kept?.earlier.filter((text) => !shared?.includes(text)) ?? [];
    this.#storedInput = new Stored(`input ${exercise}`, 1, (input) => isTexts([input]));
    this.input = this.#storedInput.read() ?? sample;
  }

  /** What another tab has written since, if that is worth keeping. */
  get #theirs() {
    const text = this.#stored.readLatest()?.text ?? "";
    return text.trim() && ![this.#known, this.text, ...this.#starters].includes(text) ? [text] : [];
  }

  /** Texts that a starting point or another tab has replaced, the newest first. */
  get earlier() {
    const [theirs, stored] = [this.#theirs, this.#stored.readLatest()?.earlier ?? []];
    // The other tab has set this one's text aside. It lives on here, so taking turns doesn't fill the list.
    const others = theirs.length ? stored.filter((text) => text !== this.#known) : stored;
    return [...new Set([...this.#unstored, ...theirs, ...others])].slice(0, MOST_EARLIER);
  }

  /** @param {string} text */
  write(text) {
    const { earlier } = this;
    this.hasDisplaced ||= this.#theirs.length > 0;
    this.text = text;
    if (this.#stored.write({ text, earlier })) [this.#known, this.#unstored] = [text, []];
  }

  /** @param {string} input */
  writeInput(input) {
    if (input === this.input) return;
    this.input = input;
    if (input.length <= this.#longestInput) this.#storedInput.write(input);
    else this.#storedInput.remove();
  }

  setAside() {
    this.#unstored.unshift(this.text);
  }
}
