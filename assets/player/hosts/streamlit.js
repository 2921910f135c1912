/** The player as a Streamlit component: payloads come in; edits and the step go out. */

import { Address } from "./address.js";
import { Ballot } from "../guides/ballot.js";
import { Downloads } from "./downloads.js";
import { Edits } from "./edits.js";
import { hosting, themeOf } from "./component.js";
import { KeptOutlook } from "./kept-outlook.js";
import { Player } from "../player.js";
import { Poll } from "./poll.js";
import { Room } from "./room.js";
import { Votes } from "./votes.js";
import { withRunsKept } from "../core/unfinished.js";
import { Work } from "./work.js";

const POLL = { busy: 300, unheard: 1500, longest: 3000 };
const PYTHON_CONTROLS = "[data-testid=stButton], [data-testid=stCheckbox]";
const DEMO = { speed: 22, rest: 2500 };

/**
 * @typedef {object} Page What a player is shown in.
 * @property {HTMLElement} parentElement
 * @property {(name: string, value: unknown) => void} setStateValue
 * @property {(name: string, value: unknown) => void} setTriggerValue
 * @property {(edit: object) => void} [tell] takes the board. In the app, the page's frame does.
 *
 * @typedef {Page & {data: Uint8Array}} Component
 *
 * @typedef {object} Memory What a page's player keeps while other pages are shown.
 * @property {string} opened
 * @property {number} position
 * @property {Opening | null} awaited
 * @property {Work | null} work
 * @property {Record<string, string> | null} query
 */

/** @type {Map<string, Memory>} */ const memories = new Map();

/** @param {object} detail */
const tellFrame = (detail) => void document.dispatchEvent(new CustomEvent("bfs-edit", { detail }));

class Host {
  /** @type {Player} */ player;
  edits = new Edits(
    (payload) => this.#show(payload),
    () => this.#askUntilAnswered(POLL.unheard),
    (detail) => (this.component.tell ?? tellFrame)(detail),
  );
  #address = new Address();
  #downloads = new Downloads();
  #ending = new AbortController();
  #room;
  /** @type {KeptOutlook | null} */ #outlook = null;
  #session = "";
  #arrivals = 0;
  /** Each question carries the board that was last told too. */
  #poll = new Poll(() => this.component.setTriggerValue("poll", true), POLL.longest);
  #demoRest = 0;
  /** The work's editor, once this page has had to do with it. @type {import("../edit/editor.js").Editor | null} */
  #editor = null;

