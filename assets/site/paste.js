/** The board as text: the dialog that takes it, and the reader's questions about it. */

import { button, element, PRIMARY, setText } from "../player/core/dom.js";
import { noticesOf } from "./opening.js";
import { Stored } from "../player/core/storage.js";

const MOST = { letters: 100_000, bytes: 8 << 20 }; // for the box, and as the readers have it

/** @param {ProblemReply} reply @param {Record<string, string>} words @param {(answers: object) => void} answer */
export function questionForm({ questions, errors }, words, answer) {
  if (!questions.length) return [];
  const fields = questions.map(({ name, label, value, options }) => {
    const choices = options.map(([key, title]) => element("option", { value: key }, title));
    const field = options.length ? element("select", { required: "" }, ...choices) : element("input", { size: 8 });
    Object.assign(field, { name, value, ariaLabel: label || words.reading });
    return element("label", {}, label, field);
  });
  const form = element("form", { class: "questions" }, ...fields, element("button", {}, words["symbol.use"]));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    answer(Object.fromEntries(new FormData(form)));
  });
  const isFolded = questions.length > 1 && !errors?.length;
  return [isFolded ? element("details", {}, element("summary", {}, words.reading), form) : form];
}

/** @param {File} file @returns {Promise<string>} */
function base64Of(file) {
  return new Promise((resolve, onerror) => {
    const reader = Object.assign(new FileReader(), { onerror });
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.readAsDataURL(file.slice(0, MOST.bytes + 1)); // one byte more is enough to be refused
  });
}

export class PasteBox {
  #box = element("textarea", { id: "paste", rows: 10, spellcheck: "false", wrap: "off" });
  #label = element("label", { for: "paste" });
  #notices = element("div", { class: "notices" });
  node = element("dialog", { role: "dialog" });
  #board = "";
  /** Typed text that has not been used yet. @type {Stored<string>} */ #unsent;

  /** @param {Visit} visit @param {import("../browser/stage.js").Stage<ProblemReply>} stage */
  constructor(visit, stage) {
    this.visit = visit;
    this.stage = stage;
    this.#unsent = new Stored(`pasted ${visit.name}`, 1, (text) => typeof text === "string");
    this.#box.addEventListener("input", () => {
      this.#unsent.write(this.#box.value);
      this.#notices.querySelector("form, details")?.remove(); // its questions were about another text
    });
  }

  /** @param {ProblemReply} reply */
  take({ paste: { label, text } }) {
    const isUntouched = this.#box.value === this.#board;
    this.#board = text.length <= MOST.letters ? text : "";
    if (isUntouched) this.#box.value = this.#board;
    setText(this.#label, label);
  }

  open() {
    const { words } = this.visit.frame;
    const file = element("input", { type: "file" });
    file.addEventListener("change", async () => file.files?.[0] && this.#read({ file: await base64Of(file.files[0]) }));
    const reset = () => (this.#unsent.remove(), (this.#box.value = this.#board));
    const use = button(words["paste.use"], () => this.#read({ text: this.#box.value }), PRIMARY);
    const actions = [use, button(words["paste.reset"], reset), button(words.close, () => this.node.close())];
    this.#box.value = this.#unsent.read() ?? this.#board;
    this.#notices.replaceChildren();
    this.node.ariaLabel = words["paste.title"];
    this.node.replaceChildren(
      element("h2", {}, words["paste.title"]),
      this.#notices,
      this.#label,
      this.#box,
      element("p", { class: "actions" }, ...actions),
      element("label", {}, words["paste.upload"], " ", file),
    );
    this.node.showModal();
    this.stage.use({}); // for the board as it is now
  }

  /** @param {object} input */
  async #read(input) {
    const { words } = this.visit.frame;
    this.#notices.replaceChildren(element("p", { class: "note", role: "status" }, words.working));
    const reply = await this.stage.use(input);
    if (reply?.errors?.length) {
      const form = questionForm(reply, words, (answers) => this.#read({ answers }));
      return this.#notices.replaceChildren(...noticesOf(reply), ...form);
    }
    if (reply && !("file" in input)) this.#unsent.remove();
    this.node.close();
  }
}
