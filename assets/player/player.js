/** The player: it puts the parts together, and draws them for the timeline's position. */

import { Aside } from "./aside.js";
import { element } from "./dom.js";
import { listenToKeys } from "./keys.js";
import { unpackRun } from "./packing.js";
import { Pane } from "./pane.js";
import { NONE, Replay } from "./replay.js";
import { Timeline } from "./timeline.js";
import { Tools } from "./tools.js";
import { Transport } from "./transport.js";
import { Words } from "./words.js";

export class Player extends EventTarget {
  node = element("div", { class: "bfs-player", "data-testid": "player" });
  timeline = new Timeline();
  /** @type {Pane[]} */ panes = [];
  /** @type {Show | null} */ show = null;
  /** @type {import("./board.js").Viewing} */
  viewing = { picture: "", parents: false, panning: false, colors: {}, editor: null };
  presenting = false;
  /** The token of the last opening that was obeyed. */
  opened = "";
  /** @type {{tools: Tools, aside: Aside, transport: Transport} | null} */ #parts = null;
  #notice = element("p", { class: "notice", role: "status" });
  #structure = "";
  /** @type {"light" | "dark"} */ #theme = "light";
  #layouts = 0;
  #request = 0;
  #ending = new AbortController();
  #sizes = new ResizeObserver(() => this.#layOut());

  /** Sends "draw" after each picture. @param {boolean} keyed whether it takes the page's keys */
  constructor(keyed) {
    super();
    const { signal } = this.#ending;
    this.node.append(this.#notice);
    this.timeline.addEventListener("move", () => this.draw());
    if (keyed) listenToKeys(this, signal);
    const leftFullScreen = () => !document.fullscreenElement && this.presenting && this.present(false);
    document.addEventListener("fullscreenchange", leftFullScreen, { signal });
  }

  /** A show's runs, unpacked unless they are on screen already. @param {Scene[]} scenes */
  replaysOf(scenes) {
    const known = this.panes.map(({ replay }) => replay);
    const replayOf = async (/** @type {Scene} */ scene, /** @type {number} */ index) =>
      known[index]?.scene.id === scene.id ? known[index] : new Replay(await unpackRun(scene));
    return Promise.all(scenes.map(replayOf));
  }

  /** @param {Show} show @param {Replay[]} replays */
  load(show, replays) {
    const { timeline } = this;
    const wasAtEnd = this.show !== null && timeline.atEnd;
    const unchanged = this.show !== null && outline(this.show) === outline(show);
    this.show = show;
    if (!unchanged || this.#notice.role !== "alert") this.tell(show.beyond ? show.words.beyond : "");
    if (!unchanged) {
      const { aside, transport } = this.#build(show, replays);
      timeline.load(
        replays.map(({ run }) => run),
        show.mistake?.difference?.steps ?? [],
      );
      if (wasAtEnd) timeline.position = timeline.total;
      this.panes.forEach((pane, index) => pane.load(show, replays[index], index));
      aside.load(show, replays);
      transport.load(replays[0].scene.units);
    }
    if (show.opening.token !== this.opened) {
      this.opened = show.opening.token;
      const named = {
        end: timeline.total,
        difference: timeline.meeting || timeline.total,
        restart: wasAtEnd ? timeline.total : 0,
      };
      const { step, asked } = show.opening;
      if (asked && Number(step) > timeline.total) {
        this.tell(new Words(show.words).say("no_such_step", { step, steps: timeline.total }), "error");
      }
      Object.assign(timeline, {
        playing: false,
        position: Math.min(typeof step === "number" ? step : named[step], timeline.total),
      });
    }
    this.#layOut();
  }

  /** Parts are made anew only when they must be, so that an edit keeps the focus and the zoom. @param {Show} show @param {Replay[]} replays */
  #build(show, replays) {
    const structure = String([show.problem, show.language, replays.length]);
    if (this.#parts && structure === this.#structure) return this.#parts;
    this.#structure = structure;
    this.#dropParts();
    const [words, redraw] = [new Words(show.words), () => this.drawSoon()];
    this.panes = replays.map((replay) => new Pane(show, replay, words, this.viewing, redraw));
    const boards = this.panes.map(({ board }) => board);
    const parts = {
      tools: new Tools(show, words, this.viewing, boards, redraw),
      aside: new Aside(words, this.timeline),
      transport: new Transport(this.timeline, words, () => this.present(!this.presenting)),
    };
    this.node.lang = show.language;
    this.node.classList.toggle("comparing", replays.length > 1);
    this.node.classList.toggle("demo", Boolean(show.demo));
    this.node.classList.toggle("editable", this.viewing.editor !== null);
    const panes = this.panes.map(({ node }) => node);
    this.node.replaceChildren(parts.tools.node, ...panes, parts.aside.node, this.#notice, parts.transport.node);
    for (const node of [...boards.map((board) => board.node), parts.aside.node]) this.#sizes.observe(node);
    return (this.#parts = parts);
  }

  /** A line about the run as a whole. @param {string} text @param {"" | "working" | "error"} kind */
  tell(text, kind = "") {
    Object.assign(this.#notice, {
      role: kind === "error" ? "alert" : "status",
      className: `notice ${kind}`,
      textContent: text,
    });
  }

  /** @param {"light" | "dark"} theme */
  setTheme(theme) {
    if (theme === this.#theme) return;
    this.#theme = theme;
    this.#layOut();
  }

  /** @param {boolean} on */
  present(on) {
    this.presenting = on;
    this.node.classList.toggle("presenting", on);
    // The whole page goes full screen, so that a player which is made anew doesn't end it.
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    this.#layOut();
  }

  #layOut() {
    if (!this.show) return;
    this.viewing.colors = this.show.palette.colors[this.#theme];
    for (const [name, color] of Object.entries(this.viewing.colors)) this.node.style.setProperty(`--${name}`, color);
    this.node.style.colorScheme = this.#theme;
    this.#layouts++;
    for (const pane of this.panes) pane.measure();
    this.draw();
  }

  drawSoon() {
    this.#request ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    if (!this.#parts || !this.show) return;
    const { timeline } = this;
    const alarm = timeline.position === timeline.meeting ? (this.show.mistake?.difference?.cell ?? NONE) : NONE;
    this.#parts.tools.refresh();
    this.panes.forEach((pane, index) => pane.draw(timeline.stepOf(index), timeline.playing, alarm));
    this.#parts.tools.refresh();
    this.#parts.transport.draw(this.presenting);
    this.#parts.aside.draw(String(this.#layouts));
    const editing = String(Boolean(this.viewing.editor?.ahead));
    Object.assign(this.node.dataset, { step: timeline.position, steps: timeline.total, editing });
    this.dispatchEvent(new Event("draw"));
  }

  #dropParts() {
    this.#sizes.disconnect();
    for (const pane of this.panes) pane.board.destroy();
    this.#parts?.aside.destroy();
    this.#parts = null;
  }

  destroy() {
    this.timeline.playing = false;
    this.#ending.abort();
    this.#dropParts();
    this.node.remove();
  }
}

/** Changes whenever the parts have something new to load. @param {Show} show */
function outline(show) {
  return JSON.stringify([show.runs?.map(({ id }) => id), show.language, show.comparison]);
}
