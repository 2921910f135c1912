/** The browser's own Python, which answers what a server would. It runs no student's code. */

import { filesOf, Sandbox } from "./sandbox.js";

const MOST_TRIES = 2;

/** Sends "change" when `state` has changed. */
export class LabPython extends EventTarget {
  /** @type {"off" | "starting" | "ready" | "working"} */ state = "off";
  failure = "";
  /** In a row. The page asks again and again, and would start Python for ever. */
  #failures = 0;
  /** @type {Promise<Sandbox> | null} */ #ready = null;
  /** @type {Promise<unknown>} */ #last = Promise.resolve();

  /** @param {Runtime} runtime */
  constructor(runtime) {
    super();
    this.runtime = runtime;
  }

  /** After a failure, the next call tries again. @param {boolean} isAsked by a person, and so however often it has failed */
  start(isAsked = false) {
    if (this.#failures >= MOST_TRIES && !isAsked && !this.#ready) return Promise.reject(new Error(this.failure));
    return (this.#ready ??= this.#started());
  }

  async #started() {
    const sandbox = new Sandbox();
    this.#report("starting");
    try {
      // Python starts while the libraries are still on their way.
      const libraries = filesOf(this.runtime, ["drawing.zip", "numpy.zip"]);
      libraries.catch(() => {}); // it is awaited below
      const [files] = await Promise.all([filesOf(this.runtime, Object.keys(this.runtime.sizes)), sandbox.open()]);
      const [, more] = await Promise.all([sandbox.ask({ files }), libraries]);
      await sandbox.ask({ files: more, module: "bfslab.in_browser.answers" });
    } catch (error) {
      throw this.#fail(sandbox, error);
    }
    this.#report("ready");
    return sandbox;
  }

  /** Questions are answered in order. @param {object} question @returns {Promise<any>} */
  ask(question) {
    const answer = this.#last.then(() => this.#answer(JSON.stringify(question)));
    this.#last = answer.catch(() => {});
    return answer;
  }

  /** @param {string} question */
  async #answer(question) {
    const sandbox = await this.start();
    const put = async (/** @type {WorkerRequest} */ request) => JSON.parse((await sandbox.ask(request)).answer ?? "");
    this.#report("working");
    try {
      let answer = await put({ question });
      if (answer.lacks) answer = await put({ files: await filesOf(this.runtime, ["more.zip"]), question });
      if (answer.lacks) throw new Error(`No module named ${answer.lacks}`);
      this.#failures = 0;
      this.#report("ready");
      return answer;
    } catch (error) {
      throw this.#fail(sandbox, error);
    }
  }

  /** The next Python has a new session, to which the page gives its board as it does after a server's restart. @param {Sandbox} sandbox @param {unknown} error */
  #fail(sandbox, error) {
    sandbox.end();
    this.#ready = null;
    this.#failures++;
    this.#report("off", /** @type {Error} */ (error).message);
    return error;
  }

  /** @param {LabPython["state"]} state */
  #report(state, failure = "") {
    [this.state, this.failure] = [state, failure];
    this.dispatchEvent(new Event("change"));
  }
}
