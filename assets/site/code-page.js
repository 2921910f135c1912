/** My code on the static site, where each exercise's data is a file. */

import { element } from "../player/core/dom.js";
import { setParameters } from "../player/hosts/address.js";
import { Workbench } from "../my_code/workbench.js";

const styles = new Promise((onload, onerror) => {
  const link = element("link", { rel: "stylesheet", href: new URL("../my_code/desk.css", import.meta.url).href });
  document.head.append(Object.assign(link, { onload, onerror }));
});
let last = "";

export class CodePage {
  node = element("div");
  /** @type {Workbench | null} */ #bench = null;
  #isClosed = false;

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
  }

  async open() {
    const { link, frame, python, built } = this.visit;
    const isKnown = frame.exercises.includes(link.exercise);
    if (link.exercise && !isKnown) this.node.append(element("p", { role: "alert" }, frame.words.no_exercise));
    const [data] = await Promise.all([
      built(`my-code-${isKnown ? link.exercise : last || frame.exercises[0]}`),
      styles,
    ]);
    if (this.#isClosed) return;
    this.#bench = new Workbench(data, python);
    this.#bench.addEventListener("choose", () => this.refresh());
    this.node.append(this.#bench.node);
    setParameters("my-code", { exercise: (last = data.exercise.name) });
  }

  async refresh() {
    const name = this.#bench?.desk?.chosen ?? last;
    const data = await this.visit.built(`my-code-${name}`);
    if (this.#isClosed || name !== (this.#bench?.desk?.chosen ?? last)) return;
    this.#bench?.take(data);
    setParameters("my-code", { exercise: (last = name) });
  }

  close() {
    this.#isClosed = true;
    this.#bench?.end();
  }
}
