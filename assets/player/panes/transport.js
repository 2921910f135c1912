/** The controls along the bottom. */

import { button, element, icon, labeled, setText } from "../core/dom.js";
import { codeChoice } from "./code-choice.js";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64];

export class Transport {
  #ticks = element("div", { class: "ticks", "aria-hidden": "true" });
  #label = element("span", { class: "position" });

  /** @param {import("../core/timeline.js").Timeline} timeline @param {import("../core/words.js").Words} words @param {() => void} togglePresenter */
  constructor(timeline, words, togglePresenter) {
    this.timeline = timeline;
    this.words = words;
    /** @param {string} name */
    const say = (name) => words.say(`transport.${name}`);
    /** @param {"back" | "forward"} name @param {number} count */
    const stepper = (name, count) => button(icon(name), () => timeline.stepBy(count), labeled(say(name)));

    this.play = button("", () => timeline.togglePlay(), { class: "play" });
    this.present = button("", togglePresenter);
    const project = () => {
      codeChoice.change({ projected: !codeChoice.projected });
      this.#nameProject();
    };
    this.project = button("", project, { class: "project" });
    this.scrubber = element("input", { type: "range", min: 0, "aria-label": say("scrubber") });
    this.scrubber.addEventListener("input", () => timeline.goTo(this.scrubber.valueAsNumber));
    this.units = element("select", { "aria-label": say("unit") });
    this.units.addEventListener("change", () => (timeline.unit = this.units.selectedIndex));
    const speeds = SPEEDS.map((factor) => new Option(words.say("transport.times", { factor }), String(factor)));
    const speed = element("select", { class: "speed", "aria-label": say("speed") }, ...speeds);
    speed.value = String(timeline.speed);
    speed.addEventListener("change", () => (timeline.speed = Number(speed.value)));

    this.node = element(
      "div",
      { class: "transport", role: "group", "aria-label": say("label"), "data-testid": "transport" },
      element("div", { class: "group buttons" }, stepper("back", -1), this.play, stepper("forward", 1)),
      element("div", { class: "scrubber" }, this.#ticks, this.scrubber),
      this.#label,
      element("div", { class: "group options" }, this.units, speed, this.project, this.present),
    );
  }

  /** @param {string[]} units */
  load(units) {
    const { timeline, words } = this;
    this.units.replaceChildren(...units.map((name) => new Option(words.say(`unit.${name}`))));
    this.scrubber.max = String(timeline.total);
    /** @param {number} position @param {string} kind */
    const tick = (position, kind = "") =>
      element("i", { class: kind, style: `left:${(100 * position) / timeline.total}%` });
    const meeting = timeline.meeting ? [tick(timeline.meeting, "meeting")] : [];
    this.#ticks.replaceChildren(...timeline.ticks.map((position) => tick(position)), ...meeting);
    // The label keeps its widest size, so that the scrubber doesn't move under the hand.
    this.#label.dataset.widest = words.say("transport.position", { step: timeline.total, steps: timeline.total });
  }

  /** @param {boolean} presenting */
  draw(presenting) {
    const { position, total, playing } = this.timeline;
    this.scrubber.value = String(position);
    if (this.units.selectedIndex !== this.timeline.unit) this.units.selectedIndex = this.timeline.unit;
    this.scrubber.style.setProperty("--played", `${(100 * position) / total}%`);
    this.#label.textContent = this.words.say("transport.position", { step: position, steps: total });
    this.scrubber.ariaValueText = this.#label.textContent;
    setText(this.play, this.words.say(playing ? "transport.pause" : "transport.play"));
    setText(this.present, this.words.say(presenting ? "transport.leave" : "transport.present"));
    this.#nameProject();
  }

  #nameProject() {
    setText(this.project, this.words.say(codeChoice.projected ? "code.unproject" : "code.project"));
  }
}
