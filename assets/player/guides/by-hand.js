/** "Do it yourself": the learner makes every move. Python has sent what is right at each turn, and why the rest is not. */

import { Band } from "./band.js";
import { button, clamp, element, setText } from "../core/dom.js";
import { KeptRound } from "./kept-round.js";
import { lastPress } from "../core/presses.js";
import { nameOf } from "../core/space.js";
import { NONE } from "../core/replay.js";
import { reportOf } from "./report.js";
import { Words, worded } from "../core/words.js";

const END = -1;
const SHOWN = -2; // in place of a choice
const TYPING = 900; // milliseconds within which two digits make one number

/** @typedef {{subject: string, turn: number, slips: [turn: number, choice: number][], attempt: number}} Round */

/** @param {Round} round */
const isRound = ({ turn, slips, attempt }) =>
  [turn, attempt, ...slips.flatMap(([at, choice]) => [at, choice])].every(Number.isInteger) && turn >= 0;

export class ByHand extends Band {
  #order = element("p", { class: "aid" });
  #help = element("p", { class: "aid", "aria-live": "polite" });
  /** @type {Round} */ #round;
  /** @type {KeptRound<Round>} */ #kept;
  /** The keyboard's place on the board. It shows once an arrow has been pressed. */
  #cursor = NONE;
  #typed = { digits: "", time: 0 };
  #drawn = "";

