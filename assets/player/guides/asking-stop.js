/** A stop that takes an answer: a student's own, or the class's. A round of Predict is one such question after another. */

import { button, element, replaceButtons, setText } from "../core/dom.js";
import { optionFor, placeValue } from "../core/answers.js";
import { Ballot } from "./ballot.js";
import { lastPress } from "../core/presses.js";
import { LessonStop } from "./lesson.js";
import { NONE } from "../core/replay.js";
import { numberField } from "./number-field.js";
import { placesOf } from "../board/places.js";

const SHOWING_SECONDS = { most: 8, step: 0.5 };

/** @param {Payload} payload */
export function questionsOf({ stop, questions }) {
  return (stop?.predict ? questions?.slice(0, stop.predict) : stop?.questions) ?? [];
}

export class AskingStop extends LessonStop {
  #own = element("div", { class: "own", "aria-live": "polite" });
  #ask = button("", () => this.#toggleVote());
  #ballot = new Ballot("");
  #index = 0;
  #playsOn = false;
  #drawn = "";
  /** @type {Stop} */ #whole;
  /** @type {Question[]} */ #questions;

  /** @param {import("../player.js").Player} player @param {Payload} payload @param {Stop} stop */
  constructor(player, payload, stop) {
    super(player, payload, stop);
    [this.#whole, this.#questions] = [stop, questionsOf(payload)];
    Object.assign(this.#ask.dataset, { testid: "ask", votes: Boolean(Ballot.votes) });
    if (Ballot.votes) Ballot.votes.onChange = () => this.node.isConnected && player.drawSoon();
  }

  /** @param {Payload} payload */
  speak(payload) {
    [this.#whole, this.#questions, this.#drawn] = [payload.stop ?? this.#whole, questionsOf(payload), ""];
    super.speak({ ...payload, stop: this.#part });
  }

  get #question() {
    return this.#questions[this.#index];
  }

  get #key() {
    return `${this.stop.key}.${this.#index}`;
  }

  get #number() {
    return this.stop.predict ? `${this.stop.number}.${this.#index + 1}` : String(this.stop.number);
  }

  /** The present question as a stop of its own. @returns {Stop} */
  get #part() {
    const [whole, { ask, options, step, reveal }] = [this.#whole, this.#question];
    if (!whole.predict) return whole;
    const answer = options.find(({ right }) => right)?.why ?? "";
    return { ...whole, question: ask, answer, step, until: reveal, hidesResult: true };
  }

  get #hasMore() {
    return this.#index < this.#questions.length - 1;
  }

  get #isDue() {
    const { timeline } = this.player;
    return !this.revealed && timeline.position >= timeline.find(this.#question.step);
  }

  /** Whether the viewer may answer for themselves now. In Present, the class does. */
  get #isOpen() {
    const isFree = !this.player.presenting && !this.#ballot.state;
    return isFree && this.#isDue && this.homework.valueAt(this.#key) === undefined;
  }

  get concealing() {
    return this.#hasMore || super.concealing;
  }

