/** Small fields over the board, for a weight, or for a name and an estimate. */

import { element, labeled } from "../core/dom.js";

/** @typedef {{label: string, text: string, faultOf: (text: string) => string, hint?: string}} Field `faultOf` says what is wrong with a text, if anything */

/**
 * Enter or a click elsewhere takes the texts, and Esc leaves things as they were.
 * @param {HTMLElement} board @param {Point} center on the board @param {Field[]} fields
 * @param {number} first the field to begin in @param {(texts: string[]) => void} take
 */
export function askInPlace(board, [x, y], fields, first, take) {
  const inputs = fields.map(({ label, text, hint = "" }) =>
    element("input", { ...labeled(label), value: text, placeholder: hint, autocomplete: "off" }),
  );
  const box = element("div", { class: "in-place" }, ...inputs);
  Object.assign(box.style, { left: `${board.offsetLeft + x}px`, top: `${board.offsetTop + y}px` });
  const asking = new AbortController();
  const { signal } = asking;
  const faultAt = (/** @type {number} */ at) => fields[at].faultOf(inputs[at].value.trim());
  /** @param {boolean} taking */
  const close = (taking) => {
    asking.abort();
    box.remove();
    if (taking) take(inputs.map(({ value }, at) => (faultAt(at) ? fields[at].text : value.trim())));
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    event.stopPropagation();
    if (event.key === "Escape") close(false);
    if (event.key !== "Enter" || event.isComposing) return;
    inputs.forEach((input, at) => input.setCustomValidity(faultAt(at)));
    if (inputs.every((input) => input.reportValidity())) close(true);
  };
  /** @param {FocusEvent} event */
  const onLeave = ({ relatedTarget }) => inputs.some((input) => input === relatedTarget) || close(true);
  box.addEventListener("keydown", onKey, { signal });
  box.addEventListener("input", () => inputs.forEach((input) => input.setCustomValidity("")), { signal });
  box.addEventListener("focusout", onLeave, { signal });
  board.after(box); // the board is a picture, whose children a screen reader skips
  inputs[first].focus();
  inputs[first].select();
}
