/** For `node --require`. Gives the copy that listens `bfsLabEars`, which writes what heard/events.py reads. */
/* global process */

const { openSync, writeSync } = require("node:fs");

const MOST_NUMBERS = 8;
const MOST_LETTERS = 20;
const [MOST, FIRST, EACH, ...KEPT] = (process.env.BFS_LAB_WINDOW ?? "").split(" ").map(Number);
const file = openSync(require("node:path").join(process.env.BFS_LAB_FILES ?? "", "bfs-lab-heard"), "w");
const kept = new Set(KEPT);

/** @typedef {{number: number, size: number, taken: number, front: unknown}} Known */
/** @type {WeakMap<object, Known>} */ const queues = new WeakMap();
/** @type {number[]} */ let times = [];
let [unwritten, count, ticks, made, calling, caller] = ["", 0, 0, 0, 1, 0];

function flush() {
  if (unwritten) writeSync(file, unwritten);
  unwritten = "";
}
process.on("exit", flush);

/** @param {string} line */
function write(line) {
  unwritten += `${line}\n`;
  if (unwritten.length > 65536) flush();
}

/** @param {number} site */
function wants(site) {
  if (++ticks % 65536 === 0) flush(); // a loop that never ends may have fallen silent
  if (site < 0 || kept.has(site)) return site >= 0 && count++ < MOST;
  if (count < FIRST || times[site] >= EACH) return false;
  times[site] = (times[site] ?? 0) + 1;
  return true;
}

/** Without the links to others of its kind, such as a parent. @param {any} item @returns {unknown[]} */
function partsOf(item) {
  if (Array.isArray(item) || ArrayBuffer.isView(item)) return Array.prototype.slice.call(item, 0, MOST_NUMBERS);
  const parts = [];
  for (const key in item) {
    const part = item[key];
    if (!(part instanceof Object && key in part)) parts.push(part);
    if (parts.length === MOST_NUMBERS) break;
  }
  return parts;
}

/** @param {unknown} item @param {number[]} numbers */
function numbersOf(item, numbers = [], depth = 4) {
  if (numbers.length >= MOST_NUMBERS) return numbers;
  if (typeof item === "string") numbers.push(...(item.slice(0, 40).match(/-?[0-9]{1,15}/g) ?? []).map(Number));
  else if (["number", "bigint", "boolean"].includes(typeof item))
    numbers.push(Math.abs(Number(item)) < 1e15 ? Math.trunc(Number(item)) : 0);
  else if (depth && typeof item === "object") for (const part of partsOf(item)) numbersOf(part, numbers, depth - 1);
  return numbers.slice(0, MOST_NUMBERS);
}

/** @param {any} value @param {number} step @returns {unknown[]} */
function wordsOf(value, step) {
  if (typeof value === "string") return [`'${value.slice(0, MOST_LETTERS).replace(/[^ -~]/g, "?")}'`];
  if (typeof value === "number") return [String(value + step).replace("Infinity", "inf")];
  if (typeof value === "boolean" || typeof value === "bigint") return [value];
  const isTable = Array.isArray(value) && typeof value[0] === "object";
  return typeof value !== "object" || isTable || value?.length > MOST_NUMBERS ? [] : numbersOf(value);
}

/** @param {object} owner */
function knownOf(owner) {
  const known = queues.get(owner) ?? { number: made++, size: 0, taken: 0, front: null };
  queues.set(owner, known);
  return known;
}

/** @param {string} sign @param {Known} known @param {number} line @param {unknown} [item] */
function tell(sign, known, line, item) {
  if (count++ < MOST) write([sign, known.number, line, caller, ...numbersOf(item)].join(" "));
}

/** Tells of the items that came in some other way, such as by `[start]`. @param {unknown[]} items @param {number} line */
function caughtUp(items, line) {
  const known = knownOf(items);
  if (items.length < known.size) {
    tell("x", known, line);
    known.size = 0;
  }
  for (; known.size < items.length; known.size++) if (known.size in items) tell("=", known, line, items[known.size]);
  return known;
}

