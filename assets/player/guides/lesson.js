/** One stop of a lesson. A single key does it all: through its text and steps, to its answer, and on to the next. */

import { button, element, PRIMARY, REPEATS, setText } from "../core/dom.js";
import { Homework } from "./homework.js";
import { lastPress } from "../core/presses.js";
import { NONE } from "../core/replay.js";
import { Words } from "../core/words.js";

const MOST_PRESSES = 30; // a longer stretch plays by itself, or the class would wait on the clicker
const PLAY_SECONDS = 8;
const PATIENCE = 1000; // milliseconds until the hint says that another stop is late
const SLACK = 6; // pixels by which tall letters may reach past their line

export class LessonStop {
  node = element("div", { class: "guide lesson", "data-testid": "stop" });
  #text = element("p");
  #question = element("p", { class: "ask", "data-testid": "question" });
  #answer = element("p", { class: "reply", "aria-live": "polite" });
  #hint = element("span", { class: "hint" });
  #summary = button("", () => this.#showSummary(), { class: "my-summary" });
  revealed = false;
  #stepped = false;
  #isLate = false;
  #lateTimer = 0;
  #first = 0;
  #last = 0;
  marked = NONE;

  /** @param {import("../player.js").Player} player @param {Payload} payload @param {Stop} stop */
  constructor(player, payload, stop) {
    this.player = player;
    this.stop = stop;
    this.words = new Words(payload.words);
    this.homework = new Homework(stop.lesson);
    this.show(stop);
    this.node.addEventListener("scroll", () => this.draw(), { capture: true });
  }

  /** Takes the same stop in another language. @param {Payload} payload */
  speak(payload) {
    this.words = new Words(payload.words);
    this.show(payload.stop ?? this.stop);
  }

