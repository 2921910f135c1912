/** Fills the catalogue's sentences, by the rules in bfslab/model/words.py. */

import { element } from "./dom.js";

const SLOT = /\{(\w+)(?::([^/{}]*)\/([^/{}]*))?\}/g;
const GROUPED = new Intl.NumberFormat("en", { maximumFractionDigits: 15 });
const RIEUL = 8;
const DIGIT_FINALS = [21, RIEUL, 0, 16, 0, 0, 1, RIEUL, RIEUL, 0];

/** @typedef {Values | ((name: string) => string | number)} Source */

/** @param {string | number} value */
export function worded(value) {
  const isLong = typeof value === "number" && Math.abs(value) >= 10_000;
  return isLong ? GROUPED.format(value) : String(value);
}

/** The consonant that ends the text when it is read aloud in Korean, or 0 for a vowel. @param {string} text */
function finalConsonant(text) {
  const last = text.match(/[\p{L}\p{N}](?=[^\p{L}\p{N}]*$)/u)?.[0] ?? " ";
  if (/[0-9]/.test(last)) return DIGIT_FINALS[Number(last)];
  if (/[가-힣]/.test(last)) return (last.charCodeAt(0) - "가".charCodeAt(0)) % 28;
  return { L: RIEUL, R: RIEUL, M: 16, N: 4 }[last.toUpperCase()] ?? 0;
}

/** @param {string | number} value @param {string} first @param {string} second */
function ending(value, first, second) {
  if (/^[ -~]*$/.test(first)) return ` ${value === 1 ? first : second}`;
  const final = finalConsonant(String(value));
  return final === 0 || (final === RIEUL && first.startsWith("으")) ? second : first;
}

export class Words {
  /** @param {Record<string, string>} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
  }

  /** @param {string} key */
  has(key) {
    return key in this.catalogue;
  }

  /** @param {string} key @param {Source} [source] */
  say(key, source = {}) {
    return this.#parts(key, source).join("");
  }

  /** The sentence with its values in bold. @param {string} key @param {Source} source */
  marked(key, source) {
    return this.#parts(key, source).map((part, index) => (index % 2 ? element("b", {}, part) : part));
  }

  /** Plain text and values, by turns. @param {string} key @param {Source} source */
  #parts(key, source) {
    const [lead, ...rest] = this.catalogue[key].split(SLOT);
    const parts = [lead];
    for (let index = 0; index < rest.length; index += 4) {
      const [name, first, second, after] = rest.slice(index, index + 4);
      const value = typeof source === "function" ? source(name) : source[name];
      parts.push(worded(value), (first === undefined ? "" : ending(value, first, second)) + after);
    }
    return parts;
  }
}