/** @param {unknown} item */
const taken = (item) => (item === undefined ? [] : [item]);

/** Stands for an array just long enough for one of its methods to be called. */
class Listened {
  /** @param {unknown[]} items @param {number} line */
  constructor(items, line) {
    this.items = items;
    this.line = line;
  }

  /** @template T @param {string} sign @param {() => T} call @param {(result: T) => unknown[]} moved */
  told(sign, call, moved) {
    const known = caughtUp(this.items, this.line);
    const result = call();
    for (const item of moved(result)) tell(sign, known, this.line, item);
    known.size = this.items.length;
    return result;
  }

  /** @param {unknown[]} given */
  push(...given) {
    return this.told("+", () => this.items.push(...given), () => given); // prettier-ignore
  }

  /** @param {unknown[]} given */
  unshift(...given) {
    return this.told("^", () => this.items.unshift(...given), () => given); // prettier-ignore
  }

  shift() {
    return this.told("<", () => this.items.shift(), taken);
  }

  pop() {
    return this.told(">", () => this.items.pop(), taken);
  }

  /** @param {[number, number, ...unknown[]]} given */
  splice(...given) {
    const removed = this.told(given[0] ? "*" : "<", () => this.items.splice(...given), (items) => items); // prettier-ignore
    for (const item of given.slice(2)) tell("+", knownOf(this.items), this.line, item);
    return removed;
  }

  /** @param {Function} visit @param {unknown} self */
  forEach(visit, self) {
    const known = caughtUp(this.items, this.line);
    this.items.forEach((...given) => {
      tell("<", known, this.line, given[0]);
      visit.apply(self, given);
    });
  }
}

const ears = {
  /** @template T @param {number} site @param {T} [value] */
  heard(site, step = 0, value) {
    if (wants(site)) write(["@", site, ...wordsOf(value, step)].join(" "));
    return value;
  },

  /** Before a call from this line. It gives a site that is none. @param {number} line */
  at(line) {
    calling = line;
    return -1;
  },

  /** @param {number} site */
  enter(site) {
    ears.heard(site);
    const outer = caller;
    caller = calling;
    return outer;
  },

  /** @param {number} site @param {number} outer */
  leave(site, outer) {
    [calling, caller] = [caller, outer];
    ears.heard(site);
  },

  /** Before the judge's function is called. */
  begin() {
    [times, count] = [[], 0];
    write("!");
  },

  /** @param {number} line @param {unknown} items */
  on(line, items) {
    calling = line;
    return Array.isArray(items) && (count < MOST || count < FIRST) ? new Listened(items, line) : items;
  },

  /** An array that is made with a length has no items yet. @param {number} line @param {unknown} items */
  made(line, items) {
    if (Array.isArray(items)) caughtUp(items, line);
    return items;
  },

  /** Before a loop whose rounds are pops. @param {number} line @param {unknown} items */
  each(line, items) {
    if (Array.isArray(items)) caughtUp(items, line).taken = 0;
    return items;
  },

  /** @param {number} line @param {unknown} items */
  next(line, items) {
    if (!Array.isArray(items)) return;
    const known = caughtUp(items, line);
    if (known.taken < items.length) tell("<", known, line, items[known.taken++]);
  },

  /**
   * Of a queue that is made by hand. A pop that gives nothing takes what was last looked at.
   * @param {object | null} owner @param {string} sign @param {unknown[]} parts
   */
  own(owner, sign, ...parts) {
    const known = knownOf(owner ?? ears);
    if (sign === "?") known.front = parts;
    tell(sign, known, calling, parts.length || sign === "x" ? parts : known.front);
  },

  /** @param {object | null} owner @param {string} sign @param {unknown} item */
  given(owner, sign, item) {
    if (item !== undefined && item !== null) ears.own(owner, sign, item);
    return item;
  },
};
Object.defineProperty(globalThis, "bfsLabEars", { value: ears });
