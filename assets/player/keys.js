/** The keyboard, and with it a presenter's clicker. Keys work wherever the focus is, except in fields and menus. */

import { isNumberField, watchPresses } from "./core/presses.js";
import { NONE } from "./core/replay.js";
import { readyToEdit } from "./edit/seen.js";
import { Sketcher } from "./edit/sketcher.js";

/** @type {Record<string, [down: number, across: number]>} */
export const ARROWS = { ArrowUp: [-1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowDown: [1, 0] };
const OWN_KEYS = "[role=dialog], [role=menu], [role=listbox], textarea, [contenteditable=true]";

/** @param {KeyboardEvent} event @param {boolean} entered whether the field with the focus has given up its number */
function isTyping({ target, key, ctrlKey, metaKey }, entered) {
  if (!(target instanceof Element)) return false;
  // The focus stays in a field after Enter, and in a select box after a choice. The keys should work at once.
  if (entered && isNumberField(target)) return key === "Enter";
  if (target.matches("[role=combobox]:not([aria-expanded=true])") && !target.closest("[role=dialog]")) return false;
  // A popover stays open for another try, and meanwhile the clicker should work.
  if (target.closest("[data-testid=stPopoverBody]")) return !key.startsWith("Page");
  if (target.closest(OWN_KEYS)) return true;
  // A field's own undo would bring back a number that the board no longer has.
  if (isNumberField(target)) return !(key.startsWith("Page") || ctrlKey || metaKey);
  return target instanceof HTMLInputElement && !["range", "checkbox", "radio"].includes(target.type);
}

/** @param {import("./player.js").Player} player @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function editingAction(player, { key, code, ctrlKey, metaKey, shiftKey, target }) {
  const { editor } = player.viewing;
  if (ctrlKey || metaKey) {
    // With the Korean keyboard on, the key is a letter of Hangul.
    const letter = /^[a-z]$/i.test(key) ? key : code.replace("Key", "");
    return { z: () => (shiftKey ? editor?.redo() : editor?.undo()), y: () => editor?.redo() }[letter.toLowerCase()];
  }
  if (!editor || editor.cursor === NONE || target instanceof HTMLSelectElement) return undefined;
  if (key === "Escape") return () => editor.useKeyboard(false);
  const { board } = player.panes[0];
  if (editor.board.network) {
    const sketcher = new Sketcher(board, editor);
    if (key === "Enter") return () => sketcher.clickAtCursor();
    return key in ARROWS ? () => sketcher.moveCursor(...ARROWS[key]) : undefined;
  }
  /** @param {boolean} toggling */
  const paint = (toggling) => readyToEdit(board, editor.cursor) && editor.paintAtCursor(toggling);
  if (key === "Enter") return () => paint(true);
  if (!(key in ARROWS)) return undefined;
  return () => {
    const [panel] = board.panels;
    if (shiftKey) paint(false);
    editor.moveCursor(...ARROWS[key], panel.spec.columns);
    if (shiftKey) paint(false);
    panel.reveal(panel.spot(editor.cursor, 0) ?? [0, 0]);
  };
}

/** @param {import("./player.js").Player} player @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function playingAction(player, { key, ctrlKey, metaKey }) {
  const { timeline } = player;
  if (ctrlKey || metaKey) return undefined;
  return {
    ArrowRight: () => player.stepBy(1),
    PageDown: () => player.stepBy(1),
    ArrowLeft: () => player.stepBy(-1),
    PageUp: () => player.stepBy(-1),
    Home: () => timeline.goTo(0),
    End: () => timeline.goTo(timeline.total),
    " ": () => timeline.togglePlay(),
    Escape: player.presenting ? () => player.present(false) : undefined,
  }[key];
}

/** @param {import("./player.js").Player} player @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function guidedAction({ guide }, { key, ctrlKey, metaKey }) {
  return guide && "actionFor" in guide && !ctrlKey && !metaKey ? guide.actionFor(key) : undefined;
}

/** @param {import("./player.js").Player} player @param {AbortSignal} signal */
export function listenToKeys(player, signal) {
  // Space and Enter belong to a control only if Tab led there. After a click they still play and paint.
  let tabbed = false;
  const options = { capture: true, signal };
  let entered = false;
  watchPresses(signal);
  window.addEventListener("pointerdown", () => (tabbed = entered = false), options);
  for (const kind of ["input", "focusin"]) window.addEventListener(kind, () => (entered = false), options);
  window.addEventListener(
    "keydown",
    (event) => {
      if (event.key === "Tab") tabbed = true;
      if (event.key === "Enter" && isNumberField(event.target)) [entered, tabbed] = [true, false];
      if (!player.panes.length || event.altKey || isTyping(event, entered)) return;
      const onControl =
        event.target instanceof Element && event.target.matches("button, a, select, summary, input:not([type=range])");
      if (tabbed && onControl && [" ", "Enter"].includes(event.key)) return;
      const action = guidedAction(player, event) ?? editingAction(player, event) ?? playingAction(player, event);
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.key in ARROWS) tabbed = false;
      action();
    },
    options,
  );
}
