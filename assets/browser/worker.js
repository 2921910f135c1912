/**
 * The worker that Python runs in, for a student's code or for our own. It can make no request, so the page hands it
 * the runtime's files. It is one file for the same reason. sandbox.js is the other end.
 */

const MOST = { memory: 512 << 20, output: 1 << 20, errors: 64 << 20, keptErrors: 8192 };
const WORN = 256 << 20; // WebAssembly never gives memory back, so a worker that has grown past this is replaced
const STEPS_PER_LOOK = 50; // CPython's own figure. A step is a call, or a turn of a loop.
/** A computer that takes fewer steps in a second is slow or busy, and gets up to `stretch` times the time limit. */
const FAIR = { stepsPerSecond: 3_000_000, stretch: 2 };
const SIGINT = 2;
const STEPS_TO_HANDLE = 1000; // a program may catch it, so it comes again, but never inside its own handler
const PROGRESS_PAUSE = 80;

/** @type {MessagePort} */ let port;
/** @param {WorkerMessage} message */
const tell = (message) => port.postMessage(message);

/** One run's steps, time and output. bfslab/my_code/worker/interpreter.py calls `begin` and `end`. */
class Guard {
  /** @type {string | undefined} */ stoppedBy;
  #limit = Infinity;
  #began = 0;
  #steps = 0;
  #nextSignal = 0;
  #sizes = { output: 0, errors: 0 };
  #texts = { output: "", errors: "" };
  #decoders = { output: new TextDecoder(), errors: new TextDecoder() };

  /** @param {string} input @param {number} seconds */
  begin(input, seconds) {
    tell({ running: { input, seconds: seconds * FAIR.stretch } });
    this.stoppedBy = undefined;
    [this.#limit, this.#began, this.#steps, this.#nextSignal] = [seconds, performance.now(), 0, 0];
    this.#sizes = { output: 0, errors: 0 };
    this.#texts = { output: "", errors: "" };
    this.#decoders = { output: new TextDecoder(), errors: new TextDecoder() };
  }

  end() {
    const { stoppedBy } = this;
    [this.#limit, this.stoppedBy] = [Infinity, undefined];
    tell({ running: null });
    return JSON.stringify({ ...this.#texts, stopped_by: stoppedBy ?? null, seconds: this.#seconds });
  }

  get #seconds() {
    return (performance.now() - this.#began) / 1000;
  }

  /**
   * Python takes this for its interrupt buffer, which another thread would write to. On plain HTTP there is no shared
   * memory, but Python reads the buffer every few steps, and so a getter can count them.
   */
  get 0() {
    this.#steps += STEPS_PER_LOOK;
    if (this.#seconds > this.#limit) {
      const hadItsSteps = this.#steps > this.#limit * FAIR.stepsPerSecond;
      if (hadItsSteps || this.#seconds > this.#limit * FAIR.stretch) this.stoppedBy ??= "time-out";
    }
    if (!this.stoppedBy || this.#steps < this.#nextSignal) return 0;
    this.#nextSignal = this.#steps + STEPS_TO_HANDLE;
    return SIGINT;
  }

  set 0(_) {}

  /** @param {"output" | "errors"} stream @param {Uint8Array} bytes */
  write(stream, bytes) {
    const room = Math.max(0, MOST[stream] - this.#sizes[stream]);
    this.#sizes[stream] += bytes.length;
    if (bytes.length > room && this.#limit < Infinity) this.stoppedBy ??= "output-limit";
    const text = this.#texts[stream] + this.#decoders[stream].decode(bytes.slice(0, room), { stream: true });
    this.#texts[stream] = stream === "errors" ? text.slice(-MOST.keptErrors) : text;
    return bytes.length;
  }
}

let memorySize = 0;

/** Python then raises MemoryError, before the browser ends the whole tab. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const wanted = this.buffer.byteLength + pages * 65536;
    if (wanted > MOST.memory) throw new RangeError("The memory limit is reached.");
    memorySize = wanted;
    return grow.call(this, pages);
  };
}

/** @param {Record<string, ArrayBuffer>} files */
async function loadPython(files) {
  /** Safari reads no blob where there is no origin. @param {string} name */
  const imported = (name) => {
    const text = `${new TextDecoder().decode(files[`pyodide/${name}`])}\n//# sourceURL=${name}`;
    return import(`data:text/javascript,${encodeURIComponent(text)}`);
  };
  const [{ loadPyodide }, core] = await Promise.all([imported("pyodide.mjs"), imported("pyodide.asm.mjs")]);
  const [{ fetch }, headers] = [self, { "Content-Type": "application/wasm" }]; // only the compiler asks
  self.fetch = async (address) => new Response(files[`pyodide/${String(address).split("/").at(-1)}`], { headers });
  const pyodide = await loadPyodide({
    indexURL: "file:///", // any whole address will do, as `fetch` only looks at its end
    createPyodideModule: core.default,
    jsglobals: Object.create(null),
  });
  self.fetch = fetch;
  pyodide.runPython("import sys; sys.path.insert(0, '/lab'); sys.dont_write_bytecode = True");
  return pyodide;
}

let lastProgress = 0;

/** @param {number} fraction @param {string} doing */
function progress(fraction, doing) {
  if (performance.now() - lastProgress < PROGRESS_PAUSE) return;
  lastProgress = performance.now();
  tell({ progress: { fraction, doing } });
}

const guard = new Guard();
/** @type {any} */ let pyodide;
/** @type {(question: string) => string} */ let answer;

/** @param {Record<string, ArrayBuffer>} files */
function unpack(files) {
  for (const name of Object.keys(files).filter((each) => /^\w+\.zip$/.test(each)))
    pyodide.unpackArchive(files[name], "zip", { extractDir: "/lab" });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

/** @param {any} jobs the module that runs a student's code */
function guarding(jobs) {
  pyodide.setStdout({ write: (/** @type {Uint8Array} */ bytes) => guard.write("output", bytes) });
  pyodide.setStderr({ write: (/** @type {Uint8Array} */ bytes) => guard.write("errors", bytes) });
  jobs.warm_up();
  pyodide.setInterruptBuffer(guard);
  return (/** @type {string} */ question) => jobs.answer(question, guard, progress);
}

/** @param {MessageEvent<WorkerRequest>} event */
async function serve({ data: { files, module, guarded, question } }) {
  try {
    if (files) pyodide ??= await loadPython(files);
    if (files) unpack(files);
    if (module) answer = guarded ? guarding(pyodide.pyimport(module)) : pyodide.pyimport(module).answer;
    lastProgress = -Infinity;
    tell({ done: question ? { answer: answer(question), worn: memorySize > WORN } : {} });
  } catch (error) {
    tell({ broke: String(error).trim().slice(-300) });
  }
}

limitMemory();
self.onmessage = ({ ports }) => void ((port = ports[0]).onmessage = serve);