  /** @param {Stop} stop */
  show(stop) {
    [this.stop, this.homework.lesson] = [stop, stop.lesson];
    this.#stopWaiting();
    const { words } = this;
    setText(this.#summary, words.say("homework.summary"));
    const back = button(words.say("lesson.back"), () => this.#click(-1), REPEATS);
    const next = button(words.say("lesson.next"), () => this.#click(1), { ...PRIMARY, ...REPEATS });
    const heading = element("h2", {}, element("span", {}, `${stop.number}/${stop.count}`), stop.title);
    setText(this.#text, stop.text);
    setText(this.#question, stop.question);
    const question = stop.question ? [this.#question] : [];
    const hadFocus = this.node.contains(document.activeElement);
    const actions = element("div", { class: "actions" }, this.#hint, this.#summary, back, next);
    const side = element("div", { class: "side" }, ...question, this.#answer, actions);
    this.node.replaceChildren(element("div", {}, heading, this.#text), side);
    this.node.dataset.stop = String(stop.number);
    this.node.classList.toggle("with-tab", Boolean(stop.tab));
    this.node.classList.toggle("questionless", !stop.question && !stop.answer);
    this.node.classList.toggle("slide", stop.isSlide);
    if (hadFocus) next.focus();
  }

  get concealing() {
    // Stepping to the end tells the result. A stop that opens there has only its reveal to tell it.
    const { atEnd, total } = this.player.timeline;
    return this.stop.hidesResult && !this.revealed && (!atEnd || this.#first === total);
  }

  /** The texts that are being read now, in their order. */
  get #reading() {
    if (this.revealed && this.stop.answer) return [this.#answer];
    return this.player.timeline.position <= this.#first ? [this.#text, this.#question] : [];
  }

  /** A text that goes on below what is shown of it. */
  get #unread() {
    return this.#reading.find((box) => box.scrollHeight - box.scrollTop - box.clientHeight > SLACK);
  }

  /** @param {HTMLElement | undefined} box @param {number} count */
  #turnPage(box, count) {
    if (!box) return;
    const line = parseFloat(getComputedStyle(box).lineHeight); // a page begins with a whole line
    box.scrollTop = line * Math.round((box.scrollTop + count * box.clientHeight) / line);
    this.draw();
  }

  begin() {
    const { timeline, viewing, panes } = this.player;
    const { step, until, unit, picture, arrows, returning } = this.stop;
    this.#first = timeline.find(step);
    this.#last = timeline.rest = Math.max(this.#first, timeline.find(until));
    this.revealed = returning;
    timeline.unit = Math.max(0, panes[0].replay.scene.units.indexOf(unit));
    Object.assign(viewing, {
      picture: picture || panes[0].replay.scene.pictures[0].name,
      finale: !picture,
      parents: arrows,
    });
  }

  /** What a press forward does now. @returns {string} */
  get ahead() {
    const { timeline } = this.player;
    if (this.#unread) return "read";
    if (timeline.position < this.#last) {
      return timeline.playing ? "skip" : timeline.stopsUntil(this.#last) > MOST_PRESSES ? "play" : "step";
    }
    if ((this.concealing || this.stop.answer) && !this.revealed) return "reveal";
    if (this.stop.number < this.stop.count) return "leave";
    return this.homework.isBegun && !this.player.presenting ? "summary" : "end";
  }

  /** Fast clicks go on stepping. They neither show the answer nor leave the stop. @param {number} count */
  #click(count) {
    const isStep = count < 0 ? this.player.timeline.position > this.#first : this.ahead === "step";
    if (!lastPress.isSecond || (isStep && this.#stepped)) this.stepBy(count);
    this.#stepped = isStep;
  }

  /** @param {number} count */
  stepBy(count) {
    const { timeline } = this.player;
    if (count < 0) return this.#back();
    const ahead = this.ahead;
    if (ahead === "read") this.#turnPage(this.#unread, 1);
    if (ahead === "skip") timeline.goTo(this.#last);
    if (ahead === "play") timeline.playTo(this.#last, PLAY_SECONDS);
    if (ahead === "step") timeline.stepBy(1);
    if (ahead === "reveal") this.#reveal(true);
    if (ahead === "leave") this.turnTo(this.stop.number + 1, false);
    if (ahead === "summary") this.#showSummary();
  }

  #showSummary() {
    this.homework.showSummary(this.node, this.words, () => this.player.ask({ stop: 1, returning: false }));
  }

  #back() {
    const { timeline } = this.player;
    const scrolled = this.#reading.findLast((box) => box.scrollTop > SLACK);
    if (scrolled) this.#turnPage(scrolled, -1);
    else if (this.revealed && (this.stop.answer || this.stop.hidesResult)) this.#reveal(false);
    else if (timeline.position <= this.#first) this.turnTo(Math.max(1, this.stop.number - 1), this.stop.number > 1);
    else if (timeline.stopsUntil(this.#first) > MOST_PRESSES) timeline.goTo(this.#first);
    else timeline.goTo(Math.max(this.#first, timeline.after(-1)));
  }

  /** Present covers the page's own note of a lost connection. @param {number} stop @param {boolean} returning */
  turnTo(stop, returning) {
    this.player.ask({ stop, returning });
    this.#lateTimer ||= window.setTimeout(() => {
      this.#isLate = true;
      if (this.node.isConnected) this.draw();
    }, PATIENCE);
  }

  #stopWaiting() {
    clearTimeout(this.#lateTimer);
    [this.#lateTimer, this.#isLate] = [0, false];
  }

  /** @param {boolean} revealed */
  #reveal(revealed) {
    this.revealed = revealed;
    this.player.draw();
  }

  draw() {
    // The hidden answer keeps its room, so that the board doesn't jump when it is shown.
    setText(this.#answer, this.stop.answer);
    this.node.classList.toggle("asking", Boolean(this.stop.answer) && !this.revealed);
    this.node.classList.toggle("hiding-narration", this.concealing && this.player.timeline.atEnd);
    this.#summary.hidden = !this.homework.isBegun;
    this.node.dataset.ahead = this.ahead;
    this.#hint.textContent = this.words.say(`lesson.${this.#isLate ? "waiting" : this.node.dataset.ahead}`);
  }
}
