/** The Python that runs a student's code: it hands out jobs, and replaces a worker that is stuck or worn. */

import { fetchedShare, fetching, filesOf, Sandbox } from "../browser/sandbox.js";

/** Seconds: for a run that is over its time to stop by itself, and before any run is given up. */
const WAIT = { grace: 2, least: 12 };

/** A run that could be ended only with its worker. */
class Ended extends Error {
  /** @param {Ending} ending */
  constructor(ending) {
    super(ending.verdict);
    this.ending = ending;
  }
}

export class Stopped extends Error {}

/** Sends "change" when `state` or `progress` has changed. */
export class Python extends EventTarget {
  /** @type {"off" | "fetching" | "starting" | "ready"} */ state = "off";
  progress = { fraction: 0, doing: "" };
  /** @type {Promise<Sandbox> | null} */ #ready = null;
  /** @type {Sandbox | null} */ #worker = null;
  /** @type {((error: Error) => void) | null} */ #abandonJob = null;
  #watchdog = 0;
  #jobs = 0;

  /** @param {Runtime} runtime */
  constructor(runtime) {
    super();
    this.runtime = runtime;
    fetching.addEventListener(
      "progress",
      () => this.state === "fetching" && this.#report("fetching", fetchedShare(runtime)),
    );
  }

  /** After a failure, the next call tries again. */
  start() {
    return (this.#ready ??= this.#started().catch((error) => {
      this.#end();
      throw error;
    }));
  }

  /** Rejects with Stopped after `stop`. @param {Job} job @returns {Promise<Judgment>} */
  async answer(job) {
    const serial = ++this.#jobs;
    const worker = await this.start();
    if (serial !== this.#jobs) throw new Stopped();
    this.#report("ready");
    try {
      const { answer, worn } = await this.#ask(worker, job);
      if (worn) this.#replace();
      return JSON.parse(answer ?? "");
    } catch (error) {
      if (!(error instanceof Stopped)) this.#replace();
      // The next worker words what became of this one, and runs nothing.
      if (error instanceof Ended && !job.ended) return this.answer({ ...job, ended: error.ending });
      throw error;
    }
  }

  stop() {
    this.#jobs++;
    if (!this.#abandonJob) return;
    this.#abandonJob(new Stopped());
    this.#replace(); // at once, or a job that follows straight away would go to the old worker
  }

  async #started() {
    this.#report("fetching", fetchedShare(this.runtime));
    const files = await filesOf(this.runtime, Object.keys(this.runtime.sizes));
    this.#report("starting");
    const worker = (this.#worker = await new Sandbox().open());
    await worker.ask({ files, module: "bfslab.my_code.worker.jobs", guarded: true });
    this.#report("ready");
    return worker;
  }

  /** @param {Sandbox} worker @param {Job} job @returns {Promise<NonNullable<WorkerMessage["done"]>>} */
  #ask(worker, job) {
    /** @type {string | undefined} */ let input;
    return new Promise((resolve, reject) => {
      this.#abandonJob = reject;
      worker.hear = ({ running, progress }) => {
        if (progress) return this.#report("ready", Number(progress.fraction), String(progress.doing));
        clearTimeout(this.#watchdog);
        input = running?.input;
        if (!running) return;
        const giveUp = () => reject(new Ended({ verdict: "time-out", input: running.input, cause: "" }));
        this.#watchdog = window.setTimeout(giveUp, Math.max(running.seconds + WAIT.grace, WAIT.least) * 1000);
      };
      const fail = (/** @type {Error} */ error) =>
        reject(input === undefined ? error : new Ended({ verdict: "crash", input, cause: error.message }));
      worker.ask({ question: JSON.stringify(job) }).then(resolve, fail);
    }).finally(() => {
      clearTimeout(this.#watchdog);
      [worker.hear, this.#abandonJob] = [() => {}, null];
    });
  }

  #replace() {
    this.#end();
    this.start().catch(() => {}); // the next job tries again, and tells of it
  }

  #end() {
    this.#worker?.end();
    this.#worker = this.#ready = null;
    this.#report("off");
  }

  /** @param {Python["state"]} state */
  #report(state, fraction = 0, doing = "") {
    this.state = state;
    this.progress = { fraction: Number.isFinite(fraction) ? fraction : 0, doing };
    this.dispatchEvent(new Event("change"));
  }
}
