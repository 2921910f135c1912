/** Predict mode: the run can't pass a question until it is answered. Python made the questions and the reasons. */

import { Band } from "./band.js";
import { button, PRIMARY } from "../core/dom.js";
import { KeptRound } from "./kept-round.js";
import { lastPress } from "../core/presses.js";
import { linesFor, summaryOf } from "./summary.js";
import { optionFor, placeValue } from "../core/answers.js";
import { newToken } from "../core/token.js";
import { NONE } from "../core/replay.js";
import { reportOf } from "./report.js";
import { Words } from "../core/words.js";

/**
 * @typedef {object} Round
 * @property {string} subject a stored round is taken up only for the same questions about the same run
 * @property {boolean[]} results whether each question so far was answered rightly
 * @property {number | null} chosen the option just chosen, until the learner moves on; NONE for a cell that is no option
 * @property {(string | null)[]} values what each was answered. An earlier release kept only the results.
 * @property {number} attempt
 * @property {string} id
 */

/** @param {Round} round */
const isRound = ({ results, chosen }) =>
  results.every((right) => typeof right === "boolean") && (chosen === null || Number.isInteger(chosen));

export class Quiz extends Band {
  /** @type {Round} */ #round;
  #drawn = "";
  /** @type {KeptRound<Round>} */ #kept;

  /** @param {import("../player.js").Player} player @param {Payload} payload */
  constructor(player, payload) {
    super("quiz", "", "question");
    this.player = player;
    this.words = new Words(payload.words);
    this.questions = payload.questions ?? [];
    this.practice = payload.practice;
    const subject = String([player.panes[0].replay.scene.id, this.questions.map(({ step }) => step)]);
    this.#round = { subject, results: [], chosen: null, attempt: 1, values: [], id: newToken() };
    this.#kept = new KeptRound(`round ${payload.problem}`, subject, isRound);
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
    return !this.#next && this.#round.chosen === null;
  }

  get #next() {
    return this.questions.at(this.#round.results.length);
  }

  get #why() {
    const question = this.questions[this.#round.results.length - 1];
    return this.#round.chosen === null ? "" : (question.options[this.#round.chosen]?.why ?? question.elsewhere);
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
    const results = round.results.slice(0, this.questions.length);
    const values = results.map((_, index) => round.values?.[index] ?? null);
    const [id, attempt] = [String(round.id ?? this.#round.id), Number(round.attempt) || 1];
    this.#round = { ...round, results, chosen: results.length ? round.chosen : null, attempt, values, id };
    this.#drawn = "";
    this.#goOn();
    return true;
  }

  /** @param {Partial<Round>} changes */
  #change(changes) {
    if (this.#catchUp()) return;
    this.#kept.write(Object.assign(this.#round, changes));
    this.#goOn();
  }

  /** To the step that shows the last answer, or else to the next question. */
  #goOn() {
    const { timeline } = this.player;
    const step = this.#round.chosen === null ? this.#next?.step : this.questions[this.#round.results.length - 1].reveal;
    timeline.barrier = step ?? Infinity;
    timeline.goTo(step ?? timeline.total);
  }

  /** A step forward from a reason leads to the next question. @param {number} count */
  stepBy(count) {
    const { timeline } = this.player;
    if (count > 0 && this.#why && timeline.position === timeline.barrier) this.#change({ chosen: null });
    else timeline.stepBy(count);
  }

  /** A click on the board. @param {number} cell */
  pick(cell) {
    const index = this.#asked?.options.findIndex((each) => each.cell === cell) ?? NONE;
    if (!lastPress.isSpent && (index !== NONE || this.#asked?.elsewhere)) this.#answer(index, cell);
  }

  /** @param {number} index */
  #answer(index, cell = NONE) {
    const [{ values, results }, option] = [this.#round, this.#next?.options[index]];
    const value = option?.value ?? placeValue(this.player.panes[0].replay.run.space, cell);
    this.#change({ values: [...values, value], results: [...results, option?.right ?? false], chosen: index });
  }

  draw() {
    const state = this.#finished ? "score" : this.#why ? "reason" : this.#asked ? "question" : "coming";
    if (this.#drawn === state + this.#round.results.length) return;
    this.#drawn = state + this.#round.results.length;
    const [heading, text, ...actions] = this.#content(state);
    this.tell(state === "reason" ? (this.#round.results.at(-1) ? "right" : "wrong") : state, heading, text, actions);
  }

  /** @param {string} score */
  #report(score) {
    const { words, practice } = this;
    const results = this.#round.results.map((right, index) => {
      const [question, value] = [this.questions[index], this.#round.values[index]];
      const option = value ? optionFor(question, value) : { label: "?", right, why: "" };
      return linesFor(String(index + 1), question.ask, option, words);
    });
    const [{ attempt, id }, round] = [this.#round, practice?.round];
    const lines = [
      practice?.title,
      score,
      words.say("round.attempt", { number: attempt }),
      ...results,
      practice?.board,
    ];
    if (!round || this.#round.values.includes(null)) return reportOf(lines, words);
    const answers = Object.fromEntries(
      this.#round.values.map((value, index) => [`${round.key}.${index}`, value ?? ""]),
    );
    return [summaryOf(lines, { id, attempt, answers, round: round.stop }, words)];
  }

  /** @param {string} state @returns {[string, string, ...(Node | string)[]]} */
  #content(state) {
    /** @param {string} key @param {Values} [values] */
    const say = (key, values) => this.words.say(`quiz.${key}`, values);
    const count = this.questions.length;
    if (state === "score") {
      const score = say("score", { right: this.#round.results.filter(Boolean).length, count });
      const again = { results: [], values: [], chosen: null, attempt: this.#round.attempt + 1 };
      return [score, say("done"), ...this.#report(score), button(say("again"), () => this.#change(again))];
    }
    const onward = button(say(this.#next ? "next" : "finish"), () => this.#change({ chosen: null }), PRIMARY);
    if (state === "reason") return [say(this.#round.results.at(-1) ? "right" : "wrong"), this.#why, onward];
    const progress = say("progress", { number: this.#round.results.length + 1, count });
    if (!this.#asked) return [progress, say("coming"), onward];
    const { ask, options, elsewhere } = this.#asked;
    const choices = options.flatMap(({ label }, index) => (label ? [button(label, () => this.#answer(index))] : []));
    return [progress, ask, ...(elsewhere ? [say("choose")] : []), ...choices];
  }
}
