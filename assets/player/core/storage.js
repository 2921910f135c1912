/**
 * What the browser keeps, as JSON under "bfs-lab NAME vVERSION". Each version has a key of its own, so this code
 * never reads or overwrites what newer code has stored. docs/formats.md lists the names.
 */

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** Storage that is full, turned off, or denied to a sandboxed page throws. @template T @param {() => T} action */
export function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** @template Value */
export class Stored {
  /** @type {Area[]} */ #areas;
  #key;
  #isSound;

  /**
   * A tab reads back what it wrote itself, and a new tab what any tab wrote last. A `shared` value is one for all tabs,
   * and no other tab sees an `own` one.
   * @param {string} name
   * @param {number} version
   * @param {(value: any) => unknown} isSound what it refuses, or throws on, is read as nothing
   */
  constructor(name, version, isSound, { shared = false, own = false } = {}) {
    this.#key = `bfs-lab ${name} v${version}`;
    this.#areas = shared ? ["localStorage"] : own ? ["sessionStorage"] : ["sessionStorage", "localStorage"];
    this.#isSound = isSound;
  }

  read() {
    return this.#readFrom(this.#areas);
  }

  /** What any tab wrote last. */
  readLatest() {
    return this.#readFrom(["localStorage"]);
  }

  /** @param {Area[]} areas @returns {Value | null} */
  #readFrom(areas) {
    for (const area of areas) {
      const value = attempt(() => JSON.parse(window[area].getItem(this.#key) ?? ""));
      if (value !== null && attempt(() => this.#isSound(value))) return value;
    }
    return null;
  }

  /** Whether it is kept. The page tells the visitor of a failure, unless it is to be `quiet`. @param {Value} value */
  write(value, { quiet = false } = {}) {
    const text = JSON.stringify(value);
    attempt(() => sessionStorage.removeItem(this.#key)); // or it would hide the new value, should it not fit there
    const written = this.#areas.map((area) => attempt(() => (window[area].setItem(this.#key, text), true)));
    const kept = written.at(-1) === true;
    if (kept || !quiet) this.#tell(kept);
    return kept;
  }

  remove() {
    for (const area of this.#areas) attempt(() => window[area].removeItem(this.#key));
    this.#tell(true);
  }

  /** @param {() => void} listener called when another tab has changed the value @param {AbortSignal} signal */
  watch(listener, signal) {
    window.addEventListener("storage", ({ key }) => key === this.#key && listener(), { signal });
  }

  /** @param {boolean} kept */
  #tell(kept) {
    document.dispatchEvent(new CustomEvent("bfs-stored", { detail: { key: this.#key, kept } }));
  }
}
