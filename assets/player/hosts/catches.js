/** Inputs against mistakes as a Streamlit component. The browser owns the visitor's inputs, one list for all tabs. */

import { leave, setQuery } from "./address.js";
import { CatchesView } from "../catches/view.js";
import { Poll } from "./poll.js";
import { Stored } from "../core/storage.js";
import { hosting, themeOf } from "./component.js";

const POLL = { first: 300, longest: 1500 };

/** @typedef {import("./streamlit.js").Page} Page */

/** By task, the lists that the browser would not store. @type {Map<string, OwnInput[]>} */ const unstored = new Map();

/** @param {OwnInput[]} inputs */
const gistOf = (inputs) => JSON.stringify(inputs.map(({ text, isSample }) => [text, isSample]));

/** @param {string} task @returns {Stored<OwnInput[]>} */
function storedFor(task) {
  /** @param {OwnInput[]} inputs */
  const isSound = (inputs) => inputs.every(({ text, isSample }) => typeof text === "string" && !!isSample === isSample);
  return new Stored(`inputs ${task}`, 1, isSound, { shared: true });
}

class Host {
  #view = new CatchesView({
    open: (address) => leave("edge-cases", address),
    remove: (input) => this.#change((inputs) => inputs.filter((other) => gistOf([other]) !== gistOf([input]))),
    restore: (input) => this.#add([input]),
  });
  #poll = new Poll(() => this.component.setTriggerValue("poll", true), POLL.longest);
  #watching = new AbortController();
  /** @type {CatchesPayload | null} */ #payload = null;
  #told = "";

  /** @param {Page} component */
  constructor(component) {
    this.component = component;
    component.parentElement.append(this.#view.node);
  }

  /** @param {Page} component @param {CatchesPayload} payload */
  take(component, payload) {
    [this.component, this.#payload] = [component, payload];
    this.#watching.abort();
    this.#watching = new AbortController();
    storedFor(payload.task).watch(() => this.#tell(), this.#watching.signal);
    this.#view.show(payload, payload.colors[themeOf(component.parentElement)]);
    if (payload.adding.length) this.#add(payload.adding);
    else this.#tell();
    setQuery("edge-cases", payload.query);
  }

  get #inputs() {
    const task = this.#payload?.task ?? "";
    return unstored.get(task) ?? storedFor(task).read() ?? [];
  }

  /** @param {OwnInput[]} added */
  #add(added) {
    this.#change((old) => [...old, ...added.filter((one) => !old.some((other) => gistOf([other]) === gistOf([one])))]);
  }

  /** @param {(inputs: OwnInput[]) => OwnInput[]} change */
  #change(change) {
    const [task, inputs] = [this.#payload?.task ?? "", change(this.#inputs)];
    if (storedFor(task).write(inputs)) unstored.delete(task);
    else unstored.set(task, inputs);
    this.#tell();
  }

  /** Each poll carries what was last told, so that gets there even if its own message is lost. */
  #tell() {
    if (!this.#payload) return;
    const [{ task, session, held, busy }, entries] = [this.#payload, this.#inputs];
    const [isBehind, gist] = [gistOf(held) !== gistOf(entries), `${session} ${task} ${gistOf(entries)}`];
    if (isBehind && gist !== this.#told) this.component.setStateValue("held", { task, entries });
    if (isBehind) this.#told = gist;
    if (busy || isBehind) this.#poll.start(isBehind ? POLL.longest : POLL.first);
    else this.#poll.stop();
    this.#view.node.dataset.busy = String(busy || isBehind);
  }

  destroy() {
    this.#poll.stop();
    this.#watching.abort();
    this.#view.destroy();
  }
}

export const { update, unmount } = hosting(Host);
