/** All of My code: the desk, and under it the player for the desk's run. Neither sends anything anywhere. */

import { element, setText } from "../player/core/dom.js";
import { Desk } from "./desk.js";
import { folderOf } from "../browser/sandbox.js";
import { loadEditorLibrary } from "./editor.js";
import { Python } from "./python.js";
import { saveFile } from "../player/core/saving.js";
import { Stage } from "../browser/stage.js";

/** These outlast a visit, so that coming back costs nothing. @type {{python: Python, library: Promise<unknown>} | null} */
let lasting = null;

/** Sends "choose" when the desk wants the data of another exercise. */
export class Workbench extends EventTarget {
  node = element("div");
  /** @type {Desk | null} */ desk = null;
  #notices = element("div", { class: "bfs-run-notices" });
  #status = element("p", { class: "bfs-run-status", role: "status" });
  #ending = new AbortController();
  /** @type {{token: string, exercise: string, run: object} | null} */ #run = null;
  /** @type {Stage<ProgramReply>} */ #stage;
  #handed = "";
  #drawn = "";
  /** Whether to bring the player into view when it gets the run. */
  #mayScroll = false;

  /** @param {MyCodeData} data @param {import("../browser/lab-python.js").LabPython} drawer */
  constructor(data, drawer) {
    super();
    this.data = data;
    this.drawer = drawer;
    this.#stage = new Stage(
      (question) => this.#ask(question),
      (reply) => this.#draw(reply),
    );
    lasting ??= { python: new Python(data.runtime), library: loadEditorLibrary(folderOf(data.runtime)) };
    const { python, library } = lasting;
    library.then(
      (loaded) => this.#ending.signal.aborted || this.#open(new Desk(this.data, loaded, python)),
      () => Object.assign(this.node, { role: "alert", textContent: data.words.loading_failed }),
    );
  }

  /** @param {Desk} desk */
  #open(desk) {
    const { signal } = this.#ending;
    this.desk = desk;
    this.node.append(desk.node, this.#notices, this.#stage.node, this.#status);
    desk.listen(signal);
    desk.addEventListener("choose", () => this.dispatchEvent(new Event("choose")));
    desk.addEventListener("press", () => {
      this.#mayScroll = true;
      this.drawer.start(true).catch(() => {}); // while the code is being judged
    });
    desk.addEventListener("found", () => this.#take(desk));
    this.drawer.addEventListener("change", () => this.#drawStatus(), { signal });
    // The page never moves under someone who has gone on to something else.
    for (const kind of ["pointerdown", "input", "wheel"])
      window.addEventListener(kind, () => (this.#mayScroll = false), { capture: true, passive: true, signal });
    desk.take(this.data);
    this.#take(desk);
  }

  /** @param {MyCodeData} data */
  take(data) {
    this.data = data;
    this.desk?.take(data);
    if (this.#stage.reply?.payload?.language === data.language)
      this.#stage.show(this.#stage.reply); // for the theme
    else if (this.#run) this.#stage.use({});
  }

  /** @param {Desk} desk */
  async #take(desk) {
    const { run, verdict, hasPicture } = desk.result.judgment ?? {};
    const token = Math.random().toString(36).slice(2);
    this.#run = run ? { token, exercise: desk.data.exercise.name, run } : null;
    this.#drawStatus();
    if (!run) return this.#stage.show({ payload: null });
    await this.#stage.send({});
    // With nothing to draw, a crash or a stop is better seen in the editor.
    if (this.#run?.token !== token || !(hasPicture || verdict === "wrong-answer" || verdict === "pass")) return;
    if (this.#mayScroll) desk.result.showPlayer();
    this.#mayScroll = false;
  }

  /** A reply about a run that has gone is not shown. @param {object} question @returns {Promise<ProgramReply>} */
  async #ask(question) {
    const run = this.#run;
    const reply =
      run && (await this.drawer.ask({ ...question, ...run, page: "my-code", language: this.data.language }));
    if (reply?.saved) saveFile(reply.saved[1], reply.saved[0], "text/html");
    return this.#run ? (reply ?? this.#stage.reply) : { payload: null };
  }

  /** @param {ProgramReply} reply */
  #draw({ errors = [], board, cases }) {
    if (board && board.edit !== this.#handed) this.desk?.takeBoard(board.text);
    this.#handed = board?.edit ?? "";
    this.#drawStatus();
    if (this.#drawn === (this.#drawn = JSON.stringify([errors, cases]))) return;
    this.#notices.replaceChildren(...errors.map((text) => element("p", { role: "alert" }, text)));
    if (!cases) return;
    const options = cases.titles.map((title) => element("option", {}, title));
    const choice = element("select", { "aria-label": cases.label, "data-testid": "case" }, ...options);
    choice.selectedIndex = cases.chosen;
    choice.addEventListener("change", () => (choice.blur(), this.desk?.follow(cases.input, choice.selectedIndex)));
    this.#notices.prepend(choice);
  }

  #drawStatus() {
    const [{ state, failure }, words] = [this.drawer, this.desk?.words];
    const isAwaited = state === "starting" || !this.#stage.reply?.payload;
    const text = failure ? words?.say("undrawn", { cause: failure }) : isAwaited && words?.say("drawing");
    setText(this.#status, (this.#run && text) || "");
  }

  end() {
    this.#ending.abort();
    this.#mayScroll = false;
    this.desk?.stop();
    this.#stage.close();
    this.node.remove();
  }
}
