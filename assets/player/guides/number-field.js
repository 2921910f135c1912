/** A field for a number, and its button. They are no form, which a sandboxed frame would not submit. */

import { button, element } from "../core/dom.js";
import { numberValue } from "../core/answers.js";

/** @param {string} label @param {string} action @param {string} refusal @param {(value: string) => void} take */
export function numberField(label, action, refusal, take) {
  const field = element("input", { type: "number", step: "any", "aria-label": label, placeholder: label });
  const send = () => {
    const value = numberValue(field.value);
    field.setCustomValidity(value === null ? refusal : "");
    if (value === null) field.reportValidity();
    else take(value);
  };
  field.addEventListener("input", () => field.setCustomValidity(""));
  field.addEventListener("keydown", ({ key }) => key === "Enter" && send());
  return [field, button(action, send)];
}
