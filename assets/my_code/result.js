/** The strip between the editor and the player: the verdict, an input, and what is wanted and printed for it. */

import { button, element, setText } from "../player/core/dom.js";

/** @typedef {import("../player/core/words.js").Words} Words */

/** @param {string} testid */
function box(testid) {
  const [label, text] = [element("h3", { id: `bfs-${testid}` }), element("pre", { "data-testid": testid })];
  const scrolled = element("div", { role: "group", tabindex: 0, "aria-labelledby": label.id }, text);
  return { label, text, scrolled, node: element("div", { class: testid }, label, scrolled) };
}

export class Result {
  /** @type {Judgment | null} */ judgment = null;
  /** The text that the judgment is about. */
  source = "";
  input = element("textarea", { id: "bfs-input", "data-testid": "input", spellcheck: "false", wrap: "off" });
  #verdict = element("div", { class: "verdict", "data-testid": "verdict", role: "status", tabindex: 0 });
  #inputLabel = element("label", { for: "bfs-input" });
  #expected = box("expected");
  #printed = box("printed");
  #output = element("span");
  #errors = element("span", { class: "errors" });
  #toPlayer = button("", () => this.showPlayer());
  #toLine;
  #shown = "";

  /** @param {{try: () => void, goTo: (line: number) => void}} on */
  constructor(on) {
    this.tryButton = button("", on.try);
    this.tryButton.dataset.testid = "try";
    this.#toLine = button("", () => on.goTo(Number(this.judgment?.line ?? 1)));
    this.#printed.text.append(this.#output, this.#errors);
    const input = element("div", { class: "input" }, element("div", {}, this.#inputLabel, this.tryButton), this.input);
    this.node = element("section", { class: "result" }, this.#verdict, input, this.#expected.node, this.#printed.node);
  }

  /** @param {Judgment | null} judgment @param {string} source */
  take(judgment, source) {
    [this.judgment, this.source, this.#shown] = [judgment, source, ""];
    if (typeof judgment?.input === "string") this.input.value = judgment.input;
  }

  showPlayer() {
    this.node.scrollIntoView({ block: "start" });
  }

  /** @param {Words} words @param {MyCodeData} data @param {string} source as it is now @param {boolean} isBusy */
  draw(words, { language, exercise }, source, isBusy) {
    const { judgment } = this;
    setText(this.#inputLabel, words.say("input"));
    setText(this.tryButton, words.say("try"));
    setText(this.#expected.label, words.say("expected"));
    setText(this.#printed.label, words.say("printed"));
    const ofThisInput = judgment?.input === this.input.value ? judgment : null;
    setText(this.#expected.text, ofThisInput?.expected ?? "");
    setText(this.#output, ofThisInput?.output ?? "");
    setText(this.#errors, ofThisInput?.errors ?? "");

    const notice = judgment
      ? judgment.notice
      : { key: isBusy ? "working" : "idle", values: { exercise: exercise.name } };
    const isStale = !notice && source !== this.source;
    const sentences = notice ? ["", words.say(notice.key, notice.values)] : [...(judgment?.sentences[language] ?? [])];
    if (isStale) sentences.splice(1, 0, words.say("stale"));
    if (judgment?.verdict) this.#verdict.dataset.value = judgment.verdict;
    else delete this.#verdict.dataset.value;
    this.#verdict.classList.toggle("stale", isStale);
    // A screen reader would read it out again.
    if (this.#shown === (this.#shown = JSON.stringify(sentences))) return;
    const [headline, ...notes] = sentences;
    setText(this.#toLine, words.say("to_line", { line: judgment?.line ?? 0 }));
    setText(this.#toPlayer, words.say("to_player"));
    const ways = [judgment?.line ? this.#toLine : "", judgment?.run ? this.#toPlayer : ""];
    this.#verdict.replaceChildren(
      element("p", { class: "headline" }, element("b", {}, headline), ...ways),
      ...notes.map((note) => element("p", {}, note)),
    );
    this.#verdict.scrollTop = 0;
    this.#printed.scrolled.scrollTop = this.#printed.scrolled.scrollHeight; // an exception's message comes last
  }
}
