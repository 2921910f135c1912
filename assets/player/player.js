/** The player: it puts the parts together, and draws them for the timeline's position. */

import { Aside } from "./panes/aside.js";
import { element, setColors, setText } from "./core/dom.js";
import { guideFor } from "./guides/guides.js";
import { listHoldings } from "./core/holding.js";
import { listenToKeys } from "./keys.js";
import { unpackRun } from "./core/packing.js";
import { Pane } from "./panes/pane.js";
import { Progress } from "./panes/progress.js";
import { NONE, Replay } from "./core/replay.js";
import { Staleness } from "./edit/staleness.js";
import { tellFinding } from "./panes/finding.js";
import { tellUnjudged } from "./panes/unjudged.js";
import { Timeline } from "./core/timeline.js";
import { Tools } from "./edit/tools.js";
import { Transport } from "./panes/transport.js";
import { Viewing } from "./board/viewing.js";
import { Words } from "./core/words.js";
import { wordsOf } from "./core/unfinished.js";

export class Player extends EventTarget {
  node = element("div", { class: "bfs-player", "data-testid": "player" });
  timeline = new Timeline();
  /** @type {Pane[]} */ panes = [];
  /** @type {Payload | null} */ payload = null;
  viewing = new Viewing((replay, step) => {
    const index = this.panes.findIndex((pane) => pane.replay === replay);
    if (step !== NONE) this.timeline.goTo(this.timeline.positionOf(index, step));
  });
  presenting = false;
  /** What leads the viewer through the run, if anything does. @type {ReturnType<typeof guideFor>} */
  guide = null;
  /** The token of the last opening that was obeyed. */
  opened = "";
  progress = new Progress();
  staleness = new Staleness(() => this.drawSoon());
  #words = new Words({});
  /** @type {{tools: Tools, aside: Aside, transport: Transport} | null} */ #parts = null;
  #notice = element("p", { class: "notice", role: "status" });
  /** The presenter view has no tabs, where this sentence otherwise is. */
  #parting = element("p", { class: "parting" });
  #finding = element("p");
  #structure = "";
  #guided = "";
  /** @type {"light" | "dark"} */ #theme = "light";
  #layouts = 0;
  #updateHoldings = listHoldings(this.node);
  #request = 0;
  #ending = new AbortController();
  #sizes = new ResizeObserver(() => this.#layOut());