  /** @param {import("../player.js").Player} player @param {Payload} payload */
  constructor(player, payload) {
    super("by-hand", "practice", "reply");
    this.node.append(element("div", { class: "side" }, this.actions, this.#order, this.#help));
    this.player = player;
    this.words = new Words(payload.words);
    this.practice = /** @type {SearchPractice} */ (payload.practice);
    const subject = String([player.panes[0].replay.scene.id, this.practice.turns.length]);
    this.#round = { subject, turn: 0, slips: [], attempt: 1 };
    /** @param {Round} round */
    const isSound = (round) => isRound(round) && round.slips.every(([turn, choice]) => this.#why(turn, choice));
    this.#kept = new KeptRound(`search ${payload.problem}`, subject, isSound);
  }

  /** Takes the same turns in another language. @param {Payload} payload */
  speak(payload) {
    this.words = new Words(payload.words);
    this.practice = /** @type {SearchPractice} */ (payload.practice);
  }

  get concealing() {
    return Boolean(this.#turn);
  }

  get marked() {
    if (!this.#turn) return NONE;
    return this.#asksDistance ? this.#turn.cell : this.#cursor;
  }

  get #turn() {
    return this.practice.turns.at(this.#round.turn);
  }

  get #asksDistance() {
    return (this.#turn?.cell ?? NONE) !== NONE;
  }

  begin() {
    if (!this.#catchUp()) this.#goOn();
  }

  /** Whether storage was further on. A press that was made on an older state of the round is then dropped. */
  #catchUp() {
    const round = this.#kept.news();
    if (!round) return false;
    [this.#round, this.#drawn] = [round, ""];
    this.#goOn();
    return true;
  }

  #goOn() {
    const { timeline } = this.player;
    timeline.barrier = this.#turn?.step ?? Infinity;
    timeline.goTo(this.#turn?.step ?? timeline.total);
  }

  /** A click on the board. @param {number} place */
  pick(place) {
    if (lastPress.isSpent || place < 0 || this.#asksDistance) return;
    this.#cursor = NONE;
    this.#choose(place);
  }

  /** @param {number} choice */
  #choose(choice) {
    const [turn, round] = [this.#turn, this.#round];
    if (!turn || this.#catchUp()) return;
    if (choice !== turn.right) {
      if (!this.#why(round.turn, choice)) return;
      // The same slip counts once, and comes last again for its reason to show.
      round.slips = round.slips.filter(([at, made]) => at !== round.turn || made !== choice);
      round.slips.push([round.turn, choice]);
    }
    if (choice === turn.right || choice === SHOWN) round.turn++;
    this.#typed.digits = "";
    this.#kept.write(round);
    this.#goOn();
  }

  #again() {
    if (this.#catchUp()) return;
    this.#round = { ...this.#round, turn: 0, slips: [], attempt: this.#round.attempt + 1 };
    this.#kept.write(this.#round);
    this.#goOn();
  }

  /** @param {number} index of a turn @param {number} choice */
  #why(index, choice) {
    const turn = this.practice.turns[index];
    return turn && (choice === SHOWN ? this.words.say("search.shown") : this.practice.reasons[turn.slips[choice]]);
  }

  /** The arrows, digits and Enter are the learner's until the search is done. @param {string} key */
  actionFor(key) {
    if (!this.#turn) return undefined;
    const { space } = this.player.panes[0].replay.scene;
    const row = "width" in space && !this.#asksDistance ? space.width : 1;
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[key];
    if (!this.#asksDistance) {
      if (key === "Enter" && this.#cursor !== NONE) return () => this.#choose(this.#cursor);
      return move ? () => this.#moveCursor(move) : undefined;
    }
    const numbers = [...this.actions.querySelectorAll("button")].filter(({ value }) => value);
    const at = numbers.findIndex((number) => number === document.activeElement);
    if (/^[0-9.]$/.test(key)) return () => this.#type(key, numbers);
    if (key === "Enter" && at >= 0) return () => this.#choose(at);
    return move ? () => numbers[clamp(at + move, 0, numbers.length - 1)].focus() : undefined;
  }

  /** It begins on the current place. @param {number} move */
  #moveCursor(move) {
    const { replay } = this.player.panes[0];
    const from = this.#cursor === NONE ? Math.max(replay.number("cell"), 0) : this.#cursor;
    this.#cursor = from + move >= 0 && from + move < this.practice.places ? from + move : from;
    this.player.draw();
  }

  /** @param {string} digit @param {HTMLButtonElement[]} numbers */
  #type(digit, numbers) {
    const joined = performance.now() - this.#typed.time < TYPING ? this.#typed.digits + digit : digit;
    const find = (/** @type {string} */ digits) => numbers.find(({ value }) => value.startsWith(digits));
    this.#typed = { digits: find(joined) ? joined : digit, time: performance.now() };
    find(this.#typed.digits)?.focus();
  }

  draw() {
    const { words, practice } = this;
    const [turn, { turn: index, slips }] = [this.#turn, this.#round];
    const [slipped, choice] = slips.at(-1) ?? [NONE, NONE];
    const last = practice.turns[index - 1];
    const wasRight = last && !(slipped === index - 1 && choice === SHOWN);
    const praise = wasRight ? `${words.say("quiz.right")} ${last.praise}` : (last?.praise ?? practice.begin);
    const cell = nameOf(this.player.panes[0].replay.scene.space, this.#cursor);
    const help = this.#asksDistance ? "search.type" : this.#cursor === NONE ? "search.how" : "search.cursor";
    const state = !turn ? "score" : slipped === index ? "wrong" : wasRight ? "right" : "question";
    const reply = !turn ? this.#score : slipped === index ? this.#why(index, choice) : praise;
    this.tell(state, turn ? `${turn.title} · ${turn.ask}` : words.say("search.done"), reply);
    setText(this.#order, turn ? practice.order : "");
    setText(this.#help, turn ? words.say(help, { cell }) : "");
    this.node.dataset.turn = String(index);
    if (this.#drawn === index + practice.title) return;
    this.#drawn = index + practice.title;
    const hadFocus = this.actions.contains(document.activeElement);
    this.actions.replaceChildren(...this.#buttons());
    // The focus rests on no button, or Enter would press that in place of choosing on the board.
    if (hadFocus) Object.assign(this.actions, { tabIndex: -1 }).focus({ preventScroll: true });
  }

  /** @returns {Node[]} */
  #buttons() {
    const [{ words }, turn] = [this, this.#turn];
    if (!turn) {
      const another = button(words.say("search.another"), () => this.player.ask({ practice: "another" }));
      const again = button(words.say("quiz.again"), () => this.#again());
      return [...this.#report(), again, ...(this.player.payload?.searchable ? [another] : [])];
    }
    const show = button(words.say("search.show"), () => this.#choose(SHOWN));
    if (this.#asksDistance) {
      return [...turn.numbers.map((value, at) => button(worded(value), () => this.#choose(at), { value })), show];
    }
    return turn.right === END || END in turn.slips
      ? [button(words.say("search.ended"), () => this.#choose(END)), show]
      : [show];
  }

  get #score() {
    const [{ slips }, count] = [this.#round, this.practice.turns.length];
    const right = count - new Set(slips.map(([turn]) => turn)).size;
    return this.words.say("search.score", { right, count, slips: slips.length });
  }

  #report() {
    const { words, practice } = this;
    const slips = this.#round.slips.map(
      ([turn, choice]) => `${practice.turns[turn].title}: ${this.#why(turn, choice)}`,
    );
    const attempt = words.say("round.attempt", { number: this.#round.attempt });
    return reportOf([practice.title, this.#score, attempt, ...slips, practice.board], words);
  }
}
