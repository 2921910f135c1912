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
  /** @type {Finding | null} */ finding = null;
  /** The text that the finding is about. */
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
    this.#toLine = button("", () => on.goTo(Number(this.finding?.line ?? 1)));
    this.#printed.text.append(this.#output, this.#errors);
    const input = element("div", { class: "input" }, element("div", {}, this.#inputLabel, this.tryButton), this.input);
    this.node = element("section", { class: "result" }, this.#verdict, input, this.#expected.node, this.#printed.node);
  }

  /** @param {Finding | null} finding @param {string} source */
  take(finding, source) {
    [this.finding, this.source, this.#shown] = [finding, source, ""];
    if (typeof finding?.input === "string") this.input.value = finding.input;
  }

  showPlayer() {
    this.node.scrollIntoView({ block: "start" });
  }

  /** @param {Words} words @param {MyCodeData} data @param {string} source as it is now @param {boolean} isBusy */
  draw(words, { language, exercise }, source, isBusy) {
    const { finding } = this;
    setText(this.#inputLabel, words.say("input"));
    setText(this.tryButton, words.say("try"));
    setText(this.#expected.label, words.say("expected"));
    setText(this.#printed.label, words.say("printed"));
    const ofThisInput = finding?.input === this.input.value ? finding : null;
    setText(this.#expected.text, ofThisInput?.expected ?? "");
    setText(this.#output, ofThisInput?.output ?? "");
    setText(this.#errors, ofThisInput?.errors ?? "");

    const notice = finding ? finding.notice : { key: isBusy ? "working" : "idle", values: { exercise: exercise.name } };
    const isStale = !notice && source !== this.source;
    const sentences = notice ? ["", words.say(notice.key, notice.values)] : [...(finding?.sentences[language] ?? [])];
    if (isStale) sentences.splice(1, 0, words.say("stale"));
    if (finding?.verdict) this.#verdict.dataset.value = finding.verdict;
    else delete this.#verdict.dataset.value;
    this.#verdict.classList.toggle("stale", isStale);
    // A screen reader would read it out again.
    if (this.#shown === (this.#shown = JSON.stringify(sentences))) return;
    const [headline, ...notes] = sentences;
    setText(this.#toLine, words.say("to_line", { line: finding?.line ?? 0 }));
    setText(this.#toPlayer, words.say("to_player"));
    const ways = [finding?.line ? this.#toLine : "", finding?.run ? this.#toPlayer : ""];
    this.#verdict.replaceChildren(
      element("p", { class: "headline" }, element("b", {}, headline), ...ways),
      ...notes.map((note) => element("p", {}, note)),
    );
    this.#verdict.scrollTop = 0;
    this.#printed.scrolled.scrollTop = this.#printed.scrolled.scrollHeight; // an exception's message comes last
  }
}
