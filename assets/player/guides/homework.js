/** A student's own answers to a lesson, and the one summary of them all. */

import { button, element } from "../core/dom.js";
import { isToken, newToken } from "../core/token.js";
import { linesFor, summaryOf } from "./summary.js";
import { optionFor } from "../core/answers.js";
import { Stored } from "../core/storage.js";

/** `lines` are the summary's, since the app's player has only one stop at a time. @typedef {{value: string, right: boolean, lines: string}} Given */
/** @typedef {{id: string, attempt: number, answers: Record<string, Given>}} Sheet */

/** For a page that has no storage, such as a course site's frame. @type {Map<string, Sheet>} */
const unkept = new Map();

/** @param {Sheet} sheet */
const isSheet = ({ id, attempt, answers }) =>
  isToken(id) && attempt > 0 && Object.values(answers).every(({ value, lines }) => value.trim && lines.trim);

export class Homework {
  /** @type {Stored<Sheet>} */ #stored;
  #sheet;

  /** @param {Stop["lesson"]} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    this.#stored = new Stored(`homework ${lesson.key}`, 1, isSheet, { shared: true });
    this.#sheet = this.#read();
  }

  /** @returns {Sheet} */
  #read() {
    return unkept.get(this.lesson.key) ?? this.#stored.read() ?? { id: newToken(), attempt: 1, answers: {} };
  }

  /** Another tab may have answered too. @param {(sheet: Sheet) => Sheet} change */
  #change(change) {
    this.#sheet = change(this.#read());
    if (this.#stored.write(this.#sheet)) unkept.delete(this.lesson.key);
    else unkept.set(this.lesson.key, this.#sheet);
  }

  /** In the order of the lesson. */
  get #given() {
    const entries = Object.entries(this.#sheet.answers).sort(([one], [other]) => one.localeCompare(other));
    return Object.keys(this.lesson.asking).flatMap((stop) => entries.filter(([key]) => key.startsWith(`${stop}.`)));
  }

  get isBegun() {
    return Object.keys(this.#sheet.answers).some((key) => key.split(".")[0] in this.lesson.asking);
  }

  /** @param {string} key @returns {string | undefined} */
  valueAt(key) {
    return this.#sheet.answers[key]?.value;
  }

  /** The first answer stands. @param {string} key @param {string} number @param {Question} question @param {string} value @param {import("../core/words.js").Words} words */
  give(key, number, question, value, words) {
    const option = optionFor(question, value);
    const given = { value, right: option.right, lines: linesFor(number, question.ask, option, words) };
    this.#change((sheet) => ({ ...sheet, answers: { [key]: given, ...sheet.answers } }));
  }

  /** @param {Element} parent @param {import("../core/words.js").Words} words @param {() => void} begunAgain */
  showSummary(parent, words, begunAgain) {
    this.#sheet = this.#read();
    const [{ id, attempt }, given] = [this.#sheet, this.#given];
    const score = words.say("quiz.score", {
      right: given.filter(([, { right }]) => right).length,
      count: given.length,
    });
    const left = Object.entries(this.lesson.asking).filter(([stop]) => !given.some(([key]) => key.startsWith(stop)));
    const stops = left.map(([, number]) => number).join(", ");
    const lines = [this.lesson.title, score, words.say("round.attempt", { number: attempt })];
    lines.push(...given.map(([, each]) => each.lines), stops && words.say("homework.left", { stops }));
    const answers = Object.fromEntries(given.map(([key, { value }]) => [key, value]));
    const again = button(words.say("homework.again"), () => {
      if (again.toggleAttribute("data-asked")) return void (again.textContent = words.say("homework.really"));
      this.#change((sheet) => ({ ...sheet, attempt: sheet.attempt + 1, answers: {} }));
      dialog.close();
      begunAgain();
    });
    const close = button(words.say("homework.close"), () => dialog.close());
    const dialog = element(
      "dialog",
      { role: "dialog", "aria-label": words.say("round.summary") },
      element("h2", { tabindex: -1, autofocus: "" }, score),
      element("p", {}, words.say("homework.how")),
      summaryOf(lines, { id, attempt, answers }, words),
      element("div", { class: "actions" }, again, close),
    );
    dialog.addEventListener("close", () => dialog.remove());
    parent.append(dialog);
    dialog.showModal();
  }
}
