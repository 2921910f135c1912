/** The patches that run in the browser: a lost connection told quietly, copying on plain HTTP, Back, and more. */

import { replaceAddress } from "../../../assets/player/hosts/address.js";
import { shareTheme } from "./theme.js";

/** @type {AbortController | undefined} */
let listening;
/** The pages that hold newer work than any older address of theirs. @type {Set<string>} */
const workedOn = new Set();

/**
 * Streamlit tells of a lost connection in a dialog that blocks the page, though the player needs no server.
 * Back on line, the whole page must run: a restarted server knows none of its fragments.
 * It would be sent the address that the page was opened at, since Streamlit reads that again only on "popstate".
 * @param {HTMLElement} place @param {string} text @param {() => void} runPage @param {AbortSignal} signal
 */
function watchConnection(place, text, runPage, signal) {
  const app = /** @type {HTMLElement} */ (document.querySelector("[data-testid=stApp]"));
  const note = Object.assign(document.createElement("p"), {
    className: "bfs-offline",
    role: "status",
    textContent: text,
  });
  let [timer, wasLost, address] = [0, false, ""];
  const check = () => {
    clearTimeout(timer);
    if (signal.aborted) return;
    if (app.dataset.testConnectionState === "CONNECTED") {
      // The note stays until the page has run, since a restarted server drops clicks until then.
      if (!wasLost) return;
      runPage();
      timer = window.setTimeout(check, 3000); // until the reply ends this watch
      return;
    }
    wasLost = true;
    if (address !== (address = location.href)) window.dispatchEvent(new PopStateEvent("popstate"));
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
    (focused.closest("[role=dialog]") ?? document.body).append(field); // a dialog keeps the focus inside
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    focused.focus();
    if (!copied) throw new Error("The browser refused to copy.");
  };
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}

/**
 * Streamlit would follow the older address that Back leads to as if it were a link. This event comes before it
 * reads the address. In a browser without the event, Undo brings the newer board back.
 * @param {AbortSignal} signal
 */
function keepWorkOnBack(signal) {
  /** @param {any} event */
  const forgetAddress = ({ navigationType }) => {
    if (navigationType === "traverse" && workedOn.has(location.pathname.split("/").at(-1) ?? ""))
      replaceAddress(`?lang=${document.documentElement.lang}`);
  };
  /** @type {any} */ (window).navigation?.addEventListener("currententrychange", forgetAddress, { signal });
}

/**
 * Streamlit refuses a file far over the limit by itself: in English, in a tooltip, and with its own figure.
 * @param {string} text @param {AbortSignal} signal
 */
function rewordUploadLimit(text, signal) {
  const changes = new MutationObserver(() => {
    for (const refusal of document.querySelectorAll("[data-testid=stFileChip] [role=alert]")) {
      if (!refusal.textContent.includes("File must be")) continue;
      refusal.textContent = text;
      refusal.classList.add("bfs-too-large");
    }
  });
  document.documentElement.style.setProperty("--bfs-too-large", JSON.stringify(text));
  for (const kind of ["change", "drop"]) {
    document.addEventListener(
      kind,
      ({ target }) => {
        const uploader = /** @type {Element} */ (target).closest("[data-testid=stFileUploader]");
        if (uploader) changes.observe(uploader, { childList: true, subtree: true });
      },
      { capture: true, signal },
    );
  }
}

/**
 * @param {{data: {offline: string, tooLarge: string, board: string, pages: string[]}, parentElement: HTMLElement,
 *   setStateValue: (name: string, value: unknown) => void}} component `board` is the page's name, if it has one
 */
export default function mount({ data: { offline, tooLarge, board, pages }, parentElement, setStateValue }) {
  if (!listening) shareTheme(pages);
  listening?.abort();
  listening = new AbortController();
  if (board) workedOn.add(board);
  supplyClipboard();
  rewordUploadLimit(tooLarge, listening.signal);
  keepWorkOnBack(listening.signal);
  watchConnection(parentElement, offline, () => setStateValue("reconnected", Date.now()), listening.signal);
}
