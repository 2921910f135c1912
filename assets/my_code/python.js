/** The page's end of the worker: it fetches the runtime, hands out jobs, and replaces a worker that is stuck or worn. */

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

/** @param {string} address @param {(bytes: number) => void} advance */
async function download(address, advance) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const counter = new TransformStream({ transform: (chunk, next) => (advance(chunk.length), next.enqueue(chunk)) });
  const type = response.headers.get("Content-Type") ?? "";
  return new Blob([await new Response(response.body.pipeThrough(counter)).arrayBuffer()], { type });
}

/** Sends "change" when `state` or `progress` has changed. */
export class Python extends EventTarget {
  /** @type {"off" | "fetching" | "starting" | "ready"} */ state = "off";
  progress = { fraction: 0, doing: "" };
  /** @type {Promise<Record<string, Blob>> | null} */ #files = null;
  /** @type {Promise<Worker> | null} */ #ready = null;
  /** @type {Worker | null} */ #worker = null;
  /** @type {((error: Error) => void) | null} */ #abandonJob = null;
  #watchdog = 0;
  #jobs = 0;

  /** @param {string} folder @param {Record<string, number>} sizes of the files to hand to the worker */
  constructor(folder, sizes) {
    super();
    this.folder = folder;
    this.sizes = sizes;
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
      const { judgment, worn } = await this.#ask(worker, { job });
      if (worn) this.#replace();
      return /** @type {Judgment} */ (judgment);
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
    const files = await (this.#files ??= this.#fetched().catch((error) => {
      this.#files = null;
      throw error;
    }));
    this.#report("starting");
    this.#worker = new Worker(`${this.folder}worker.js`, { type: "module" });
    await this.#ask(this.#worker, { files });
    this.#report("ready");
    return this.#worker;
  }

  async #fetched() {
    const total = Object.values(this.sizes).reduce((sum, size) => sum + size);
    let done = 0;
    this.#report("fetching");
    /** @param {string} name */
    const entry = async (name) => [
      name,
      await download(this.folder + name, (bytes) => {
        done += bytes;
        if (this.state === "fetching") this.#report("fetching", done / total);
      }),
    ];
    return Object.fromEntries(await Promise.all(Object.keys(this.sizes).map(entry)));
  }

  /** @param {Worker} worker @param {object} request @returns {Promise<NonNullable<WorkerMessage["done"]>>} */
  #ask(worker, request) {
    /** @type {string | undefined} */ let input;
    return new Promise((resolve, reject) => {
      if ("job" in request) this.#abandonJob = reject;
      /** @param {string} cause */
      const fail = (cause) =>
        reject(input === undefined ? new Error(cause) : new Ended({ verdict: "crash", input, cause }));
      worker.onerror = (event) => (event.preventDefault(), fail(event.message ?? "worker.js"));
      worker.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data: { running, progress, done, broke } }) => {
        if (progress) this.#report("ready", Number(progress.fraction), String(progress.doing));
        else if (done) resolve(done);
        else if (broke) fail(String(broke));
        else {
          clearTimeout(this.#watchdog);
          input = running?.input;
          if (!running) return;
          const giveUp = () => reject(new Ended({ verdict: "time-out", input: running.input, cause: "" }));
          this.#watchdog = window.setTimeout(giveUp, Math.max(running.seconds + WAIT.grace, WAIT.least) * 1000);
        }
      };
      worker.postMessage(request);
    }).finally(() => {
      clearTimeout(this.#watchdog);
      worker.onmessage = this.#abandonJob = null;
    });
  }

  #replace() {
    this.#end();
    this.start().catch(() => {}); // the next job tries again, and tells of it
  }

  #end() {
    this.#worker?.terminate();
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
