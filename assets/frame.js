/** What every page needs: its language in the address, the player's step for Python, and a lost connection told quietly. */

/** @type {AbortController | undefined} */
let listening;

/**
 * Streamlit tells of a lost connection in a dialog that blocks the page, though the player needs no server.
 * Back on line, the whole page must run: a restarted server knows none of its fragments.
 * @param {HTMLElement} place @param {string} text @param {() => void} runPage @param {AbortSignal} signal
 */
function watchConnection(place, text, runPage, signal) {
  const app = /** @type {HTMLElement} */ (document.querySelector("[data-testid=stApp]"));
  const note = Object.assign(document.createElement("p"), {
    className: "bfs-offline",
    role: "status",
    textContent: text,
  });
  let [timer, wasLost] = [0, false];
  const check = () => {
    clearTimeout(timer);
    if (signal.aborted) return;
    if (app.dataset.testConnectionState === "CONNECTED") {
      note.remove();
      if (!wasLost) return;
      runPage();
      timer = window.setTimeout(check, 3000); // until the reply ends this watch
      return;
    }
    wasLost = true;
    if (!note.isConnected) place.append(note);
    for (const dialog of document.querySelectorAll("[role=dialog]")) {
      const close = /** @type {HTMLElement | null} */ (dialog.querySelector("[aria-label=Close]"));
      if (dialog.textContent?.includes("Connection error")) close?.click();
    }
    timer = window.setTimeout(check, 100);
  };
  const changes = new MutationObserver(check);
  changes.observe(app, { attributeFilter: ["data-test-connection-state"] });
  signal.addEventListener("abort", () => {
    changes.disconnect();
    note.remove();
  });
  check();
}

/** Streamlit's copy buttons need `navigator.clipboard`, which a room served over plain HTTP doesn't get. */
function supplyClipboard() {
  if (navigator.clipboard) return;
  /** @param {string} text */
  const writeText = async (text) => {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    (document.querySelector("[role=dialog]") ?? document.body).append(field); // a dialog keeps the focus inside
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    focused.focus();
    if (!copied) throw new Error("The browser refused to copy.");
  };
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}

/**
 * @param {{data: {language: string, offline: string, upload: string}, parentElement: HTMLElement,
 *   setStateValue: (name: string, value: unknown) => void}} component
 */
export default function mount({ data: { language, offline, upload }, parentElement, setStateValue }) {
  supplyClipboard();
  document.documentElement.lang = language;
  document.documentElement.style.setProperty("--bfs-upload", JSON.stringify(upload));
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
  // The step goes with a click on a button. Sent from the player's fragment, it would keep the click from the page.
  listening?.abort();
  listening = new AbortController();
  document.addEventListener("bfs-view", (event) => setStateValue("view", /** @type {CustomEvent} */ (event).detail), {
    signal: listening.signal,
  });
  watchConnection(parentElement, offline, () => setStateValue("reconnected", Date.now()), listening.signal);
}
