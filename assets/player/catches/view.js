/** Inputs against mistakes on screen: the grid, and beside it the story of the cell that is pointed at. */

import { addressOf, Grid } from "./grid.js";
import { button, clamp, element, setColors, setText } from "../core/dom.js";
import { ARROWS } from "../keys.js";
import { copyButton } from "../panes/code.js";
import { reportOf } from "../guides/report.js";
import { Words } from "../core/words.js";

/** @typedef {{open: (address: string) => void} & Record<"remove" | "restore", (input: OwnInput) => void>} Actions */

export class CatchesView {
  #grid = new Grid();
  #headline = element("h2", { "data-testid": "catches-headline" });
  #about = element("div", { class: "about" });
  #undo = element("p", { class: "undo", role: "status" });
  #legend = element("div", { class: "key" });
  #story = element("div", { class: "story", "data-testid": "story", "aria-live": "polite" });
  #summary = element("div", { class: "summary" });
  #said = element("div", { class: "said" }, this.#headline, this.#about, this.#undo, this.#legend);
  node = element("div", { class: "bfs-catches" }, this.#said, this.#grid.node, this.#story, this.#summary);
  /** @type {CatchesPayload | null} */ #payload = null;
  /** @type {HTMLElement | null} */ #pointed = null;
  #drawn = "";
  #actions;

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    const { table } = this.#grid;
    const linkOf = (/** @type {Event} */ { target }) => /** @type {Element} */ (target).closest("a");
    // A finger can't hover, so its first tap on a cell tells the story, and its second opens the run.
    let isFirstTap = false;
    table.toggleAttribute("data-repeats", true); // or presses.js would drop a quick second tap
    table.addEventListener("pointerdown", (event) => {
      isFirstTap = event.pointerType === "touch" && linkOf(event) !== this.#pointed;
    });
    table.addEventListener("pointermove", (event) => event.pointerType === "touch" || this.#point(linkOf(event)));
    table.addEventListener("focusin", (event) => this.#point(linkOf(event)));
    table.addEventListener("keydown", (event) => this.#press(event));
    this.node.addEventListener("click", (event) => {
      const [link, stays] = [linkOf(event), isFirstTap && table.contains(linkOf(event))];
      isFirstTap = false;
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.#point(link);
      if (link.href && !stays) actions.open(link.href);
    });
  }

  /** @param {CatchesPayload} payload @param {Colors} colors */
  show(payload, colors) {
    const { task, headline, about, summary, looks, groups, columns, words } = payload;
    const isSameTask = task === this.#payload?.task;
    this.#payload = payload;
    const state = JSON.stringify([headline, about, summary, groups, columns, colors]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    setColors(this.node, colors);
    setText(this.#headline, headline);
    this.#about.replaceChildren(...about.map((text) => element("p", {}, text)));
    this.#summary.replaceChildren(...(summary.length ? reportOf(summary, new Words(words)) : []));
    const shown = new Set(groups.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells.map(({ look }) => look))));
    const keys = looks.filter((_, look) => shown.has(look));
    this.#legend.replaceChildren(...keys.map((look) => element("p", {}, swatchOf(look), look.name)));
    if (!isSameTask) this.#undo.replaceChildren();

    const grid = this.#grid;
    const before = isSameTask && this.#pointed ? grid.spots.get(this.#pointed) : undefined;
    const hadFocus = grid.table.contains(document.activeElement);
    grid.show(payload, colors, (input) => this.#remove(input));
    const isSame = (/** @type {HTMLElement} */ name) => grid.spots.get(name)?.row.name === before?.row.name;
    const again = before && grid.targets.find(([name]) => isSame(name))?.[before.column + 1];
    this.#pointed = null;
    this.#story.replaceChildren(...(grid.targets.length ? [element("p", { class: "hint" }, words.hint)] : []));
    if (again) this.#point(again);
    else grid.targets[0]?.[0].setAttribute("tabindex", "0");
    if (hadFocus) (again ?? grid.targets[0]?.[0])?.focus();
  }

  /** @param {OwnInput} input */
  #remove(input) {
    const words = this.#payload?.words ?? {};
    const restore = () => {
      this.#actions.restore(input);
      this.#undo.replaceChildren();
    };
    this.#undo.replaceChildren(words.removed, " ", button(words.undo, restore));
    this.#actions.remove(input);
  }

  /** @param {HTMLElement | null} target */
  #point(target) {
    const [spot, payload, { table }] = [target && this.#grid.spots.get(target), this.#payload, this.#grid];
    if (!target || !spot || !payload || target === this.#pointed) return;
    this.#pointed = target;
    for (const node of table.querySelectorAll(".pointed")) node.classList.remove("pointed");
    table.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    target.tabIndex = 0;
    const heading = table.querySelectorAll("thead th")[spot.column];
    for (const node of [target, target.closest("tr"), heading]) node?.classList.add("pointed");
    this.#story.replaceChildren(...storyOf(payload, spot));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { targets } = this.#grid;
    const row = targets.findIndex((line) => line.includes(/** @type {HTMLElement} */ (event.target)));
    if (row < 0 || event.altKey || event.metaKey || !(event.key in ARROWS)) return;
    event.preventDefault();
    const [[down, across], column] = [
      ARROWS[event.key],
      targets[row].indexOf(/** @type {HTMLElement} */ (event.target)),
    ];
    targets[clamp(row + down, 0, targets.length - 1)][clamp(column + across, 0, targets[row].length - 1)].focus();
  }

  destroy() {
    this.#grid.destroy();
    this.node.remove();
  }
}

/** @param {CatchesPayload["looks"][number]} look */
function swatchOf({ fill, sign, ink }) {
  const swatch = element("i", { "aria-hidden": "true" }, sign);
  Object.assign(swatch.style, { background: `var(--${fill})`, color: `var(--${ink})` });
  return swatch;
}

/** What the mistake does on the input, and the input to copy. @param {CatchesPayload} payload @param {import("./grid.js").Spot} spot */
function storyOf(payload, spot) {
  const [{ words, looks, columns }, { row, column }] = [payload, spot];
  const [cell, mistake, href] = [row.cells[column], columns[column], addressOf(payload, spot)];
  const box = element("pre", { tabindex: 0, role: "group", "aria-label": words.copy }, row.text);
  const facts = [element("b", {}, row.answer ?? ""), element("small", {}, row.whose ?? "")];
  const input = element(
    "div",
    { class: "input" },
    box,
    element("div", {}, ...facts, copyButton(`${row.text}\n`, box, new Words(words), "copy")),
  );
  const title = cell ? mistake.name : row.isNamed ? row.name : "";
  return [
    ...(title ? [element("h3", {}, title)] : []),
    ...(cell ? [element("p", { class: "verdict" }, swatchOf(looks[cell.look]), cell.says)] : []),
    input,
    element("p", { class: "why" }, cell ? mistake.why : row.why),
    ...(href ? [element("a", { href }, cell?.link?.compare ? words.open : words.open_right)] : []),
  ];
}
