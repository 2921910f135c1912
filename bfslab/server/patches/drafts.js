/** Keeps what is typed in the fields that bfslab/ui/frame/drafts.py has named, and types it in again when they come back. */

import { Stored } from "../../../assets/player/core/storage.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

const FIELDS = "[class*=st-key-draft_] :is(textarea, input)";
const MOST_UNSENT = 5;

let [listening, offering] = [false, false];
/** The field that has the focus, or had it as it was taken away. @type {Field | null} */
let focused = null;
/** @type {WeakMap<Field, string>} */
const filled = new WeakMap();
/** Where each draft was last typed. Storage may be off, and has nothing of an emptied field. @type {Map<string, Field>} */
const typedIn = new Map();
/** Texts that wait for their fields, by key. @type {Map<string, string>} */
const offers = new Map();
/** Each draft as this tab last read or stored it. @type {Map<string, string | boolean | null>} */
const known = new Map();
/** The requests that have been obeyed. @type {Set<string>} */
const obeyed = new Set();

/** @param {string} key @returns {Stored<string | boolean>} */
const draftOf = (key) => new Stored(key.replace("_", " "), 1, (value) => ["string", "boolean"].includes(typeof value));

/** Drafts that another tab's have replaced. @param {string} key @returns {Stored<string[]>} */
const unsentOf = (key) =>
  new Stored(key.replace("draft_", "unsent "), 1, (texts) => texts.every(isText), { shared: true });

/** @param {unknown} value @returns {value is string} */
const isText = (value) => typeof value === "string";

/** Stores a draft, or with "" removes it. Another tab's goes among the unsent ones. @param {string} key @param {string | boolean} value */
function store(key, value) {
  const [draft, unsent] = [draftOf(key), unsentOf(key)];
  const before = unsent.read() ?? [];
  const others = [draft.readLatest(), ...before]
    .filter(isText)
    .filter((text) => ![known.get(key), value].includes(text));
  if (others.length) unsent.write([...new Set(others)].slice(0, MOST_UNSENT));
  else if (before.length) unsent.remove();
  if (value === "") draft.remove();
  else if (!draft.write(value)) return;
  known.set(key, value);
}

/** @param {Field} field */
const keyOf = (field) => field.closest("[class*=st-key-draft_]")?.className.match(/st-key-(draft_\S+)/)?.[1] ?? "";

/** @param {Field} field */
const valueOf = (field) =>
  field instanceof HTMLInputElement && field.type === "checkbox" ? field.checked : field.value;

/** @param {Field} field */
const isRadio = (field) => field.type === "radio";

/** @param {Field} field */
function keep(field) {
  if (offering) return;
  typedIn.set(keyOf(field), field);
  store(keyOf(field), valueOf(field));
}

/** @param {Field} field @param {string | boolean | null} value */
function type(field, value) {
  if (isRadio(field)) return value === field.value ? field.click() : undefined;
  if (typeof value !== typeof valueOf(field) || value === valueOf(field)) return;
  if (typeof value === "boolean") return field.click();
  // React hears only of a value that did not go through its own setter. Streamlit takes it when the focus leaves.
  Reflect.set(Object.getPrototypeOf(field), "value", value, field);
  field.dispatchEvent(new Event("input", { bubbles: true }));
  setTimeout(() => field.dispatchEvent(new FocusEvent("focusout", { bubbles: true })));
}

/** A dialog is made anew whenever the whole page runs. @param {Field} field @param {Field} old */
function takeOver(field, { selectionStart, selectionEnd }) {
  field.focus();
  if (selectionStart !== null) field.setSelectionRange(selectionStart, selectionEnd);
}

/** A new field gets its draft, and one that holds nothing of the visitor's gets what is offered. @param {Field} field */
function fill(field) {
  const key = keyOf(field);
  const [isNew, offer] = [filled.get(field) !== key, offers.get(key)];
  if (!isNew && offer === undefined) return;
  filled.set(field, key);
  offers.delete(key);
  const last = typedIn.get(key);
  // Only on arrival: later, a field that was just emptied would fill itself again.
  const unsent = known.has(key) ? null : (unsentOf(key).read()?.[0] ?? null);
  const draft = (last && valueOf(last)) || (draftOf(key).read() ?? unsent);
  if (isNew && !(last && valueOf(last))) known.set(key, draft);
  if (isNew) type(field, draft);
  if (focused && !focused.isConnected && filled.get(focused) === key) takeOver(field, focused);
  if (offer === undefined || draft !== null || last === field) return;
  offering = true;
  type(field, offer);
  offering = false;
}

const fillAll = () => /** @type {NodeListOf<Field>} */ (document.querySelectorAll(FIELDS)).forEach(fill);

/** @param {string} token */
const isNewRequest = (token) => !obeyed.has(token) && Boolean(obeyed.add(token));

/**
 * @param {{data: {forget: Record<string, string>, offer?: {key: string, text: string, token: string}}}} component
 *   each key to forget has a token for the request
 */
export default function mount({ data: { forget, offer } }) {
  for (const [key, token] of Object.entries(forget)) {
    if (!isNewRequest(token)) continue;
    store(key, "");
    typedIn.delete(key);
  }
  if (offer && isNewRequest(offer.token)) offers.set(offer.key, offer.text);
  queueMicrotask(fillAll); // React may be drawing now, and would miss the typing
  if (listening) return;
  listening = true;
  document.addEventListener("input", ({ target }) => {
    if (/** @type {Element} */ (target).matches(FIELDS)) keep(/** @type {Field} */ (target));
  });
  document.addEventListener("focusin", ({ target }) => {
    if (/** @type {Element} */ (target).matches(FIELDS)) focused = /** @type {Field} */ (target);
    else if (focused?.isConnected) focused = null;
  });
  document.addEventListener("pointerdown", ({ target }) => target === focused || (focused = null), { capture: true });
  // A click on its label changes a checkbox or a radio button with no event of its own.
  /** @param {Event} event */
  const keepCheckbox = ({ target }) => {
    const box = /** @type {Element} */ (target).closest("label")?.querySelector("input");
    if (box?.matches(FIELDS)) setTimeout(() => keep(box));
  };
  document.addEventListener("click", keepCheckbox, { capture: true });
  new MutationObserver((changes) => {
    if (changes.some(({ target }) => !target.parentElement?.closest(".bfs-player"))) fillAll();
  }).observe(document.body, { childList: true, subtree: true });
}