  /** Sends "draw" after each picture, and "ask" for what only a server can do. @param {boolean} keyed whether it takes the page's keys */
  constructor(keyed) {
    super();
    const { signal } = this.#ending;
    this.node.append(this.#notice, this.progress.node);
    this.timeline.addEventListener("move", () => this.draw());
    this.node.addEventListener("click", (event) => this.#pick(event));
    if (keyed) listenToKeys(this, signal);
    const leftFullScreen = () => !document.fullscreenElement && this.presenting && this.present(false);
    document.addEventListener("fullscreenchange", leftFullScreen, { signal });
  }

  /** A payload's runs, unpacked unless they are on screen already. @param {Scene[]} scenes @param {(scene: Scene) => Promise<Run>} unpack */
  replaysOf(scenes, unpack = unpackRun) {
    const known = this.panes.map(({ replay }) => replay);
    const replayOf = async (/** @type {Scene} */ scene, /** @type {number} */ index) =>
      known[index]?.scene.id === scene.id ? Object.assign(known[index], { scene }) : new Replay(await unpack(scene));
    return Promise.all(scenes.map(replayOf));
  }

  /** @param {Payload} payload @param {Replay[]} replays */
  load(payload, replays) {
    const { timeline } = this;
    const [wasAtEnd, { awaited }] = [this.payload !== null && timeline.atEnd, timeline];
    const unchanged = this.payload !== null && outline(this.payload) === outline(payload);
    const tab = this.payload?.language === payload.language ? "" : this.#parts?.aside.unusualTab;
    this.payload = payload;
    this.#words.catalogue = wordsOf(payload);
    if (!unchanged || this.#notice.role !== "alert")
      this.notify((payload.program ?? payload.unjudged)?.keys || (payload.beyond && payload.words.beyond) || "");
    if (payload.unjudged) tellUnjudged(this.#finding, payload.unjudged);
    else tellFinding(this.#finding, payload.program);
    if (!unchanged) {
      const { tools, aside, transport } = this.#build(payload, replays);
      if (wasAtEnd) timeline.awaited = "end";
      timeline.load(
        replays.map(({ run }) => run),
        payload.mistake?.difference?.steps ?? [],
        !payload.progress,
      );
      this.panes.forEach((pane, index) => pane.load(payload, replays[index], index));
      tools.load();
      aside.load(payload, replays);
      if (tab) aside.open(tab, false);
      transport.load(replays[0].scene.units);
    }
    const opens = payload.opening.token !== this.opened;
    if (opens) this.#open(payload, wasAtEnd);
    else if (timeline.whole && awaited === payload.opening.step) this.#checkOpening(payload);
    this.#lead(payload, opens);
    this.#layOut();
  }

  /** @param {Payload} payload @param {boolean} wasAtEnd */
  #open(payload, wasAtEnd) {
    const { token, step } = payload.opening;
    this.opened = token;
    this.timeline.playing = false;
    this.timeline.aimAt(step === "restart" && wasAtEnd ? "end" : step);
    if (this.timeline.whole) this.#checkOpening(payload);
  }

  /** @param {Payload} payload */
  #checkOpening({ opening: { step, asked } }) {
    const steps = this.timeline.total;
    if (asked && Number(step) > steps) this.notify(this.#words.say("no_such_step", { step, steps }), "error");
  }

  /**
   * A guide lasts until its run changes or is opened anew: through a change of language, and a restarted server.
   * @param {Payload} payload @param {boolean} opens
   */
  #lead(payload, opens) {
    const { runs, practice, stop } = payload;
    const subject = String([runs?.map(({ id }) => id), practice?.mode, stop?.number]);
    if (subject === this.#guided && !opens) {
      this.guide?.speak(payload);
    } else {
      const hadFocus = this.guide?.node.contains(document.activeElement);
      for (const node of this.node.querySelectorAll(".guide, .ballot")) node.remove();
      this.guide = guideFor(this, payload);
      Object.assign(this.viewing, { guided: Boolean(this.guide && !stop), attempt: null, heat: null });
      Object.assign(this.timeline, { barrier: Infinity, rest: -1 });
      if (this.guide) this.node.prepend(this.guide.node);
      this.guide?.begin();
      if (stop?.tab) this.#parts?.aside.open(stop.tab);
      if (hadFocus) [...(this.guide?.node.querySelectorAll("button") ?? [])].at(stop ? -1 : 1)?.focus();
    }
    this.#guided = subject;
  }

  /** @param {MouseEvent} event */
  #pick(event) {
    const { board } = this.panes[0] ?? {};
    const at = board?.node.contains(/** @type {Node} */ (event.target)) && board.locate(event);
    if (at && this.guide && "pick" in this.guide) this.guide.pick(at.panel.cellAt(at.spot));
  }

  /** How the run is being looked at, in the fields of a lesson's stop. */
  get outlook() {
    const { parents: arrows } = this.viewing;
    const picture = this.#parts?.tools.picture ?? "";
    const unit = this.panes[0].replay.scene.units[this.timeline.unit];
    return { unit, picture, arrows, tab: this.#parts?.aside.unusualTab };
  }

  /** Takes as much of an outlook as these runs have. @param {Partial<Player["outlook"]>} outlook */
  look({ unit = "", picture = "", tab, arrows }) {
    const scenes = this.panes.map(({ replay }) => replay.scene);
    this.timeline.unit = Math.max(0, scenes[0].units.indexOf(unit));
    if (scenes.some(({ pictures }) => pictures.some(({ name }) => name === picture))) this.viewing.picture = picture;
    this.viewing.parents = arrows === true;
    if (tab) this.#parts?.aside.open(tab, false);
    this.#layOut();
  }

  /** What the keys for forward and back do. @param {number} count */
  stepBy(count) {
    (this.guide && "stepBy" in this.guide ? this.guide : this.timeline).stepBy(count);
  }

  /** @param {Record<string, unknown>} detail */
  ask(detail) {
    this.dispatchEvent(new CustomEvent("ask", { detail }));
  }

  /** Parts are made anew only when they must be, so that an edit keeps the focus and the zoom. @param {Payload} payload @param {Replay[]} replays */
  #build(payload, replays) {
    const structure = String([payload.problem, payload.language, replays.length, payload.practice?.mode]);
    if (this.#parts && structure === this.#structure) return this.#parts;
    this.#structure = structure;
    this.#dropParts();
    const [words, redraw] = [this.#words, () => this.drawSoon()];
    this.panes = replays.map((replay) => new Pane(payload, replay, words, this.viewing, redraw));
    const boards = this.panes.map(({ board }) => board);
    const parts = {
      tools: new Tools(payload, words, this.viewing, boards, redraw),
      aside: new Aside(words, this.timeline, this.viewing, redraw, (detail) => this.ask(detail)),
      transport: new Transport(this.timeline, words, () => this.present(!this.presenting)),
    };
    this.node.lang = payload.language;
    this.node.classList.toggle("comparing", replays.length > 1);
    this.node.classList.toggle("demo", Boolean(payload.demo));
    this.node.classList.toggle("editable", this.viewing.editor !== null);
    const panes = this.panes.map(({ node }) => node);
    for (const child of [...this.node.children]) if (child !== this.guide?.node) child.remove();
    this.node.append(this.#finding, parts.tools.node, ...panes, parts.aside.node);
    this.node.append(this.#notice, this.#parting, parts.transport.node, this.progress.node);
    for (const node of [...boards.map((board) => board.node), parts.aside.node]) this.#sizes.observe(node);
    return (this.#parts = parts);
  }

  /** A line about the run as a whole. @param {string} text @param {"" | "error"} kind */
  notify(text, kind = "") {
    const role = kind === "error" ? "alert" : "status";
    Object.assign(this.#notice, { role, className: `notice ${kind}`, textContent: text });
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
    // A page that is being left reports its sizes once more, and by then it has none.
    if (!this.payload || !this.node.isConnected) return;
    this.viewing.colors = this.payload.palette.colors[this.#theme];
    setColors(this.node, this.viewing.colors);
    this.node.style.colorScheme = this.#theme;
    this.#updateHoldings();
    this.#measure();
    this.#updateHoldings(); // a guide takes its classes as it is drawn
    // New text may have moved the boards back to the size that the observer last saw, and then it says nothing.
    if (this.panes.some(({ board }) => board.resized)) this.#measure();
  }

  #measure() {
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
    if (!this.#parts || !this.payload) return;
    const { timeline } = this;
    const stale = this.staleness.of(this.panes[0].replay.run.board, this.viewing.editor);
    this.node.classList.toggle("stale", stale);
    const difference = timeline.position === timeline.meeting && !stale ? this.payload.mistake?.difference : null;
    const alarm = difference?.cell ?? this.guide?.marked ?? NONE;
    setText(this.#parting, difference?.text ?? "");
    this.#parting.classList.toggle("parted", Boolean(difference?.text));
    const concealed = this.guide?.concealing ?? false;
    this.node.classList.toggle("concealed", concealed);
    this.guide?.draw();
    const hasEnded = this.panes.some(({ replay }, index) => timeline.stepOf(index) === replay.scene.steps);
    this.viewing.finale ||= !hasEnded && !this.payload.stop?.picture;
    this.panes.forEach((pane, index) =>
      pane.draw(timeline.stepOf(index), { playing: timeline.playing, alarm, concealed, stale }),
    );
    this.panes[0].drawLegend(this.panes.map(({ board }) => board.picture));
    this.#parts.tools.refresh();
    this.#parts.transport.draw(this.presenting);
    this.#parts.aside.draw(String(this.#layouts));
    // An edit lasts until all of its run is here, and only then is the number of steps known.
    const editing = String(Boolean(this.viewing.editor?.ahead) || !timeline.whole);
    Object.assign(this.node.dataset, { step: timeline.position, steps: timeline.total, editing });
    if (!timeline.whole) delete this.node.dataset.steps;
    this.dispatchEvent(new Event("draw"));
  }

  #dropParts() {
    this.#sizes.disconnect();
    for (const pane of this.panes) pane.destroy();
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

/** Changes whenever the parts have something new to load. @param {Payload} payload */
function outline(payload) {
  const { runs, language, comparison, progress, practice } = payload;
  return JSON.stringify([runs?.map(({ id }) => id), language, comparison, !progress, practice?.mode]);
}
