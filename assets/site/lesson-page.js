/** The site's lessons: the choice of lesson and stop, and the player at one stop. */

import { button, element } from "../player/core/dom.js";
import { lastReplies, noticesOf, openStage } from "./opening.js";
import { playerIn } from "../player/hosts/streamlit.js";
import { Stage } from "../browser/stage.js";

/** The text of each lesson that is a teacher's own, by name. @type {Promise<Record<string, string>> | undefined} */
let texts;

export class LessonPage {
  #toolbar = element("div", { class: "toolbar" });
  #notices = element("div", { class: "notices" });
  /** @type {Stage<LessonReply>} */ #stage;
  #drawn = "";

  /** @param {Visit} visit */
  constructor(visit) {
    this.visit = visit;
    const lessons = (texts ??= fetch(new URL("../lessons.json", import.meta.url)).then((response) => response.json()));
    this.#stage = new Stage(
      async (question) =>
        visit.python.ask({ ...question, page: "lessons", language: visit.language, lessons: await lessons }),
      (reply) => this.#draw(reply),
    );
    this.node = element("div", {}, this.#toolbar, this.#notices, this.#stage.node);
  }

  /** With no link, the site's first lesson, which is the teacher's if there is one. */
  open() {
    const { link, frame } = this.visit;
    if (!link.lesson && !link.stop && !lastReplies.has("lessons")) link.lesson = frame.lessons[0][0];
    const name = link.lesson ?? "course";
    return openStage(this.#stage, this.visit, frame.lessons.some(([known]) => known === name) ? `lessons-${name}` : "");
  }

  refresh() {
    return this.#stage.send({});
  }

  /** @param {LessonReply} reply */
  #draw(reply) {
    const [{ payload, stops, board }, { frame, go }] = [reply, this.visit];
    const { lesson = "", stop = "" } = payload.query ?? {};
    lastReplies.set("lessons", reply);
    this.#notices.replaceChildren(...noticesOf(reply));
    if (this.#drawn === (this.#drawn = JSON.stringify(payload.query))) return;
    /** @param {string} name @param {string[][]} options @param {string} value @param {(value: string) => object} question */
    const chooser = (name, options, value, question) => {
      const choices = options.map(([key, title]) => element("option", { value: key }, title));
      const node = element("select", { "aria-label": frame.words[`lessons.${name}`] }, ...choices);
      node.value = value;
      node.addEventListener("change", () => (node.blur(), this.#stage.send(question(node.value)))); // for the clicker
      return node;
    };
    const edit = () => {
      const player = playerIn(this.#stage.node);
      const query = new URLSearchParams({ ...board, step: String(player?.timeline.position ?? 0) });
      go(`${payload.problem}.html?${query}`, player?.outlook);
    };
    const numbered = stops.map((title, at) => [String(at + 1), title]);
    this.#toolbar.replaceChildren(
      chooser("lesson", frame.lessons, lesson, (name) => ({ link: { lesson: name } })),
      chooser("stop", numbered, stop, (number) => ({ request: { stop: Number(number) } })),
      board ? button(frame.words["lessons.edit_board"], edit, { class: "last" }) : "",
    );
  }

  close() {
    this.#stage.close();
  }
}
