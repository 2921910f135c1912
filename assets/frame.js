/** Puts the language in the address, tells screen readers of it, and passes the player's step on to Python. */

/** @type {AbortController | undefined} */
let listening;

/** @param {{data: {language: string}, setStateValue: (name: string, value: unknown) => void}} component */
export default function mount({ data: { language }, setStateValue }) {
  document.documentElement.lang = language;
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
  // The step goes with a click on a button. Sent from the player's fragment, it would keep the click from the page.
  listening?.abort();
  listening = new AbortController();
  document.addEventListener("bfs-view", (event) => setStateValue("view", /** @type {CustomEvent} */ (event).detail), {
    signal: listening.signal,
  });
}
