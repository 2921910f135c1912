/** Fetches the numbers of long runs, each once. bfslab/payload/sent_scenes.py leaves them out of the payload. */

import { unpackRun } from "../core/packing.js";

const RUNS = "../../../../runs/"; // from this module's own address, which has the server's prefix
const AGAIN = { first: 500, longest: 3000 }; // milliseconds
const QUIET = 300; // milliseconds; a download that ends this soon is not spoken of

const keyOf = (/** @type {Scene} */ { id, bulk }) => `${id} ${bulk}`;

class Download {
  received = 0;
  size = 0;
  started = performance.now();
  ending = new AbortController();
  /** @type {(failed: boolean) => void} */ report = () => {};

  /** @param {Scene} scene */
  constructor(scene) {
    this.run = this.#fetched(scene).then((bulk) => unpackRun(scene, bulk));
  }

  /** Tries until it is given up: the connection may drop, and a server may have to make the run again. @param {Scene} scene */
  async #fetched({ bulk }) {
    const { signal } = this.ending;
    for (let pause = AGAIN.first; ; pause = Math.min(2 * pause, AGAIN.longest)) {
      try {
        return await this.#read(await fetch(new URL(RUNS + bulk, import.meta.url), { signal }));
      } catch {
        signal.throwIfAborted();
        this.report(true);
        await new Promise((go) => setTimeout(go, pause));
      }
    }
  }

  /** @param {Response} response */
  async #read(response) {
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    [this.received, this.size] = [0, Number(response.headers.get("Content-Length"))];
    const counter = new TransformStream({
      transform: (chunk, onward) => {
        this.received += chunk.length;
        this.report(false);
        onward.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  }
}

export class Downloads {
  /** A newer payload with the same run joins its download. @type {Map<string, Download>} */
  #active = new Map();
  #calls = 0;

  /**
   * A payload's runs, or null if it has none or a newer payload has come.
   * @param {Payload} payload @param {import("../player.js").Player} player @param {() => void} askAgain for a payload
   */
  async replaysOf(payload, player, askAgain) {
    const call = ++this.#calls;
    this.#keepOnly(payload.runs ?? []);
    if (!payload.runs) return null;
    /** @param {Scene} scene */
    const unpack = async (scene) => {
      if (!scene.bulk) return unpackRun(scene);
      const download = this.#active.get(keyOf(scene)) ?? new Download(scene);
      this.#active.set(keyOf(scene), download);
      download.report = (failed) => {
        if (failed) askAgain();
        this.#tell(download, player);
      };
      return { ...(await download.run), scene };
    };
    const replays = await player.replaysOf(payload.runs, unpack).catch((error) => {
      if (call === this.#calls) throw error;
      return null;
    });
    if (call !== this.#calls) return null;
    this.#keepOnly([]);
    player.progress.show(payload);
    return replays;
  }

  /** @param {Download} download @param {import("../player.js").Player} player */
  #tell({ started }, player) {
    if (performance.now() - started < QUIET) return;
    const all = [...this.#active.values()];
    const [received, size] = all.reduce(([got, of], one) => [got + one.received, of + one.size], [0, 0]);
    player.progress.say("progress.loading", { percent: size && Math.floor((100 * received) / size) });
  }

  /** @param {Scene[]} scenes */
  #keepOnly(scenes) {
    for (const [key, download] of this.#active) {
      if (scenes.some((scene) => keyOf(scene) === key)) continue;
      download.ending.abort();
      this.#active.delete(key);
    }
  }

  close() {
    this.#calls++;
    this.#keepOnly([]);
  }
}
