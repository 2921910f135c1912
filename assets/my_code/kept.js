/** What the browser keeps for My code: each exercise's text and input, and which exercises are passed. */

import { Stored } from "../player/core/storage.js";

const MOST_EARLIER = 5;
const LONGEST_INPUT = 20_000; // a longer one could crowd the texts out of storage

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
  /** The last verdict and the text that it is about. They outlast a visit to another page. */
  found = { judgment: /** @type {Judgment | null} */ (null), source: "" };

  /** @param {MyExercise} exercise */
  static of({ name, starters, sample }) {
    const draft = Draft.#opened.get(name) ?? new Draft(name, starters[0].text, sample);
    Draft.#opened.set(name, draft);
    return draft;
  }

  /** @param {string} exercise @param {string} skeleton @param {string} sample */
  constructor(exercise, skeleton, sample) {
    this.#stored = new Stored(`source ${exercise}`, 1, ({ text, earlier }) => isTexts(earlier) && isTexts([text]));
    const kept = this.#stored.read();
    this.text = kept?.text ?? skeleton;
    this.#storedInput = new Stored(`input ${exercise}`, 1, (input) => isTexts([input]));
    this.input = this.#storedInput.read() ?? sample;
    /** Texts that a starting point has replaced, the newest first. */
    this.earlier = kept?.earlier ?? [];
  }

  /** @param {string} text */
  write(text) {
    this.text = text;
    this.#stored.write({ text, earlier: this.earlier });
  }

  /** @param {string} input */
  writeInput(input) {
    if (input === this.input) return;
    this.input = input;
    if (input.length <= LONGEST_INPUT) this.#storedInput.write(input);
    else this.#storedInput.remove();
  }

  setAside() {
    this.earlier = [...new Set([this.text, ...this.earlier])].slice(0, MOST_EARLIER);
  }
}
