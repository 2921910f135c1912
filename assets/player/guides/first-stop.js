/** A stop of the beginner's lesson, with something to do: a guess, or a wall to draw. A clicker's Next does it for them. */

import { button, element, setText } from "../core/dom.js";
import { LessonStop } from "./lesson.js";
import { NONE } from "../core/replay.js";

const SHOWING_SECONDS = 2;

export class FirstStop extends LessonStop {
  #choices = element("div", { class: "choices", "data-testid": "choices" });
  #verdict = element("p", { class: "outcome", "aria-live": "polite" });
  #chosen = NONE;
  #labels = "";

  get #task() {
    return /** @type {FirstTask} */ (this.stop.task);
  }

  get #isGuessing() {
    return this.#task.options.length > 0 && !this.revealed;
  }

  begin() {
    super.begin();
    const { editor } = this.player.viewing;
    if (editor) editor.isPicked = true; // there are no tools to pick from, and a finger is to draw at once
    if (this.#task.wall) this.revealed = true;
    this.#holdBack();
  }

  /** No key leads past the stop, or gives a guess away. */
  #holdBack() {
    const { timeline } = this.player;
    timeline.barrier = this.#task.wall ? Infinity : timeline.find(this.#isGuessing ? this.stop.step : this.stop.until);
  }

  get ahead() {
    if (this.#isGuessing) return "guess";
    if (this.#task.wall) return this.stop.answer ? "maze" : "draw";
    return super.ahead;
  }

  /** @param {number} count */
  stepBy(count) {
    const [{ ahead, player }, { options, wall }] = [this, this.#task];
    const { editor } = player.viewing;
    if (editor?.ahead) return; // the reply to a stroke is still to come
    if (count < 0) {
      if (wall) this.turnTo(this.stop.number - 1, true);
      else if (options.length && this.revealed) this.#askAgain();
      else if (player.timeline.position > player.timeline.find(this.stop.step)) player.timeline.stepBy(-1);
      else super.stepBy(count);
    } else if (ahead === "guess") {
      this.#choose(NONE);
    } else if (ahead === "maze") {
      this.turnTo(this.stop.number + 1, false);
    } else if (wall) {
      editor?.begin(wall);
      editor?.end();
    } else {
      super.stepBy(count);
    }
  }

  /** A click on the board. @param {number} cell */
  pick(cell) {
    const index = this.#task.options.findIndex((option) => option.cell === cell);
    if (this.#isGuessing && cell !== NONE && index !== NONE) this.#choose(index);
  }

  /** @param {number} index of an option, or NONE to be told */
  #choose(index) {
    const { timeline } = this.player;
    if (!this.#isGuessing) return;
    [this.#chosen, this.revealed] = [index, true];
    this.#holdBack();
    if (timeline.after(1) === timeline.barrier) timeline.goTo(timeline.barrier);
    else timeline.playTo(timeline.barrier, SHOWING_SECONDS);
    if (this.#choices.contains(document.activeElement))
      this.node.querySelector(/** @type {"button"} */ (".primary"))?.focus();
  }

  #askAgain() {
    [this.#chosen, this.revealed] = [NONE, false];
    this.#holdBack();
    this.player.timeline.goTo(this.player.timeline.barrier);
  }

  draw() {
    const [{ options, wall, showsQueue }, { timeline }] = [this.#task, this.player];
    // What the steps have shown is said at their end, with no further press.
    if (!options.length && !wall) this.revealed = timeline.position >= timeline.barrier;
    super.draw();
    this.node.classList.add("first-stop");
    this.node.classList.toggle("with-queue", showsQueue);
    this.node.classList.toggle("guessing", this.#isGuessing);
    if (!this.node.contains(this.#choices)) this.node.querySelector(".ask")?.after(this.#choices, this.#verdict);
    if (this.#labels !== (this.#labels = String(options.map(({ label }) => label))))
      this.#choices.replaceChildren(...options.map(({ label }, index) => button(label, () => this.#choose(index))));
    for (const [index, choice] of this.#choices.querySelectorAll("button").entries()) {
      choice.ariaDisabled = String(!this.#isGuessing);
      const state = options[index].right ? "right" : index === this.#chosen ? "wrong" : "";
      choice.dataset.state = this.#isGuessing ? "" : state;
    }
    const state = this.#chosen === NONE ? "" : options[this.#chosen].right ? "right" : "wrong";
    this.#verdict.dataset.state = state;
    setText(this.#verdict, state && this.words.say(`quiz.${state}`));
  }
}
