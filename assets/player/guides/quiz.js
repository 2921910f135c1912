/** Predict mode: the run can't pass a question until it is answered. Python made the questions and the reasons. */

import { button, element, replaceButtons } from "../core/dom.js";
import { KeptRound } from "./kept-round.js";
import { lastPress } from "../core/presses.js";
import { linesFor, summaryOf } from "./summary.js";
import { optionFor, placeValue } from "../core/answers.js";
import { newToken } from "../core/token.js";
import { NONE } from "../core/replay.js";
import { reportOf } from "./report.js";
import { Words } from "../core/words.js";

/** @typedef {{subject: string, results: boolean[], chosen: number | null, attempt?: number, values?: (string | null)[], id?: string}} Round */

/** @param {Round} round */
const isRound = ({ results, chosen }) =>
  results.every((right) => typeof right === "boolean") && (chosen === null || Number.isInteger(chosen));

export class Quiz {
  #heading = element("h2");
  #text = element("p", { "data-testid": "question" });
  #actions = element("div", { class: "actions" });
  node = element(
    "div",
    { class: "guide quiz", "data-testid": "quiz" },
    element("div", { "aria-live": "polite" }, this.#heading, this.#text),
    this.#actions,
  );
  /** Whether each question so far was answered rightly. @type {boolean[]} */
  #results = [];
  /** The option that was just chosen, until the learner moves on; NONE for a cell that is no option. @type {number | null} */
  #chosen = null;
  /** What each was answered. An earlier release kept only the results. @type {(string | null)[]} */
  #values = [];
  #id = newToken();
  #attempt = 1;
  #drawn = "";
  /** @type {KeptRound<Round>} */ #kept;
  /** A stored round is taken up only for the same questions about the same run. */
  #subject;

  /** @param {import("../player.js").Player} player @param {Payload} payload */
  constructor(player, payload) {
    this.player = player;
    this.words = new Words(payload.words);
    this.questions = payload.questions ?? [];
    this.practice = payload.practice;
    this.#subject = String([player.panes[0].replay.scene.id, this.questions.map(({ step }) => step)]);
    this.#kept = new KeptRound(`round ${payload.problem}`, this.#subject, isRound);
  }

  /** Takes the same questions in another language. @param {Payload} payload */
  speak(payload) {
    this.words = new Words(payload.words);
    this.questions = payload.questions ?? [];
    this.practice = payload.practice;
    this.#drawn = "";
  }

  get concealing() {
    return !this.#finished;
  }

  get marked() {
    return this.#asked?.cell ?? NONE;
  }

  get #finished() {
    return !this.#next && this.#chosen === null;
  }

  get #next() {
    return this.questions.at(this.#results.length);
  }

  get #why() {
    const question = this.questions[this.#results.length - 1];
    return this.#chosen === null ? "" : (question.options[this.#chosen]?.why ?? question.elsewhere);
  }

