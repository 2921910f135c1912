/** What every page needs: its language in the address, the player's step and board for Python, and word of work that is not kept. */

import { button, element } from "./player/core/dom.js";
import { watchPresses } from "./player/core/presses.js";
import { setParameters } from "./player/hosts/address.js";

/** @type {AbortController | undefined} */
let listening;
/** The keys whose last value the browser would not store. @type {Set<string>} */
const unkept = new Set();
watchPresses(new AbortController().signal);
const warning = element("p", { class: "bfs-unkept", role: "alert" });
new ResizeObserver(() => {
  document.documentElement.style.setProperty("--bfs-unkept", `${warning.offsetHeight}px`);
}).observe(warning);

/** @param {HTMLElement} place @param {{key: string, kept: boolean}} outcome */
function noteStored(place, { key, kept }) {
  if (!kept && !unkept.has(key)) place.append(warning);
  if (kept) unkept.delete(key);
  else unkept.add(key);
  if (!unkept.size) warning.remove();
}

/**
 * @param {{data: Record<"language" | "title" | "upload" | "unkept" | "close", string> & {isInMenu: boolean},
 *   parentElement: HTMLElement, setStateValue: (name: string, value: unknown) => void}} component
 */
export default function mount({ data, parentElement, setStateValue }) {
  document.documentElement.lang = data.language;
  document.documentElement.style.setProperty("--bfs-upload", JSON.stringify(data.upload));
  document.documentElement.style.setProperty("--bfs-page", JSON.stringify(data.title));
  document.documentElement.toggleAttribute("data-page-in-menu", data.isInMenu);
  setParameters(location.pathname, { lang: data.language });
  warning.replaceChildren(
    data.unkept,
    button(data.close, () => warning.remove()),
  );
  listening?.abort();
  const { signal } = (listening = new AbortController());
  /** @param {string} kind @param {(detail: any) => void} listener */
  const hear = (kind, listener) =>
    document.addEventListener(kind, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
  // The step goes with a click on a button. Sent from the player's fragment, it would keep the click from the page.
  hear("bfs-view", (view) => setStateValue("view", view));
  // So does the board, which must also get there when its player is leaving the page.
  hear("bfs-edit", (edit) => setStateValue("edit", edit));
  hear("bfs-stored", (outcome) => noteStored(parentElement, outcome));
}
