/**
 * Starts Python where it can reach nothing: in a worker inside a sandboxed frame. The frame has no origin, and so no
 * storage. Its policy, which the worker inherits, allows no request. None of this needs a header from the host.
 */

import { element } from "../player/core/dom.js";

const ROOT = new URL("../../../", import.meta.url); // of the app or the site, whatever prefix stands before it
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
  let worker;
  onmessage = ({ data, ports }) => {
    if (worker) return worker.terminate(), parent.postMessage("ended", "*");
    worker = new Worker("data:text/javascript," + encodeURIComponent(data), { type: "module" });
    worker.onerror = ({ message }) => ports[1].postMessage(message ?? "The worker did not start.");
    worker.postMessage(null, [ports[0]]);
  };
</script>`;

/** Both workers take the same files. @type {Map<string, Promise<ArrayBuffer>>} */
const downloads = new Map();
/** Sends "progress" as bytes come. @type {EventTarget & {bytes: Record<string, number>}} */
export const fetching = Object.assign(new EventTarget(), { bytes: {} });

/** @param {Runtime} runtime */
export const folderOf = ({ folder }) => new URL(`${folder}/`, ROOT).href;

/** @param {string} address @param {string} name */
async function download(address, name) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  fetching.bytes[name] = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      fetching.bytes[name] += chunk.length;
      fetching.dispatchEvent(new Event("progress"));
      next.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @param {string} address @param {string} name */
function downloaded(address, name) {
  const forget = (/** @type {Error} */ error) => (downloads.delete(address), Promise.reject(error));
  if (!downloads.has(address)) downloads.set(address, download(address, name).catch(forget));
  return /** @type {Promise<ArrayBuffer>} */ (downloads.get(address));
}

/** @param {Runtime} runtime @param {string[]} names @returns {Promise<Record<string, ArrayBuffer>>} */
export async function filesOf(runtime, names) {
  const entry = async (/** @type {string} */ name) => [name, await downloaded(folderOf(runtime) + name, name)];
  return Object.fromEntries(await Promise.all(names.map(entry)));
}

/** The share of the common files that has come. @param {Runtime} runtime */
export function fetchedShare({ sizes }) {
  const sum = (/** @type {Record<string, number>} */ of) =>
    Object.keys(sizes).reduce((all, name) => all + (of[name] ?? 0), 0);
  return sum(fetching.bytes) / sum(sizes);
}

export class Sandbox {
  #frame = element("iframe", { sandbox: "allow-scripts", srcdoc: FRAME, hidden: "", title: "Python" });
  #messages = new MessageChannel();
  #errors = new MessageChannel();
  /** Hears what the worker says before it is done. @type {(message: WorkerMessage) => void} */
  hear = () => {};

  async open() {
    const script = new TextDecoder().decode(await downloaded(new URL("worker.js", import.meta.url).href, "worker.js"));
    await new Promise((loaded) => document.body.append(Object.assign(this.#frame, { onload: loaded })));
    this.#frame.contentWindow?.postMessage(script, "*", [this.#messages.port2, this.#errors.port2]);
    return this;
  }

  /** One at a time. @param {WorkerRequest} request @returns {Promise<NonNullable<WorkerMessage["done"]>>} */
  ask(request) {
    return new Promise((resolve, reject) => {
      this.#errors.port1.onmessage = ({ data }) => reject(new Error(data));
      this.#messages.port1.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data }) => {
        if (data.done) resolve(data.done);
        else if (data.broke) reject(new Error(String(data.broke)));
        else this.hear(data);
      };
      this.#messages.port1.postMessage(request);
    });
  }

  /** A busy worker may outlive its frame for a while, so it is ended first. */
  end() {
    const [frame, ended] = [this.#frame, new AbortController()];
    this.#messages.port1.close();
    const remove = (/** @type {MessageEvent} */ { source }) =>
      source === frame.contentWindow && (frame.remove(), ended.abort());
    window.addEventListener("message", remove, { signal: ended.signal });
    frame.contentWindow?.postMessage("end", "*");
  }
}
