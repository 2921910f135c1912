/** The worst input found so far, and the line of its improving. It is laid out as a map is. */

import { button, element, setColors, setText } from "../core/dom.js";
import { Lines } from "../panes/lines.js";

export class WorstView {
  #picture = element("img", { "data-testid": "worst-board" });
  #task = element("p", { class: "task", "data-testid": "task" });
  #headline = element("h2", { "data-testid": "worst-headline" });
  #caveat = element("p", { class: "caveat" });
  #progress = element("p", { class: "progress", role: "status", "data-testid": "worst-progress" });
  #open = button("", () => this.#onOpen(this.#address));
  #address = "";
  #onOpen;
  #line = element("div", { class: "improving", "data-testid": "worst-line" });
  #about = element("div", { class: "about" });
  node = element(
    "div",
    { class: "bfs-map worst" },
    element("div", { class: "said" }, this.#task, this.#headline, this.#caveat, this.#open, this.#progress),
    element("div", { class: "sheet" }, this.#picture),
    this.#line,
    this.#about,
  );

  /** @param {(address: string) => void} onOpen */
  constructor(onOpen) {
    this.#onOpen = onOpen;
  }

  /** @param {WorstPayload} worst @param {Colors} colors */
  show({ busy, task, headline, caveat, progress, picture, address, line, about, words }, colors) {
    setColors(this.node, colors);
    setText(this.#task, task);
    setText(this.#headline, headline);
    setText(this.#caveat, caveat);
    setText(this.#progress, progress);
    setText(this.#open, words.open);
    this.#address = address;
    this.#open.hidden = !address;
    // The last picture stays, dimmed, until the next is drawn.
    if (picture && picture !== this.#picture.src) this.#picture.src = picture;
    this.node.classList.toggle("opening", !picture);
    Object.assign(this.#picture, { alt: words.picture, hidden: !this.#picture.src || !address });
    // Most gains come in the first tries, so the axis is logarithmic.
    const [x, last] = [line.x.map(Math.log), line.x.length - 1];
    const lines = new Lines([{ x, y: line.y }], x[last] ?? 0, ["1", words.tries], words.line);
    if (last >= 0) lines.moveDot(0, x[last], line.y[last]);
    this.#line.replaceChildren(element("p", {}, words.line), lines.node);
    this.#about.replaceChildren(...about.map((text) => element("p", {}, text)));
    this.node.dataset.busy = String(busy);
  }
}
