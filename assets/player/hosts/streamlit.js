/** The player as a Streamlit component: payloads come in; edits and the step go out. */

import { Address } from "./address.js";
import { Downloads } from "./downloads.js";
import { KeptOutlook } from "./kept-outlook.js";
import { payloadIn } from "./payloads.js";
import { Player } from "../player.js";
import { Poll } from "./poll.js";
import { Room } from "./room.js";
import { Shortcut } from "./shortcut.js";
import { withRunsKept } from "../core/unfinished.js";
import { Work } from "./work.js";

const POLL = { busy: 300, unheard: 1500, longest: 3000 };
const PYTHON_CONTROLS = "[data-testid=stButton], [data-testid=stCheckbox]";
const DEMO = { speed: 22, rest: 2500 };

/**
 * @typedef {object} Component
 * @property {Uint8Array} data
 * @property {HTMLElement} parentElement
 * @property {(name: string, value: unknown) => void} setStateValue
 * @property {(name: string, value: unknown) => void} setTriggerValue
 *
 * @typedef {object} Memory What a page's player keeps while other pages are shown.
 * @property {string} opened
 * @property {number} position
 * @property {Opening | null} awaited
 * @property {Work | null} work
 * @property {Record<string, string> | null} query
 */

/** @type {Map<string, Memory>} */ const memories = new Map();
/** @type {WeakMap<HTMLElement, Host>} */ const hosts = new WeakMap();

/** @param {Component} component */
export function update(component) {
  const payload = payloadIn(component.data);
  const host = hosts.get(component.parentElement) ?? new Host(component, payload);
  hosts.set(component.parentElement, host);
  return host.take(component, host.shortcut.newest(payload));
}

/** @param {HTMLElement} parent */
export function unmount(parent) {
  hosts.get(parent)?.destroy();
  hosts.delete(parent);
}

/** Streamlit says which theme is on only through its colors. @param {HTMLElement} node */
export function themeOf(node) {
  const [red, green, blue] = (getComputedStyle(node).color.match(/[\d.]+/g) ?? []).map(Number);
  return red + green + blue > 384 ? "dark" : "light";
}

class Host {
  /** @type {Player} */ player;
  shortcut = new Shortcut(
    (payload) => this.take(this.component, payload),
    // It says whose words need not be sent again.
    (edit) => this.component.setStateValue("edit", { ...edit, holds: this.player.payload?.language }),
  );
  #address = new Address();
  #downloads = new Downloads();
  #ending = new AbortController();
  #room;
  /** @type {KeptOutlook | null} */ #outlook = null;
  #session = "";
  #arrivals = 0;
  /** Each question carries the latest edit too. */
  #poll = new Poll(() => {
    this.shortcut.giveUp();
    this.component.setTriggerValue("poll", true);
  }, POLL.longest);
  #demoRest = 0;
  /** The work's editor, once this page has had to do with it. @type {import("../edit/editor.js").Editor | null} */
  #editor = null;

  /** @param {Component} component @param {PagePayload} payload */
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
    player.progress.addEventListener("retry", () => this.#askUntilAnswered(POLL.busy));
    component.parentElement.append(player.node);
    const options = { capture: true, signal: this.#ending.signal };
    this.#room = new Room(component.parentElement, player.node, options.signal);
    player.addEventListener("draw", () => (payload.demo ? this.#loop() : this.#remember()));
    if (payload.demo) return;
    // As state, unlike a trigger, a request is still delivered after a dropped connection.
    player.addEventListener("ask", (event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      this.shortcut.flush();
      this.component.setStateValue("request", { ...detail, serial: Math.random(), session: this.#session });
    });
    this.#outlook = new KeptOutlook(payload.place, player);
    document.addEventListener("click", ({ target }) => this.#report(/** @type {Element} */ (target)), options);
    /** @param {Event} event */
    const beforeUse = ({ target }) => {
      const node = /** @type {Element} */ (target);
      if (node !== document.body && !player.node.contains(node)) this.shortcut.flush();
    };
    for (const kind of ["pointerdown", "keydown"]) document.addEventListener(kind, beforeUse, options);
    for (const kind of ["pagehide", "visibilitychange"]) window.addEventListener(kind, () => this.#keep(), options);
  }

  /** @param {Component} component @param {PagePayload} sent */
  async take(component, sent) {
    const { player, memory } = this;
    const payload = withRunsKept(sent, player.payload);
    const arrival = ++this.#arrivals;
    this.component = component;
    player.setTheme(themeOf(component.parentElement));
    this.#poll.stop();
    // The step on screen is newer than one that a restarted server has read from the address.
    if (player.payload && payload.session !== this.#session) player.opened = payload.opening.token;
    this.#session = payload.session;
    const [{ edit }, { work }] = [payload, memory];
    // In the address and not in a shared link: Undo is to bring them back after a reload too.
    if (payload.query && edit?.aside) payload.query.aside = edit.aside;
    if (work && edit && this.#resume(work, payload, edit)) return;
    const isOtherEpoch = edit?.epoch !== work?.epoch;
    const unheard = edit && !isOtherEpoch && edit.revision < (work?.editor?.revision ?? 0);
    if (payload.busy || unheard) this.#askUntilAnswered(payload.busy ? POLL.busy : POLL.unheard);
    const mustWait = !payload.runs || payload.runs.some(({ bulk }) => bulk);
    const isOtherBoard = edit ? isOtherEpoch : payload.subject !== player.payload?.subject;
    this.#replacing = mustWait && isOtherBoard;
    player.progress.show(payload);
    const askAgain = () => this.#askUntilAnswered(POLL.busy);
    const replays = await this.#downloads.replaysOf(payload, player, askAgain);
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
    if (isFirst && this.#editor?.ahead) this.#editor.offer();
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
    const send = async () => {
      player.node.dataset.editing = "true";
      this.#keep();
      const edit = await work.edit(editor);
      if (!edit) return;
      this.shortcut.send(edit);
      this.#askUntilAnswered(POLL.unheard);
    };
    editor.addEventListener("touch", () => player.drawSoon(), { signal });
    editor.addEventListener("rewind", () => player.timeline.goTo(0), { signal });
    editor.addEventListener("edit", send, { signal });
  }

  #keep() {
    if (this.#editor) this.memory.work?.keep(this.player.timeline.position);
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
    this.shortcut.close();
    this.#downloads.close();
    this.#address.close();
    this.player.destroy();
  }
}
