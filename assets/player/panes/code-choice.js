/** How the viewer wants to see code. It holds for every board and page, and the browser keeps it. */

import { Stored } from "../core/storage.js";

/** @typedef {{form: keyof Code, projected: boolean}} Choice `projected` is whether Present shows the code. */

/** @type {(keyof Code)[]} */
export const FORMS = ["plain", "generator", "java", "cpp"];

/** @type {Stored<Choice>} */
const stored = new Stored("code", 1, ({ form, projected }) => FORMS.includes(form) && typeof projected === "boolean");

/** Sends "change". */
class CodeChoice extends EventTarget {
  /** @type {Choice} */ #choice = stored.read() ?? { form: "plain", projected: false };

  get form() {
    return this.#choice.form;
  }

  get projected() {
    return this.#choice.projected;
  }

  /** @param {Partial<Choice>} changes */
  change(changes) {
    this.#choice = { ...this.#choice, ...changes };
    stored.write(this.#choice);
    this.dispatchEvent(new Event("change"));
  }
}

export const codeChoice = new CodeChoice();
