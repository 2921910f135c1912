/** The column beside the board: a run's own chart, and the tabs. */

import { button, element, press } from "../core/dom.js";
import { codeChoice } from "./code-choice.js";
import { codeTab } from "./code.js";
import { layersTab } from "./layers.js";
import { mistakeTab, rulesTab, tableTab, textTab } from "./tabs.js";
import { programTab, suspectsOf } from "./program.js";
import { unjudgedTabs } from "./unjudged.js";
import { workTab } from "./work.js";

/** @typedef {import("./tabs.js").Tab} Tab */

/** Present has no tabs, unless a lesson's stop names one. */
const TABLESS = '.presenting:not([data-holds~="with-tab"]) > .aside';

export class Aside {
  #bar = element("div", { class: "tab-bar" });
  #head = element("div", { class: "tab-head" }, this.#bar);
  #body = element("div", { class: "tab-body" });
  node = element("div", { class: "aside" }, this.#head, this.#body);
  /** @type {Record<string, () => Tab>} */ #makers = {};
  /** @type {Tab | null} */ #tab = null;
  #work = { all: false };
  #chosen = "";
  #shown = "";
  #layout = "";
  #redraw = () => this.draw(this.#layout);

  /**
   * @param {import("../core/words.js").Words} words @param {import("../core/timeline.js").Timeline} timeline
   * @param {import("../board/viewing.js").Viewing} viewing @param {() => void} redrawAll
   * @param {(detail: Record<string, unknown>) => void} ask the server
   */
  constructor(words, timeline, viewing, redrawAll, ask) {
    this.viewing = viewing;
    this.redrawAll = redrawAll;
    this.ask = ask;
    this.words = words;
    this.timeline = timeline;
    codeChoice.addEventListener("change", this.#redraw);
  }

  /** @param {Payload} payload @param {import("../core/replay.js").Replay[]} replays */
  load(payload, replays) {
    const { words, timeline, viewing } = this;
    const [{ mistake, comparison, program }, [first]] = [payload, replays];
    const { table } = first.scene;
    const remarking = replays.find(({ scene }) => scene.remark)?.scene;
    const hasLayers = first.scene.pictures[0].panels[0].layer === "distance";
    const before = String(Object.keys(this.#makers));
    /** @param {number} step */
    const goTo = (step) => viewing.goTo(first, step);
    const remark = remarking && element("span", {}, ...words.marked(`remark.${remarking.remark}`, remarking.facts));
    const hasOwnTab = remark && words.has(`tab.${remarking.remark}`);
    const save = payload.savable && program?.verdict ? () => this.ask({ save: true }) : null;
    const work = () => workTab(payload, replays, words, viewing, this.#work, () => this.#reopenWork());
    this.#makers = {
      ...(program && { program: () => programTab(program, replays[1], payload.titles[1], words, timeline, save) }),
      ...(mistake?.diff && {
        mistake: () =>
          mistakeTab(mistake, words, timeline, payload.searchable ? () => this.ask({ search: true }) : null),
      }),
      ...(comparison && { work }),
      code: () => codeTab(replays, payload.titles, words, program && suspectsOf(program, replays[1], timeline)),
      ...(table && { [table.title]: () => tableTab(first, table, words, goTo) }),
      ...(hasOwnTab && { [remarking.remark]: () => textTab(words.say(`tab.${remarking.remark}`), remark) }),
      ...(replays.length === 1 && hasLayers && { layers: () => layersTab(first, words, viewing, this.redrawAll) }),
      ...(replays.length === 1 && first.scene.peak !== undefined && { work }),
      rules: () => rulesTab(payload, words, remark && !hasOwnTab ? [remark] : []),
    };
    if (payload.unjudged) this.#makers = unjudgedTabs(payload, payload.unjudged, replays, this);
    const names = Object.keys(this.#makers);
    if (String(names) !== before) {
      this.#chosen = names[0];
      const choices = names.map((value) => button(words.say(`tab.${value}`), () => this.open(value), { value }));
      this.#bar.replaceChildren(...choices);
    }
    this.open(this.#chosen, false);
  }

  #reopenWork() {
    this.open("work");
    this.#body.querySelector("button")?.focus();
  }

  /** @param {string} name */
  open(name, draw = true) {
    if (!(name in this.#makers)) return;
    this.#chosen = name;
    this.#show(name);
    for (const choice of this.#bar.querySelectorAll("button")) press(choice, choice.value === name);
    if (draw) this.draw(this.#layout);
  }

  /** @param {string} name */
  #show(name) {
    this.node.classList.remove(`${this.#shown}-tab`);
    this.node.classList.add(`${name}-tab`);
    this.#shown = name;
    this.#tab?.destroy?.();
    this.#tab?.controls?.remove();
    this.#tab = this.#makers[name]();
    this.#body.replaceChildren(this.#tab.node);
    if (this.#tab.controls) this.#head.append(this.#tab.controls);
  }

  /** The open tab, unless it is the first. */
  get unusualTab() {
    return this.#chosen === Object.keys(this.#makers)[0] ? "" : this.#chosen;
  }

  /** @param {string} layout changes with sizes and the theme */
  draw(layout) {
    this.#layout = layout;
    const projected = codeChoice.projected && this.node.matches(TABLESS);
    this.node.classList.toggle("projected", projected);
    const wanted = projected ? "code" : this.#chosen;
    if (wanted !== this.#shown) this.#show(wanted);
    this.#tab?.draw?.(layout);
  }

  destroy() {
    codeChoice.removeEventListener("change", this.#redraw);
    this.#tab?.destroy?.();
  }
}
