/** The only writer of the page's address. Safari throws after 100 writes in 30 s, Streamlit's among them. */

const AFTER_PAINT = 40; // a write makes the browser load the tab's icon again, which would hold up the step
const PAUSE = { steps: 250, flood: 700 };
const FLOOD = { writes: 30, time: 30_000 };

/** When the latest writes were, by any page's player. @type {number[]} */
let writes = [];

export class Address {
  #path = location.pathname;
  #wanted = "";
  #run = "";
  #timer = 0;

  /** A new run is written at once, for whoever copies the address. @param {Record<string, string>} query @param {number} step */
  write(query, step) {
    const run = String(new URLSearchParams(query));
    this.#wanted = `?${run}&step=${step}`;
    if (run !== this.#run) this.flush();
    this.#run = run;
    this.#timer ||= window.setTimeout(() => this.flush(), AFTER_PAINT);
  }

  /** Writes now, or in a flood as soon as it may. */
  flush() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#wanted || this.#wanted === location.search || !isAt(this.#path)) return;
    const now = performance.now();
    writes = writes.filter((time) => now - time < FLOOD.time);
    const wait = writes.length < FLOOD.writes ? 0 : writes[writes.length - 1] + PAUSE.flood - now;
    this.#timer = window.setTimeout(() => this.flush(), wait > 0 ? wait : PAUSE.steps);
    if (wait > 0) return;
    writes.push(now);
    replaceAddress(this.#wanted);
  }

  close() {
    clearTimeout(this.#timer);
  }
}

/** The path changes before a page that is being left has gone. @param {string} page */
export function isAt(page) {
  return [page, `${page}.html`].some((ending) => location.pathname.endsWith(ending));
}

/** @param {string} page @param {Record<string, string>} query in place of all that the address has */
export function setQuery(page, query) {
  const search = `?${new URLSearchParams(query)}`;
  if (search !== location.search && isAt(page)) replaceAddress(search);
}

/** An empty value takes its parameter away. @param {string} page @param {Record<string, string>} parameters */
export function setParameters(page, parameters) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(parameters)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  if (address.href !== location.href && isAt(page)) replaceAddress(address);
}

/** @param {string | URL} address */
export function replaceAddress(address) {
  try {
    history.replaceState(history.state, "", address);
  } catch {
    // The browser has had too many. The player's next write makes up for this one.
  }
}

/** Streamlit follows the history, and keeps the session. @param {string} page that is left @param {string} address */
export function leave(page, address) {
  if (!isAt(page)) return;
  history.pushState({}, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}