  get #asked() {
    return !this.#why && this.player.timeline.position === this.#next?.step ? this.#next : null;
  }

  begin() {
    if (!this.#catchUp()) this.#goOn();
  }

  /** Whether storage was further on. A press that was made on an older state of the round is then dropped. */
  #catchUp() {
    const round = this.#kept.news();
    if (!round) return false;
    this.#results = round.results.slice(0, this.questions.length);
    this.#chosen = this.#results.length ? round.chosen : null;
    this.#values = this.#results.map((_, index) => round.values?.[index] ?? null);
    this.#id = String(round.id ?? this.#id);
    this.#attempt = Number(round.attempt) || 1;
    this.#drawn = "";
    this.#goOn();
    return true;
  }

  #again() {
    if (this.#catchUp()) return;
    [this.#results, this.#values] = [[], []];
    this.#attempt++;
    this.#moveOn();
  }

  #moveOn() {
    if (this.#catchUp()) return;
    this.#chosen = null;
    this.#keep();
    this.#goOn();
  }

  /** To the step that shows the last answer, or else to the next question. */
  #goOn() {
    const { timeline } = this.player;
    const step = this.#chosen === null ? this.#next?.step : this.questions[this.#results.length - 1].reveal;
    timeline.barrier = step ?? Infinity;
    timeline.goTo(step ?? timeline.total);
  }

  #keep() {
    this.#kept.write({
      subject: this.#subject,
      results: this.#results,
      chosen: this.#chosen,
      attempt: this.#attempt,
      values: this.#values,
      id: this.#id,
    });
  }

  /** A step forward from a reason leads to the next question. @param {number} count */
  stepBy(count) {
    const { timeline } = this.player;
    if (count > 0 && this.#why && timeline.position === timeline.barrier) this.#moveOn();
    else timeline.stepBy(count);
  }

  /** A click on the board. @param {number} cell */
  pick(cell) {
    const index = this.#asked?.options.findIndex((each) => each.cell === cell) ?? NONE;
    if (!lastPress.isSpent && (index !== NONE || this.#asked?.elsewhere)) this.#answer(index, cell);
  }

  /** @param {number} index */
  #answer(index, cell = NONE) {
    if (this.#catchUp()) return;
    this.#values.push(this.#next?.options[index]?.value ?? placeValue(this.player.panes[0].replay.run.space, cell));
    this.#results.push(this.#next?.options[index]?.right ?? false);
    this.#chosen = index;
    this.#keep();
    this.#goOn();
  }

  draw() {
    const state = this.#finished ? "score" : this.#why ? "reason" : this.#asked ? "question" : "coming";
    if (this.#drawn === state + this.#results.length) return;
    this.#drawn = state + this.#results.length;
    const [heading, text, ...actions] = this.#content(state);
    this.#heading.textContent = heading;
    this.#text.textContent = text;
    replaceButtons(this.#actions, actions);
    this.node.dataset.state = state === "reason" ? (this.#results.at(-1) ? "right" : "wrong") : state;
  }

  /** @param {string} score */
  #report(score) {
    const { words, practice } = this;
    const results = this.#results.map((right, index) => {
      const [question, value] = [this.questions[index], this.#values[index]];
      const option = value ? optionFor(question, value) : { label: "?", right, why: "" };
      return linesFor(String(index + 1), question.ask, option, words);
    });
    const [attempt, round] = [this.#attempt, practice?.round];
    const lines = [
      practice?.title,
      score,
      words.say("round.attempt", { number: attempt }),
      ...results,
      practice?.board,
    ];
    if (!round || this.#values.includes(null)) return reportOf(lines, words);
    const answers = Object.fromEntries(this.#values.map((value, index) => [`${round.key}.${index}`, value ?? ""]));
    return [summaryOf(lines, { id: this.#id, attempt, answers, round: round.stop }, words)];
  }

  /** @param {string} state @returns {[string, string, ...(Node | string)[]]} */
  #content(state) {
    /** @param {string} key @param {Values} [values] */
    const say = (key, values) => this.words.say(`quiz.${key}`, values);
    /** @param {string} key @param {() => void} action */
    const primary = (key, action) => Object.assign(button(say(key), action), { className: "primary" });
    const count = this.questions.length;
    if (state === "score") {
      const score = say("score", { right: this.#results.filter(Boolean).length, count });
      return [score, say("done"), ...this.#report(score), button(say("again"), () => this.#again())];
    }
    const onward = primary(this.#next ? "next" : "finish", () => this.#moveOn());
    if (state === "reason") return [say(this.#results.at(-1) ? "right" : "wrong"), this.#why, onward];
    const progress = say("progress", { number: this.#results.length + 1, count });
    if (!this.#asked) return [progress, say("coming"), onward];
    const { ask, options, elsewhere } = this.#asked;
    const choices = options.flatMap(({ label }, index) => (label ? [button(label, () => this.#answer(index))] : []));
    return [progress, ask, ...(elsewhere ? [say("choose")] : []), ...choices];
  }
}