  /** @param {Page} component @param {PagePayload} payload */
  constructor(component, payload) {
    this.component = component;
    /** @type {Memory} */
    this.memory = memories.get(payload.place) ?? {
      opened: "",
      position: 0,
      awaited: null,
      work: payload.edit && new Work(payload),
      query: null,
    };
    memories.set(payload.place, this.memory);
    const player = new Player(!payload.demo);
    this.player = player;
    player.opened = this.memory.opened;
    Object.assign(player.timeline, { position: this.memory.position, awaited: this.memory.awaited });
    player.progress.addEventListener("retry", () => this.#askAgain());
    component.parentElement.append(player.node);
    const options = { capture: true, signal: this.#ending.signal };
    this.#room = new Room(component.parentElement, player.node, options.signal);
    player.addEventListener("draw", () => (payload.demo ? this.#loop() : this.#remember()));
    if (payload.demo) return;
    // As state, unlike a trigger, a request is still delivered after a dropped connection.
    player.addEventListener("ask", async (event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      await this.edits.tell();
      this.component.setStateValue("request", { ...detail, serial: Math.random(), session: this.#session });
    });
    this.#outlook = new KeptOutlook(payload.place, player);
    document.addEventListener("click", ({ target }) => this.#report(/** @type {Element} */ (target)), options);
    /** @param {Event} event */
    const beforeUse = ({ target }) => {
      const node = /** @type {Element} */ (target);
      // A message that crosses a change of page could take it back. This player's end tells of the board then.
      this.edits.reach(node !== document.body && !player.node.contains(node) && !node.closest("a"));
    };
    for (const kind of ["pointerdown", "keydown"]) document.addEventListener(kind, beforeUse, options);
    for (const kind of ["pagehide", "visibilitychange"]) window.addEventListener(kind, () => this.#keep(), options);
  }

  /** @param {Page} component @param {PagePayload} page */
  take(component, page) {
    const [{ player }, { work }, { edit }] = [this, this.memory, page];
    this.component = component;
    player.setTheme(themeOf(component.parentElement));
    this.#poll.stop();
    // The step on screen is newer than one that a restarted server has read from the address.
    if (player.payload && page.session !== this.#session) player.opened = page.opening.token;
    this.#session = page.session;
    this.edits.page = page;
    if (work && edit && this.#resume(work, page, edit)) return;
    if (work?.editor && edit?.epoch === work.epoch && edit.revision < work.editor.revision) {
      // The page's run is of an older board, but its settings are the newest.
      if (this.#editor) return this.edits.answer();
      this.#use(work, work.editor);
      return work.editor.offer();
    }
    this.edits.settle();
    if (work?.editor) work.editor.hasOtherRules = false;
    if (page.busy) this.#askUntilAnswered(POLL.busy);
    return this.#show(page);
  }

  /** @param {PagePayload} sent */
  async #show(sent) {
    const { player, memory } = this;
    const payload = withRunsKept(sent, player.payload);
    const arrival = ++this.#arrivals;
    const [{ edit }, { work }] = [payload, memory];
    const mustWait = !payload.runs || payload.runs.some(({ bulk }) => bulk);
    const isOtherBoard = edit ? edit.epoch !== work?.epoch : payload.subject !== player.payload?.subject;
    this.#replacing = mustWait && isOtherBoard;
    player.progress.show(payload);
    const replays = await this.#downloads.replaysOf(payload, player, () => this.#askAgain());
    if (!replays || arrival !== this.#arrivals) return;
    const isFirst = player.payload === null;
    this.#replacing = false;
    if (work && edit) this.#use(work, work.follow(payload, edit, replays[0].run.board));
    player.viewing.editor = edit?.locked ? null : this.#editor;
    memory.query = payload.query ?? memory.query;
    this.#room.fill();
    const { token, outlook } = payload.opening;
    const opens = token !== player.opened;
    player.load(payload, replays);
    if (isFirst) this.#outlook?.takeUp();
    if (opens && outlook) player.look(outlook);
    this.#keep();
    if (payload.query?.board === "too-large") player.notify(payload.words.too_large);
    if (isFirst && payload.demo) {
      player.timeline.speed = DEMO.speed;
      if (!matchMedia("(prefers-reduced-motion)").matches) player.timeline.togglePlay();
    }
  }

  /** A board that is being replaced takes no strokes, which would be for the wrong board. @param {boolean} on */
  set #replacing(on) {
    this.player.node.classList.toggle("replacing", on);
    this.player.staleness.replacing = on;
  }

  /** Hands the board to a server that lacks it. True while there is nothing to show. @param {Work} work @param {PagePayload} payload @param {EditState} edit */
  #resume(work, { session, opening }, edit) {
    const { player } = this;
    const isOffered = work.overrules(session, edit, this.#editor !== null);
    if (!work.resuming || !work.editor || edit.epoch !== work.epoch) return false;
    this.#arrivals++;
    if (player.payload || !edit.asked) player.opened = opening.token;
    if (!player.payload) player.timeline.position = work.run.step;
    const isNewPage = !this.#editor;
    this.#use(work, work.editor);
    if (isOffered || isNewPage) work.editor.offer();
    if (edit.revision >= work.editor.revision) return false;
    this.#askUntilAnswered(POLL.unheard);
    return true;
  }

  /** @param {Work} work @param {import("../edit/editor.js").Editor} editor */
  #use(work, editor) {
    if (this.#editor) return;
    this.#editor = editor;
    const [{ player }, { signal }] = [this, this.#ending];
    const send = () => {
      player.node.dataset.editing = "true";
      this.#keep();
      this.edits.send(work.edit(editor));
    };
    editor.addEventListener("touch", () => player.drawSoon(), { signal });
    editor.addEventListener("rewind", () => player.timeline.goTo(0), { signal });
    editor.addEventListener("edit", send, { signal });
  }

  #keep() {
    if (this.#editor) this.memory.work?.keep(this.player.timeline.position);
  }

  /** For a run that has failed, or that the server has forgotten. */
  #askAgain() {
    if (!this.edits.retry()) this.#askUntilAnswered(POLL.busy);
  }

  /** @param {number} pause */
  #askUntilAnswered(pause) {
    if (!this.#ending.signal.aborted) this.#poll.start(pause);
  }

  #remember() {
    const { memory, player } = this;
    const { position, awaited } = player.timeline;
    Object.assign(memory, { opened: player.opened, position, awaited });
    // A step that is still to come stays in the address, where a reload finds it.
    if (memory.query) this.#address.write(memory.query, /** @type {number} */ (awaited ?? position));
  }

  /** Python needs the step only for its own controls, so it travels with their clicks. @param {Element} clicked */
  #report(clicked) {
    if (!this.player.payload || this.player.node.contains(clicked)) return;
    this.#address.flush();
    const detail = { opened: this.player.opened, step: this.player.timeline.position, ...this.player.outlook };
    if (clicked.closest(PYTHON_CONTROLS)) document.dispatchEvent(new CustomEvent("bfs-view", { detail }));
  }

  #loop() {
    const { timeline } = this.player;
    clearTimeout(this.#demoRest);
    if (timeline.atEnd) this.#demoRest = window.setTimeout(() => timeline.togglePlay(), DEMO.rest);
  }

  destroy() {
    this.#arrivals++;
    this.#poll.stop();
    clearTimeout(this.#demoRest);
    this.#editor?.end();
    this.#keep();
    this.#ending.abort();
    this.edits.close();
    this.#downloads.close();
    this.#address.close();
    this.player.destroy();
  }
}

const hosted = hosting(Host);
export const { show, unmount } = hosted;

/** @param {Component} component */
export function update(component) {
  Ballot.votes ??= new Votes(); // here, since the static site calls `show` and has no server
  return hosted.update(component);
}

/** @param {HTMLElement} parent */
export const tellBoard = (parent) => hosted.hosts.get(parent)?.edits.tell();

/** @param {HTMLElement} parent */
export const playerIn = (parent) => hosted.hosts.get(parent)?.player;
