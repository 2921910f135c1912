/** A problem's page: its menus, as Python gives them, and the player under them. */

import { button, element, setText } from "../player/core/dom.js";
import { lastReplies, noticesOf, openStage } from "./opening.js";
import { PasteBox, questionForm } from "./paste.js";
import { menu } from "./menu.js";
import { pageLink } from "./top-bar.js";
import { Stage } from "../browser/stage.js";

const TOAST = 8000; // milliseconds
const MOST_WANTED = 400; // letters

export class ProblemPage {
  #fields = element("div", { class: "fields" });
  #menus = element("div", { class: "menus" });
  #task = element("p", { class: "task" });
  #notices = element("div", { class: "notices" });
  /** @type {Stage<ProblemReply>} */ #stage;
  #paste;
  #drawn = { menus: "", notices: "" };

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
    this.#stage = new Stage(
      (question) => visit.python.ask({ ...question, page: visit.name, language: visit.language }),
      (reply) => this.#draw(reply),
    );
    this.#paste = new PasteBox(visit, this.#stage);
    const toolbar = element("div", { class: "toolbar" }, this.#fields, this.#menus);
    this.node = element("div", {}, toolbar, this.#task, this.#notices, this.#stage.node, this.#paste.node);
  }

  open() {
    return openStage(this.#stage, this.visit, this.visit.name);
  }

  refresh() {
    return this.#stage.use({});
  }

  /** Parts that are the same stay, with their focus and any open menu. @param {ProblemReply} reply */
  #draw(reply) {
    const [{ menus, payload, errors, notes, questions, toast }, { words }] = [reply, this.visit.frame];
    const kept = { ...reply, toast: "" };
    lastReplies.set(this.visit.name, kept);
    setText(this.#task, payload.task ?? "");
    this.#drawFields(reply.fields);
    this.#paste.take(reply);
    const drawn = {
      menus: JSON.stringify(menus),
      notices: JSON.stringify([errors, notes, questions, payload.exercise, payload.language]),
    };
    if (drawn.menus !== this.#drawn.menus) {
      const paste = button(words["paste.title"], () => this.#paste.open(), { class: "last" });
      this.#menus.replaceChildren(...menus.map((each) => this.#menu(each)), paste);
    }
    if (drawn.notices !== this.#drawn.notices) {
      const form = questionForm(reply, words, (answers) => this.#stage.use({ answers }));
      this.#notices.replaceChildren(...noticesOf(reply), ...form, ...this.#exerciseLine(payload));
    }
    this.#drawn = drawn;
    if (!toast) return;
    const told = this.node.appendChild(element("p", { class: "toast", role: "status" }, toast));
    setTimeout(() => told.remove(), TOAST);
  }

  /** @param {ProblemReply["menus"][number]} shown */
  #menu({ name, label, entries }) {
    const choose = (key = "") => this.#stage.use({ menu: name, key });
    const node = entries.length ? menu(label, entries, choose) : button(label, () => choose());
    node.dataset.menu = name;
    return node;
  }

  /** @param {Record<string, number>} positions */
  #drawFields(positions) {
    for (const [name, position] of Object.entries(positions)) {
      let field = /** @type {HTMLInputElement | null} */ (this.#fields.querySelector(`[name=${name}]`));
      if (!field) {
        const made = (field = element("input", { type: "number", name, required: "" }));
        const take = () => made.validity.valid && this.#stage.use({ position: name, typed: made.valueAsNumber });
        made.addEventListener("change", take);
        this.#fields.append(element("label", {}, name.toUpperCase(), made));
      }
      // A reply about something else must not take away what is being typed.
      if (field.dataset.holds !== String(position)) field.dataset.holds = field.value = String(position);
    }
  }

  /** @param {PagePayload} payload */
  #exerciseLine({ exercise, query }) {
    if (!exercise) return [];
    const { language, frame } = this.visit;
    const wanted = exercise.wanted ?? "";
    const cut = wanted.length > MOST_WANTED ? `${wanted.slice(0, MOST_WANTED)}…` : wanted;
    const label = `${frame.words["exercises.wants"]} `;
    const code = element("code", {}, cut.replaceAll("\n", " ↵ "));
    const output = element("output", { "data-testid": "wanted", "data-value": wanted }, label, code);
    const link = { exercise: query?.exercise ?? "", lang: language };
    const write = pageLink("my-code", frame.words["exercises.write"].replaceAll("**", ""), link);
    const parts = [element("b", {}, exercise.title), exercise.wanted === null ? "" : output, exercise.beyond, write];
    return [element("p", { class: "note exercise" }, ...parts)];
  }

  close() {
    this.#stage.close();
  }
}
