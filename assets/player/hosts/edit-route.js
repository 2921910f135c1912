/** Gets the run of an edited board from bfslab/server/edit_route.py. */

const ADDRESS = "../../../../edits"; // from this module's own address, which has the server's prefix
const AGAIN = { first: 500, longest: 3000 }; // milliseconds
const SILENCE = 3000; // milliseconds; a connection may be dead without knowing

/** @typedef {{setup: SentSetup, show: (run: Partial<PagePayload>) => void, refused: () => void}} Question */

/** One request at a time: of the edits that are made while it is out, only the last is sent. */
export class EditRoute {
  /** The static site answers here, with the same function. @type {((setup: SentSetup) => Promise<Partial<PagePayload> | null>) | null} */
  static here = null;
  /** Until all of its run has come. @type {Question | null} */
  wanted = null;
  /** @type {AbortController | null} */ #request = null;
  #silence = SILENCE;

  /** Tries until it is answered, stopped, or given a newer question. @param {Question} question */
  async ask(question) {
    this.wanted = question;
    if (this.#request) return;
    for (let pause = AGAIN.first; this.wanted;) {
      try {
        await this.#put(this.wanted, (this.#request = new AbortController()));
        [pause, this.#silence] = [AGAIN.first, SILENCE];
      } catch {
        if (this.wanted) await new Promise((go) => setTimeout(go, pause));
        pause = Math.min(2 * pause, AGAIN.longest);
      }
    }
    this.#request = null;
  }

  stop() {
    this.wanted = null;
    this.#request?.abort();
  }

  /** Throws if the connection fails. @param {Question} question @param {AbortController} request */
  async #put(question, request) {
    if (EditRoute.here) {
      const run = await EditRoute.here(question.setup);
      if (run && !request.signal.aborted) question.show(run);
      return this.#finish(question, run);
    }
    const giveUp = () => {
      this.#silence *= 2; // or a slow network would never get a large board through
      request.abort();
    };
    let timer = setTimeout(giveUp, this.#silence);
    try {
      const options = { method: "POST", body: JSON.stringify(question.setup), signal: request.signal };
      const response = await fetch(new URL(ADDRESS, import.meta.url), options);
      if (response.status > 500 || !response.body) throw new Error("A proxy cannot reach the server.");
      let run = null;
      for await (const line of response.ok ? linesOf(response.body) : []) {
        clearTimeout(timer);
        timer = setTimeout(giveUp, this.#silence);
        question.show((run = JSON.parse(line)));
        if (run.busy && question !== this.wanted) return request.abort();
      }
      this.#finish(question, run);
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {Question} question @param {Partial<PagePayload> | null} run the last that came */
  #finish(question, run) {
    if (!run) question.refused();
    if (!run?.busy && question === this.wanted) this.wanted = null;
  }
}

/** @param {ReadableStream<BufferSource>} body */
async function* linesOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", part; !(part = await reader.read()).done;) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}
