/** "Break this code": the learner edits the board, and Python says whether the mistake now gives a wrong answer. */

import { Band } from "./band.js";
import { button, replaceButtons } from "../core/dom.js";
import { NONE } from "../core/replay.js";
import { reportOf } from "./report.js";
import { Stored } from "../core/storage.js";
import { Words } from "../core/words.js";

/**
 * @typedef {object} Effort The work on one mistake. It stands still once a board has broken it.
 * @property {string} subject the last board
 * @property {number} boards how many have been tried, besides the first
 * @property {boolean} hinted
 * @property {{right: string, wrong: string, board: string} | null} found
 */

/** @param {Record<string, Effort>} efforts */
const isSound = (efforts) =>
  typeof efforts === "object" && Object.values(efforts).every(({ boards }) => Number.isInteger(boards));

/** By problem. Each edit makes a new guide, and the browser's storage may be off. @type {Map<string, Record<string, Effort>>} */
const efforts = new Map();

export class Breaking extends Band {
  concealing = false;
  marked = NONE;
  /** @type {Stored<Record<string, Effort>>} */ #stored;
  /** @type {Record<string, Effort>} */ #efforts;
  #drawn = "";

  /** @param {import("../player.js").Player} player @param {Payload} payload */
  constructor(player, payload) {
    super("breaking", "practice", "reply");
    this.player = player;
    this.payload = payload;
    this.#stored = new Stored(`breaking ${payload.problem}`, 1, isSound);
    this.#efforts = efforts.get(payload.problem) ?? this.#stored.read() ?? {};
    efforts.set(payload.problem, this.#efforts);
  }

  get #practice() {
    return /** @type {BreakPractice} */ (this.payload.practice);
  }

  get #effort() {
    const { subject } = this.payload;
    return (this.#efforts[this.#practice.mistake] ??= { subject, boards: 0, hinted: false, found: null });
  }

  /** Takes another language, or the verdict that a long run has kept waiting. @param {Payload} payload */
  speak(payload) {
    this.payload = payload;
    this.begin();
  }

  begin() {
    const [effort, { found, board }, { subject }] = [this.#effort, this.#practice, this.payload];
    if (effort.found) return;
    if (subject !== effort.subject) effort.boards++;
    Object.assign(effort, { subject, found: found && { ...found, board } });
    this.#keep();
  }

  /** With what other tabs have done meanwhile: of two efforts on a mistake, the one that got further stays. */
  #keep() {
    const progress = (/** @type {Effort | undefined} */ effort) => (effort?.found ? Infinity : (effort?.boards ?? -1));
    for (const [name, theirs] of Object.entries(this.#stored.readLatest() ?? {})) {
      const ours = this.#efforts[name];
      if (theirs.found || progress(theirs) > progress(ours)) this.#efforts[name] = theirs;
      else ours.hinted ||= theirs.hinted;
    }
    this.#stored.write(this.#efforts);
  }

  #hint() {
    this.#effort.hinted = true;
    this.#keep();
    this.player.look({ ...this.player.outlook, tab: "mistake" });
  }

  #startOver() {
    efforts.delete(this.payload.problem);
    this.#stored.remove();
    this.player.ask({ practice: "first" });
  }

  draw() {
    const [{ mistake, mistakes, verdict, found }, { hinted }] = [this.#practice, this.#effort];
    const words = new Words(this.payload.words);
    const told = verdict ?? words.say("breaking.checking");
    const heading = words.say(found ? "breaking.broken" : "breaking.title", { name: mistakes[mistake] });
    this.tell(found ? "score" : "question", heading, found ? told : `${words.say("breaking.task")} ${told}`);
    this.node.classList.toggle("asking", !found && !hinted);
    const state = String([this.payload.language, Boolean(found), hinted]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    replaceButtons(this.actions, this.#buttons(words));
  }

  /** @param {Words} words */
  #buttons(words) {
    const { mistakes, found, title } = this.#practice;
    const names = Object.keys(mistakes);
    const lines = names.flatMap((name) => {
      const { found, boards, hinted } = this.#efforts[name] ?? {};
      if (!found) return [];
      const line = words.say("breaking.found", { ...found, name: mistakes[name], boards });
      return [`${line}${hinted ? ` ${words.say("breaking.hinted")}` : ""}\n${found.board}`];
    });
    const score = words.say("breaking.score", { right: lines.length, count: names.length });
    const hint = button(words.say("breaking.hint"), () => this.#hint());
    const next = button(words.say("breaking.next"), () => this.player.ask({ practice: "another" }));
    const restart = button(words.say("breaking.restart"), () => this.#startOver());
    return [
      ...(lines.length ? reportOf([title, score, ...lines], words) : []),
      ...(found || this.#effort.hinted ? [] : [hint]),
      ...(names.length > 1 ? [next] : []),
      ...(lines.length === names.length ? [restart] : []),
    ];
  }
}