  begin() {
    const [{ position }, { returning, predict }] = [this.player.timeline, this.#whole];
    const reached = this.#questions.findLastIndex(({ step }) => step <= position);
    const index = returning ? this.#questions.length - 1 : predict ? Math.max(0, reached) : 0;
    this.#take(index, returning);
  }

  /** @param {number} index @param {boolean} returning */
  #take(index, returning) {
    this.#ballot.node.remove();
    [this.#index, this.#playsOn] = [index, false];
    this.#ballot = new Ballot(this.#key);
    this.show({ ...this.#part, returning });
    super.begin();
    if (this.stop.predict) this.player.timeline.goTo(returning ? this.#question.reveal : this.#question.step);
  }

  get ahead() {
    const [{ state }, ahead] = [this.#ballot, super.ahead];
    if (state === "open" || state === "closing") return "close";
    if (state && !this.revealed) return this.player.timeline.playing ? "skip" : "show";
    return this.#hasMore && ["leave", "end", "summary"].includes(ahead) ? "onward" : ahead;
  }

  /** @param {number} count */
  stepBy(count) {
    const [{ ahead, player }, { state }] = [this, this.#ballot];
    if (!state) Ballot.votes?.putAway(); // one that was left open at another stop
    if (count < 0 && state && !this.revealed) {
      this.#playsOn = false;
      this.#ballot.putAway();
      player.draw();
    } else if (count > 0 && ahead === "close") {
      Ballot.votes?.close();
    } else if (count > 0 && ahead === "show") {
      this.#playToTheAnswer();
    } else if (count > 0 && ahead === "onward") {
      this.#turnPart(1);
    } else {
      super.stepBy(count);
    }
  }

  #playToTheAnswer() {
    const { timeline } = this.player;
    const seconds = Math.min(SHOWING_SECONDS.most, SHOWING_SECONDS.step * timeline.stopsUntil(timeline.rest));
    this.#playsOn = true;
    if (timeline.position < timeline.rest) timeline.playTo(timeline.rest, seconds);
    else this.player.draw();
  }

  /** @param {number} count */
  #turnPart(count) {
    this.#ballot.putAway();
    this.#take(this.#index + count, count < 0);
  }

  /** @param {number} stop @param {boolean} returning */
  turnTo(stop, returning) {
    if (stop <= this.stop.number && this.#index > 0) return this.#turnPart(-1);
    this.#ballot.putAway();
    super.turnTo(stop, returning);
  }

  /** A clicker's key that blanks the screen sends B or a full stop. With the Korean keyboard on, B is ㅠ. @param {string} key */
  actionFor(key) {
    return ["b", "B", "ㅠ", "."].includes(key) ? () => this.#toggleVote() : undefined;
  }

  #toggleVote() {
    const [{ timeline }, { state }] = [this.player, this.#ballot];
    if (state && !Ballot.votes) {
      this.#ballot.putAway();
    } else if (state === "open") {
      Ballot.votes?.close();
    } else if (state !== "closing") {
      // The class is asked where the question is, unless the teacher has stepped on and not yet to the answer.
      const asked = timeline.find(this.#question.step);
      const isPast = this.revealed || this.#playsOn || timeline.position >= timeline.rest;
      this.revealed = this.#playsOn = false;
      timeline.goTo(isPast ? asked : Math.max(asked, timeline.position));
      this.#ballot.open(() => this.#motion());
    }
    this.player.draw();
  }

  /** @returns {Motion} */
  #motion() {
    const { ask, kind, options: all } = this.#question;
    const offered = all.filter(({ label }) => label || kind === "place");
    const options = offered.map(({ value, label, right }) => ({ value, label: label ?? value, right }));
    const choices = kind === "choice" ? options.map(({ value, label }) => ({ value, label })) : [];
    const board = kind === "place" ? placesOf(this.player.panes[0].board) : null;
    const card = { language: this.player.node.lang, ask, kind, choices, board };
    return { key: this.#key, lesson: this.stop.lesson.title, stop: this.#number, card, options };
  }

  /** A click on the board. @param {number} cell */
  pick(cell) {
    const { space } = this.player.panes[0].replay.run;
    if (this.#isOpen && this.#question.kind === "place" && cell >= 0 && !lastPress.isSpent)
      this.#answer(placeValue(space, cell));
  }

  /** @param {string} value */
  #answer(value) {
    const hadFocus = this.#own.contains(document.activeElement);
    this.homework.give(this.#key, this.#number, this.#question, value, this.words);
    this.player.draw();
    if (hadFocus) this.node.querySelector(/** @type {"button"} */ (".primary"))?.focus();
  }

  draw() {
    const [{ player, words }, { kind, cell }, { state, node }] = [this, this.#question, this.#ballot];
    if (this.#playsOn && player.timeline.position >= player.timeline.rest)
      [this.revealed, this.#playsOn] = [true, false];
    super.draw();
    if (!this.node.contains(this.#own)) this.node.querySelector(".reply")?.after(this.#own);
    if (!this.node.contains(this.#ask)) this.node.querySelector(".hint")?.after(this.#ask);
    const action = !state ? "ask" : !Ballot.votes ? "hide" : state === "closed" ? "again" : "close";
    setText(this.#ask, words.say(`vote.${action}`));
    this.#ask.title = words.say("vote.keys");
    this.node.classList.toggle("voting", Boolean(state));
    this.node.classList.toggle("tapping", this.#isOpen && kind === "place");
    this.#drawOwn();
    this.#ballot.draw(this.#question, this.revealed, words);
    if (!state) node.remove();
    else if (!node.isConnected) player.node.append(node);
    this.marked = this.revealed ? NONE : cell;
    player.viewing.heat = kind === "place" ? this.#heat : null;
    player.viewing.guided = this.#isOpen && kind === "place";
  }

  /** @returns {VoteHeat} */
  get #heat() {
    const [names, answers] = [this.#ballot.rounds.length ? this.#names : [], this.#ballot.rounds.at(-1)?.answers ?? []];
    const counts = answers.flatMap(({ value, count }) => (count ? [[names.indexOf(value), count]] : []));
    const right = this.revealed ? (this.#question.options.find(({ right }) => right)?.cell ?? NONE) : NONE;
    return { counts: /** @type {VoteHeat["counts"]} */ (counts), right };
  }

  get #names() {
    return placesOf(this.player.panes[0].board).places.map(({ name }) => name);
  }

  /** The viewer's own answer stands in the room that the hidden answer keeps. */
  #drawOwn() {
    const [{ words }, value] = [this, this.homework.valueAt(this.#key)];
    const option = value === undefined ? null : optionFor(this.#question, value);
    this.#own.classList.toggle("away", !this.#isDue);
    if (this.#drawn === (this.#drawn = String([this.#key, option && value]))) return;
    this.#own.dataset.state = option ? (option.right ? "right" : "wrong") : "";
    if (!option) return replaceButtons(this.#own, this.#fields());
    const verdict = element("b", {}, `${words.say(`quiz.${this.#own.dataset.state}`)} `);
    const why = option.right ? "" : option.why;
    this.#own.replaceChildren(
      element("div", {}, verdict, `${words.say("homework.chose", { answer: option.label })} ${why}`),
    );
  }

  #fields() {
    const { kind, options } = this.#question;
    const say = (/** @type {string} */ key) => this.words.say(`homework.${key}`);
    if (kind === "number")
      return numberField(say("number"), say("answer"), say("no_number"), (value) => this.#answer(value));
    if (kind === "place") {
      // For a keyboard, and for cells that are too small for a finger.
      const list = element("select", { "aria-label": say("place") }, new Option("…", ""));
      list.append(...this.#names.map((name) => new Option(name, name)));
      return [say("tap"), list, button(say("answer"), () => list.value && this.#answer(list.value))];
    }
    const hook = { "data-testid": "choice" };
    return options.flatMap(({ label, value }) => (label ? [button(label, () => this.#answer(value), hook)] : []));
  }
}
