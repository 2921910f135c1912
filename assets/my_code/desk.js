/** All of My code but the player: menus, editor, task and result. Code runs only from `#run`, on a press. */

import { button, element, setText } from "../player/core/dom.js";
import { Words } from "../player/core/words.js";
import { Editor } from "./editor.js";
import { ANY, Draft, passed, tick } from "./kept.js";
import { listExercises, listStarters, menu, stateTask } from "./menus.js";
import { Stopped } from "./python.js";
import { Result } from "./result.js";

const BOARD_PATIENCE = 10_000;

/** Python writes an edited board as an input, so a press right after a stroke has to wait for that. */
async function boardIsHeard() {
  const began = performance.now();
  while (
    document.querySelector("[data-testid=player][data-editing=true]") &&
    performance.now() - began < BOARD_PATIENCE
  )
    await new Promise((go) => setTimeout(go, 30));
}

/** Sends "choose" when `chosen` has changed, "press" when a run begins, and "found" when the result has. */
export class Desk extends EventTarget {
  result = new Result({ try: () => this.#run(this.result.input.value), goTo: (line) => this.#goTo(line) });
  #exercises = menu("exercise", (name) => this.#choose(name));
  #starters = menu("starter", (index) => this.#startFrom(Number(index)));
  #check = button("", () => this.#run());
  #stop = button("", () => this.stop());
  #bar = element("progress");
  #status = element("span", { "data-testid": "progress" });
  #task = element("section", { class: "task", "data-testid": "task", tabindex: 0 });
  #keys = element("p", { class: "keys", id: "bfs-keys" });
  #displaced = element("p", { class: "displaced", role: "status" });
  /** The texts that the menu of starting points lists. @type {string[]} */
  #startingPoints = [];
  #library;
  #editor;
  #draft;
  /** @type {Job | null} */ #job = null;
  #failure = "";

  /** @param {MyCodeData} data @param {unknown} library the editor's @param {import("./python.js").Python} python */
  constructor(data, library, python) {
    super();
    this.data = data;
    this.python = python;
    this.#library = library;
    this.words = new Words(data.words);
    this.chosen = data.exercise.name;
    this.#draft = Draft.of(data.exercise);
    this.#editor = this.#newEditor();
    this.#takeUpDraft();
    this.result.input.addEventListener("input", () => this.draw());
    Object.assign(this.#check.dataset, { testid: "run", main: "" });
    this.#stop.dataset.testid = "stop";
    const tools = [this.#exercises, this.#starters, this.#check, this.#stop, this.#bar, this.#status, this.#displaced];
    const side = element("div", { class: "side" }, this.result.growth, this.#task);
    const parts = [element("div", { class: "tools" }, ...tools), side, this.#editor.node, this.#keys];
    this.node = element("div", { class: "bfs-desk", "data-testid": "desk" }, ...parts, this.result.node);
    python.start().catch((error) => {
      this.#failure = String(error.message);
      this.#drawProgress();
    });
  }

  /** The choice of exercise is the desk's: a restarted server begins with the one in an old address. @param {MyCodeData} sent */
  take(sent) {
    const data = sent.exercise.name === this.chosen ? sent : { ...sent, exercise: this.data.exercise };
    const isOther = data.exercise.name !== this.data.exercise.name;
    [this.data, this.words] = [data, new Words(data.words)];
    if (isOther) this.#open();
    const { words } = this;
    this.#drawMenus();
    stateTask(this.#task, data.exercise, words);
    const own = data.exercise.name === ANY ? "any." : "";
    setText(this.#check, words.say(`${own}check`));
    setText(this.#stop, words.say("stop"));
    setText(this.#keys, words.say(`${own}keys`));
    this.#editor.field.setAttribute("aria-label", words.say("source"));
    this.draw();
  }

  draw() {
    this.#draft.writeInput(this.result.input.value);
    setText(this.#displaced, this.#draft.hasDisplaced ? this.words.say("displaced") : "");
    this.result.draw(this.words, this.data, this.#draft.text, this.#job !== null);
    this.#drawProgress();
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    this.python.addEventListener("change", () => this.#drawProgress(), { signal });
    // Another tab may have passed an exercise, or written a text.
    window.addEventListener("storage", () => this.#drawMenus(), { signal });
  }

  /** @param {string | null} text the player's edited board as an input, if the judge's format can hold it */
  takeBoard(text) {
    this.result.takeBoard(text);
    this.draw();
  }

  /** @param {string} input @param {number} followed one of its cases */
  follow(input, followed) {
    this.#run((this.result.input.value = input), followed);
  }

  stop() {
    if (!this.#job) return;
    this.#job = null;
    this.python.stop();
    this.#found({ judgment: this.#notice("stopped"), source: this.#draft.text });
  }

  #newEditor() {
    const change = (/** @type {string} */ text) => (this.#draft.write(text), this.draw());
    const editor = new Editor(this.#library, this.#draft.text, { change, run: () => this.#run() });
    editor.field.setAttribute("aria-describedby", this.#keys.id);
    return editor;
  }

  /** With an editor of its own, so that Undo never brings in another exercise's text. */
  #open() {
    this.stop();
    this.#draft = Draft.of(this.data.exercise);
    this.#editor.node.replaceWith((this.#editor = this.#newEditor()).node);
    this.#takeUpDraft();
    this.dispatchEvent(new Event("found"));
  }

  #takeUpDraft() {
    const { found, input, text } = this.#draft;
    this.result.take(found);
    this.result.input.value = input;
    if (found.source === text) this.#editor.mark(found.judgment?.lines);
  }

  /** @param {string} name */
  #choose(name) {
    this.chosen = name;
    this.dispatchEvent(new Event("choose"));
    this.draw();
  }

  /** @param {number} index among the starters, and then the earlier texts */
  #startFrom(index) {
    const starters = this.data.exercise.starters.map(({ text }) => text);
    const [text, now] = [this.#startingPoints[index], this.#draft.text];
    if (now.trim() && !starters.includes(now)) this.#draft.setAside();
    this.#editor.replace(text);
    this.#draft.hasDisplaced = false;
    this.#drawMenus();
    this.draw();
  }

  /** @param {string} [input] without one, it is a check @param {number} [followed] a case of it */
  async #run(input, followed) {
    const { exercise } = this.data;
    if (this.chosen !== exercise.name) return;
    if (exercise.name === ANY) input ??= this.result.input.value;
    const { language } = this.data;
    const job = { exercise: exercise.name, source: this.#draft.text, input, case: followed, language };
    if (JSON.stringify(job) === JSON.stringify(this.#job)) return;
    this.stop();
    [this.#job, this.#failure] = [job, ""];
    this.result.take({ judgment: null, source: "" });
    this.#editor.mark();
    this.dispatchEvent(new Event("press"));
    this.draw();
    if (input !== undefined) {
      await boardIsHeard();
      if (this.#job !== job) return;
      job.input = this.result.input.value;
    }
    const judgment = await this.python
      .answer(job)
      .catch((error) => (error instanceof Stopped ? null : this.#notice("broke", { cause: String(error.message) })));
    if (this.#job !== job) return;
    this.#job = null;
    if (judgment?.verdict === "pass" && input === undefined) tick(job.exercise);
    if (job.source === this.#draft.text) this.#editor.mark(judgment?.lines);
    this.#drawMenus();
    this.#found({ judgment, source: job.source, tried: job.input });
  }

  /** @param {string} key @param {Record<string, string>} [values] @returns {Judgment} */
  #notice(key, values) {
    return { verdict: null, sentences: {}, notice: { key, values } };
  }

  /** @param {Found} found */
  #found(found) {
    this.#draft.found = found;
    this.result.take(found);
    this.draw();
    this.dispatchEvent(new Event("found"));
  }

  /** @param {number} line */
  #goTo(line) {
    this.#editor.node.scrollIntoView({ block: "end" });
    this.#editor.goTo(line);
  }

  #drawMenus() {
    const { words, data } = this;
    listExercises(this.#exercises, data.path, passed.read() ?? [], this.chosen);
    this.#exercises.setAttribute("aria-label", words.say("exercise"));
    const texts = this.#draft.earlier;
    this.#startingPoints = [...data.exercise.starters.map(({ text }) => text), ...texts];
    const earlier = texts.map((text, index) =>
      words.say("start.earlier", { number: index + 1, count: text.trimEnd().split("\n").length }),
    );
    listStarters(this.#starters, words.say("start.menu"), [
      ...data.exercise.starters.map(({ title }) => title),
      ...earlier,
    ]);
  }

  #drawProgress() {
    const [{ state, progress }, { words }, isBusy] = [this.python, this, this.#job !== null];
    const isSwitching = this.chosen !== this.data.exercise.name;
    Object.assign(this.node.dataset, { python: state, busy: isBusy, exercise: this.data.exercise.name });
    this.#check.disabled = this.result.tryButton.disabled = isSwitching;
    this.#stop.hidden = !isBusy;
    this.#bar.hidden = !isBusy && state !== "fetching";
    this.#bar.value = progress.fraction;
    const texts = {
      off: this.#failure && words.say("broke", { cause: this.#failure }),
      fetching: words.say("fetching"),
      starting: words.say("starting"),
      ready: isBusy ? progress.doing : "",
    };
    this.#bar.setAttribute("aria-label", words.say("working"));
    setText(this.#status, texts[state]);
  }
}
