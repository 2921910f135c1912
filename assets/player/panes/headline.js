/** Where a run is now. Its answer stands under that as the result to come, and takes its place at the end. */

import { element, setText } from "../core/dom.js";
import { Summary } from "./summary.js";
import { worded } from "../core/words.js";

export class Headline {
  #now = element("span", { "data-testid": "now" });
  #answer = element("span", { "data-testid": "answer" });
  #heading = element("h2");
  #title = element("span", { class: "title" });
  #label = element("span");
  #coming = element("span", { class: "coming" }, this.#label);
  #status = element("span", { class: "status" });
  #summary;

  /** @param {import("../core/words.js").Words} words */
  constructor(words) {
    this.words = words;
    this.#summary = new Summary(words);
    const notes = element("p", {}, this.#coming, this.#summary.node, this.#status);
    this.node = element("div", { class: "headline" }, this.#heading, this.#title, notes);
  }

  /** @param {Scene} scene @param {string} title */
  load({ summary }, title) {
    this.#title.textContent = title;
    this.#summary.load(summary ? this.words.say(`summary.${summary.key}`, summary.values) : "");
  }

  measure() {
    this.#summary.measure();
  }

  /** @param {import("../core/replay.js").Replay} replay @param {{concealed: boolean, stale: boolean}} state */
  draw(replay, { concealed, stale }) {
    const [{ words }, { scene, step, stepLook }] = [this, replay];
    const slot = (/** @type {string} */ name) => replay.slot(name);
    const hasEnded = stale || (step === scene.steps && !scene.partial);
    if (!hasEnded) setText(this.#now, words.say(`now.${stepLook ? stepLook.now || scene.now : "ready"}`, slot));
    setText(this.#label, concealed || scene.partial ? "" : `${words.say("now.to_come")} `);
    const answer = concealed ? "concealed" : stale ? "unfinished" : scene.headline.key;
    setText(this.#answer, words.say(`headline.${answer}`, scene.headline.values));
    this.#answer.dataset.value = String(concealed || stale ? "" : (scene.answer ?? ""));
    const work = Object.keys(scene.work).map((name) => `${words.say(`work.${name}`)} ${worded(replay.counter(name))}`);
    setText(this.#status, [...(scene.status ? [words.say(`status.${scene.status}`, slot)] : []), ...work].join(" · "));
    if (this.#heading.firstChild !== (hasEnded ? this.#answer : this.#now)) this.#arrange(hasEnded);
  }

  /** @param {boolean} hasEnded */
  #arrange(hasEnded) {
    this.#heading.replaceChildren(hasEnded ? this.#answer : this.#now);
    if (!hasEnded) this.#coming.append(this.#answer);
    this.#coming.hidden = hasEnded;
    this.node.classList.toggle("ended", hasEnded);
    this.measure();
  }
}
