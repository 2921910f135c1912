/** My code as a Streamlit component. The choice of exercise goes to the server, and so does a run, for the player. */

import { setParameters } from "../player/hosts/address.js";
import { Desk } from "./desk.js";
import { loadEditorLibrary } from "./editor.js";
import { Python } from "./python.js";

/** @typedef {{data: MyCodeData, parentElement: HTMLElement, setStateValue: (name: string, value: unknown) => void}} Component */

const RESEND = 3000; // a message is lost while the connection is down

/** These outlast a visit, so that coming back costs nothing. @type {{python: Python, library: Promise<unknown>} | null} */
let runtime = null;
/** @type {WeakMap<HTMLElement, Host>} */ const hosts = new WeakMap();

/** @param {MyCodeData} data */
function runtimeFor({ folder: path, files }) {
  // Streamlit's own script shows where the app is, whatever prefix or proxy stands before it.
  const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[src*='static/js/']"));
  const folder = new URL(`../../${path}/`, script.src).href;
  return (runtime ??= { python: new Python(folder, files), library: loadEditorLibrary(folder) });
}

class Host {
  /** @type {Desk | null} */ #desk = null;
  #ending = new AbortController();
  /** @type {{token: string, run: object | null}} */ #offer = { token: "", run: null };
  #told = "";
  #timer = 0;
  /** Whether to bring the player into view when it gets the offered run. */
  #mayScroll = false;

  /** @param {Component} component */
  constructor(component) {
    this.component = component;
    const { python, library } = runtimeFor(component.data);
    library.then(
      (loaded) => this.#ending.signal.aborted || this.#open(new Desk(this.component.data, loaded, python)),
      () => Object.assign(component.parentElement, { role: "alert", textContent: component.data.words.no_editor }),
    );
  }

  /** @param {Desk} desk */
  #open(desk) {
    const { signal } = this.#ending;
    this.#desk = desk;
    this.component.parentElement.append(desk.node);
    desk.listen(signal);
    desk.addEventListener("choose", () => this.#tell());
    desk.addEventListener("press", () => (this.#mayScroll = true));
    const offer = () => {
      this.#offer = { token: Math.random().toString(36).slice(2), run: desk.result.judgment?.run ?? null };
      this.#tell();
    };
    desk.addEventListener("found", offer);
    if (desk.result.judgment) offer();
    // The page never moves under someone who has gone on to something else.
    for (const kind of ["pointerdown", "input", "wheel"])
      window.addEventListener(kind, () => (this.#mayScroll = false), { capture: true, passive: true, signal });
    this.take(this.component);
  }

  /** @param {Component} component */
  take(component) {
    this.component = component;
    const [{ data }, desk] = [component, this.#desk];
    if (!desk) return;
    desk.take(data);
    setParameters("my-code", { exercise: desk.data.exercise.name });
    this.#tell();
    if (data.heard === this.#offer.token && this.#offer.run) this.#showPlayer(desk);
  }

  /** With nothing to draw, a crash or a stop is better seen in the editor. @param {Desk} desk */
  #showPlayer(desk) {
    const { verdict, hasPicture } = desk.result.judgment ?? {};
    if (!this.#mayScroll || !(hasPicture || verdict === "wrong-answer" || verdict === "pass")) return;
    if (!document.querySelector("[data-testid=player]"))
      return void requestAnimationFrame(() => this.#showPlayer(desk));
    this.#mayScroll = false;
    desk.result.showPlayer();
  }

  /** Streamlit sends a state again with every click, so a run leaves it as soon as the server has it. */
  #tell(again = false) {
    const [{ data, setStateValue }, desk, { token, run }] = [this.component, this.#desk, this.#offer];
    if (!desk) return;
    const isHeard = data.heard === token;
    const gist = String([data.session, desk.chosen, token, isHeard]);
    const isAgreed = isHeard && desk.chosen === data.exercise.name;
    if (gist !== this.#told ? this.#told || !isAgreed : again) {
      const sent = isHeard ? undefined : run ? JSON.stringify(run) : "";
      setStateValue("desk", { exercise: desk.chosen, token, run: sent, ...(again && { time: Date.now() }) });
    }
    this.#told = gist;
    clearTimeout(this.#timer);
    if (!isAgreed) this.#timer = window.setTimeout(() => this.#tell(true), RESEND);
  }

  end() {
    this.#ending.abort();
    this.#mayScroll = false;
    this.#desk?.stop();
    clearTimeout(this.#timer);
  }
}

/** @param {Component} component */
export default function mount(component) {
  const { parentElement } = component;
  const host = hosts.get(parentElement) ?? new Host(component);
  hosts.set(parentElement, host);
  host.take(component);
  return () => {
    host.end();
    hosts.delete(parentElement);
  };
}
