/** The site's first page: what BFS is, with a search under way. It needs no Python. */

import { element } from "../player/core/dom.js";
import { pageLink } from "./top-bar.js";
import { Stage } from "../browser/stage.js";

export class StartPage {
  #words = element("div");
  /** @type {Stage<StageReply>} */ #stage;

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
    this.#stage = new Stage(
      () => visit.built("index"),
      () => this.#draw(),
    );
    this.node = element("div", { class: "start" }, this.#words, this.#stage.node);
  }

  async open() {
    this.#stage.show(await this.visit.built("index"));
  }

  refresh() {
    return this.#stage.send({});
  }

  #draw() {
    const { language, frame } = this.visit;
    const ways = Object.entries(frame.titles).filter(([page]) => page !== "index" && !frame.folded.includes(page));
    this.#words.replaceChildren(
      element("h1", {}, frame.words["start.title"]),
      ...["start.wave", "start.queue"].map((key) => element("p", {}, frame.words[key])),
      element("p", { class: "ways" }, ...ways.map(([page, title]) => pageLink(page, `${title} →`, { lang: language }))),
      element("p", { class: "small" }, frame.words.about),
    );
  }

  close() {
    this.#stage.close();
  }
}
