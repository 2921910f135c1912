/** The strip between the editor and the player: the verdict, an input, and what is wanted and printed for it. */

import { ANY } from "./kept.js";
import { button, element, setText } from "../player/core/dom.js";
import { growthBox } from "../player/panes/growth.js";
import { saveInput } from "../player/core/saving.js";
import { quoted, searchLabel } from "../player/panes/finding.js";

/** @typedef {import("../player/core/words.js").Words} Words */

/** @param {string} testid */
function box(testid) {
  const [label, text] = [element("h3", { id: `bfs-${testid}` }), element("pre", { "data-testid": testid })];
  const scrolled = element("div", { role: "group", tabindex: 0, "aria-labelledby": label.id }, text);
  return { label, text, scrolled, node: element("div", { class: testid }, label, scrolled) };
}

export class Result {
  /** @type {Found} */ #found = { judgment: null, source: "" };
  /** Whether the player's board has become one that the Input box can't hold. */
  #isBoardApart = false;
  input = element("textarea", { id: "bfs-input", "data-testid": "input", spellcheck: "false", wrap: "off" });
  /** It stands beside the editor, where there is room. */
  growth = element("div", { class: "growth" });
  #verdict = element("div", { class: "verdict", "data-testid": "verdict", role: "status", tabindex: 0 });
  #inputLabel = element("label", { for: "bfs-input" });
  #expected = box("expected");
  #printed = box("printed");
  #output = element("span");
  #errors = element("span", { class: "errors" });
  #toPlayer = button("", () => this.showPlayer());
  #goTo;
  #shown = "";

  /** @param {{try: () => void, goTo: (line: number) => void}} on */
  constructor(on) {
    this.tryButton = button("", on.try);
    this.tryButton.dataset.testid = "try";
    this.#goTo = on.goTo;
    this.#printed.text.append(this.#output, this.#errors);
    const input = element("div", { class: "input" }, element("div", {}, this.#inputLabel, this.tryButton), this.input);
    this.node = element("section", { class: "result" }, this.#verdict, input, this.#expected.node, this.#printed.node);
  }

  get judgment() {
    return this.#found.judgment;
  }

  /** @param {Found} found */
  take(found) {
    [this.#found, this.#isBoardApart, this.#shown] = [found, false, ""];
    if (typeof found.judgment?.input === "string") this.input.value = found.judgment.input;
  }

  /** @param {string | null} text the edited board as an input, if the judge's format can hold it */
  takeBoard(text) {
    this.#isBoardApart = text === null;
    if (text !== null) this.input.value = text;
  }

  /** Whether the judgment names an input, and the one on screen is another by now. */
  get #hasOtherInput() {
    const judged = this.judgment?.input ?? (this.judgment?.verdict ? undefined : this.#found.tried);
    if (judged === undefined || this.judgment?.notice) return false;
    return this.#isBoardApart || judged.trimEnd() !== this.input.value.trimEnd();
  }

  showPlayer() {
    this.#verdict.scrollIntoView({ block: "start" });
  }

  /** @param {Words} words @param {MyCodeData} data @param {string} source as it is now @param {boolean} isBusy */
  draw(words, { language, exercise }, source, isBusy) {
    const hasOtherInput = this.#hasOtherInput;
    // One run says nothing of another input. A failed check stays failed.
    const isVoid = hasOtherInput && this.#found.tried !== undefined;
    const notRun = { key: this.#isBoardApart ? "board_apart" : "other_input" };
    /** @type {Judgment | null} */
    const judgment = isVoid ? { verdict: null, sentences: {}, notice: notRun } : this.judgment;
    setText(this.#inputLabel, words.say("input"));
    setText(this.tryButton, words.say("try"));
    setText(this.#expected.label, words.say("expected"));
    setText(this.#printed.label, words.say("printed"));
    const ofThisInput = hasOtherInput ? null : judgment;
    setText(this.#expected.text, ofThisInput?.expected ?? "");
    setText(this.#output, ofThisInput?.output ?? "");
    setText(this.#errors, ofThisInput?.errors ?? "");

    const notice = judgment
      ? judgment.notice
      : { key: isBusy ? "working" : exercise.name === ANY ? "any.idle" : "idle", values: { exercise: exercise.name } };
    const isStale = !notice && source !== this.#found.source;
    const sentences = notice ? ["", words.say(notice.key, notice.values)] : [...(judgment?.sentences[language] ?? [])];
    const warnings = [hasOtherInput && !notice && "earlier_input", isStale && "stale"].flatMap((key) =>
      key ? words.say(key) : [],
    );
    if (judgment?.verdict) this.#verdict.dataset.value = judgment.verdict;
    else delete this.#verdict.dataset.value;
    this.#verdict.classList.toggle("stale", isStale);
    // A screen reader would read it out again.
    if (this.#shown === (this.#shown = JSON.stringify([sentences, warnings]))) return;
    const [headline, sentence = "", ...notes] = sentences;
    // After a change of the text, the numbers may be those of other lines.
    const lines = isStale ? [] : (judgment?.lines ?? []);
    const toLines = lines.map(([line], rank) =>
      Object.assign(
        button(rank ? String(line) : words.say("to_line", { line }), () => this.#goTo(line)),
        { ariaLabel: words.say("to_line", { line }) },
      ),
    );
    setText(this.#toPlayer, words.say("to_player"));
    const large = judgment?.large;
    const growth = large?.growth[language];
    this.input.placeholder = large?.described[language] ?? "";
    this.growth.replaceChildren(...(growth ? [growthBox(growth)] : []));
    const onward = large
      ? button(words.say("save_input"), () => saveInput(large.input))
      : judgment?.run && this.#toPlayer;
    this.#verdict.replaceChildren(
      element("p", { class: "headline" }, element("b", {}, headline), ...toLines, onward || ""),
      ...warnings.map((warning) => element("p", {}, warning)),
      element(
        "p",
        {},
        searchLabel(judgment?.search ?? "", judgment?.label?.[language] ?? ""),
        " ",
        sentence,
        quoted(lines),
      ),
      ...notes.map((note) => element("p", { class: "note" }, note)),
    );
    this.#verdict.scrollTop = 0;
    this.#printed.scrolled.scrollTop = this.#printed.scrolled.scrollHeight; // an exception's message comes last
  }
}
