/** The state of a run after some of its steps: the effects of bfslab/scene/effects.py, applied in order. */

import { nameOf } from "./space.js";

export const NONE = -1;

const SNAPSHOT_EVERY = 1 << 20; // steps; a snapshot of the largest board takes 16 MB
const OPERATIONS = [
  "put",
  "bump",
  "clear",
  "push_back",
  "take_front",
  "take_back",
  "ahead",
  "push_front",
  "take_least",
  "take_row",
  "let",
];

/** The name's index, which it is given if it has none yet. @param {string[]} names @param {string} name */
function numbered(names, name) {
  return names.includes(name) ? names.indexOf(name) : names.push(name) - 1;
}

export class Replay {
  step = 0;
  #layerNames = ["piece", "distance"];
  /** @type {string[]} */ #listNames = [];
  /** A number is kept in a register that has it as its name. @type {string[]} */ #registerNames = [];
  #code;
  #starts;
  #columns;
  #layers;
  #lists;
  /** Where an empty list begins, which leaves room for pushes at its front. */
  #origin;
  #heads;
  #tails;
  #registers;
  #lookCounts;
  /** Each puts the state back to a multiple of SNAPSHOT_EVERY. @type {(() => void)[]} */
  #snapshots = [() => this.#reset()];

  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    this.scene = run.scene;
    for (const name of Object.keys({ ...run.board.marks, ...this.scene.registers })) this.#registerNames.push(name);
    // Effects become numbers, so that a seek over millions of steps is one tight loop.
    const programs = this.scene.stepLooks.map((look) => look.effects.flatMap((effect) => this.#compiled(effect)));
    this.#code = Int32Array.from(programs.flat());
    this.#starts = new Int32Array(programs.length + 1);
    programs.forEach((program, index) => (this.#starts[index + 1] = this.#starts[index] + program.length));
    for (const name of Object.keys(this.scene.layers)) this.#layerNames.push(name);
    this.#columns = Object.values(run.columns);
    const Layer = /** @type {Int32ArrayConstructor} */ (run.columns.value.constructor); // costs may have decimals
    this.#layers = this.#layerNames.map(() => new Layer(run.size));
    const effects = this.scene.stepLooks.flatMap((look) => look.effects);
    this.#origin = effects.some(([operation]) => operation === "push_front") ? this.scene.steps : 0;
    this.#lists = this.#listNames.map(() => new Int32Array(this.#origin + this.scene.steps + 1));
    this.#heads = new Int32Array(this.#lists.length);
    this.#tails = new Int32Array(this.#lists.length);
    this.#registers = new Int32Array(this.#registerNames.length);
    this.#lookCounts = new Int32Array(programs.length);
    this.#reset();
  }

  /** How many boards each layer spans. */
  get boards() {
    const { space } = this.scene;
    return space.kind === "cells with state" ? space.states : 1;
  }

  /** An operand is a column's index, or the complement of a register's. @param {StepLook["effects"][0]} effect */
  #compiled([name, target, operand]) {
    const operation = OPERATIONS.indexOf(name);
    const targets = operation < 3 ? this.#layerNames : name === "let" ? this.#registerNames : this.#listNames;
    const column = Object.keys(this.run.columns).indexOf(String(operand));
    return [
      operation,
      numbered(targets, target),
      column < 0 ? ~numbered(this.#registerNames, String(operand)) : column,
    ];
  }

  #reset() {
    this.step = 0;
    for (const layer of this.#layers.slice(1)) layer.fill(NONE);
    for (const [name, values] of Object.entries(this.scene.layers)) this.layer(name)?.set(values);
    const { cells } = this.run.board;
    for (let board = 0; board < this.boards; board++) this.#layers[0].set(cells, board * cells.length);
    for (const ends of [this.#heads, this.#tails]) ends.fill(this.#origin);
    this.#lookCounts.fill(0);
    const first = { ...this.run.board.marks, ...this.scene.registers };
    this.#registers.set(this.#registerNames.map((name) => first[name] ?? (isNaN(+name) ? NONE : +name)));
  }

  /** Going back replays from the beginning, or in a run of millions from a snapshot. @param {number} step */
  seek(step) {
    const nearest = Math.min(Math.floor(step / SNAPSHOT_EVERY), this.#snapshots.length - 1);
    if (step < this.step || nearest * SNAPSHOT_EVERY > this.step) this.#snapshots[nearest]();
    while (this.#snapshots.length * SNAPSHOT_EVERY <= step) {
      this.#advance(this.#snapshots.length * SNAPSHOT_EVERY);
      this.#snapshots.push(this.#snapshot());
    }
    this.#advance(step);
  }

  #snapshot() {
    const lists = this.#lists.map((list, index) => list.subarray(this.#heads[index], this.#tails[index]));
    const state = [...this.#layers, ...lists, this.#heads, this.#tails, this.#registers, this.#lookCounts];
    const [copies, { step }] = [state.map((numbers) => numbers.slice()), this];
    return () => {
      state.forEach((numbers, index) => numbers.set(copies[index]));
      this.step = step;
    };
  }

  /** @param {number} step */
  #advance(step) {
    const [looks, cells, code, starts] = [this.run.look, this.run.columns.cell, this.#code, this.#starts];
    const [layers, lists, heads, tails] = [this.#layers, this.#lists, this.#heads, this.#tails];
    const [columns, registers, lookCounts] = [this.#columns, this.#registers, this.#lookCounts];
    for (let row = this.step; row < step; row++) {
      const look = looks[row];
      lookCounts[look]++;
      for (let at = starts[look], end = starts[look + 1]; at < end; at += 3) {
        const target = code[at + 1];
        const operand = code[at + 2];
        const value = operand < 0 ? registers[~operand] : columns[operand][row];
        switch (code[at]) {
          case 0: // put
            layers[target][cells[row]] = value;
            break;
          case 1: // bump
            layers[target][cells[row]] = Math.max(layers[target][cells[row]], 0) + 1;
            break;
          case 2: // clear
            layers[target].fill(NONE);
            break;
          case 3: // push_back
            lists[target][tails[target]++] = row;
            break;
          case 4: // take_front
            if (heads[target] < tails[target]) heads[target]++;
            break;
          case 5: // take_back
            if (heads[target] < tails[target]) tails[target]--;
            break;
          case 6: // ahead
            heads[target] = tails[target] = this.#origin;
            for (let index = 1; index <= value; index++) lists[target][tails[target]++] = row + index;
            break;
          case 7: // push_front
            lists[target][--heads[target]] = row;
            break;
          case 8: // take_least
            this.#takeSame(target, row);
            break;
          case 9: // take_row
            this.#takeAt(target, lists[target].indexOf(value, heads[target]));
            break;
          default: // let
            registers[target] = value;
        }
      }
    }
    this.step = step;
  }

  /** The step says which entry was the least: the one with its cell and its value. @param {number} index @param {number} row */
  #takeSame(index, row) {
    const [list, head, { cell, value }] = [this.#lists[index], this.#heads[index], this.run.columns];
    let at = head;
    while (at < this.#tails[index] && (cell[list[at]] !== cell[row] || value[list[at]] !== value[row])) at++;
    if (at < this.#tails[index]) this.#takeAt(index, at);
  }

  /** @param {number} index of a list @param {number} at */
  #takeAt(index, at) {
    const head = this.#heads[index]++;
    this.#lists[index].copyWithin(head + 1, head, at);
  }

  /** The look of the step that was just taken. */
  get stepLook() {
    return this.step ? this.stepLookAt(this.step - 1) : null;
  }

  /** @param {number} row */
  stepLookAt(row) {
    return this.scene.stepLooks[this.run.look[row]];
  }

  get layerNames() {
    return this.#layerNames;
  }

  /** @param {string} name @returns {Int32Array | undefined} */
  layer(name) {
    return this.#layers[this.#layerNames.indexOf(name)];
  }

  /** The rows of the steps in a list, front first. @param {string} name */
  list(name) {
    const index = this.#listNames.indexOf(name);
    return this.#lists[index]?.subarray(this.#heads[index], this.#tails[index]) ?? new Int32Array();
  }

  /** @param {string} name */
  register(name) {
    return this.#registers[this.#registerNames.indexOf(name)] ?? NONE;
  }

  /** @param {string} name */
  counter(name) {
    return this.scene.stepLooks.reduce(
      (sum, look, index) => sum + (look.counts.includes(name) ? this.#lookCounts[index] : 0),
      0,
    );
  }

  /** A column's entry, a register, a layer's number for the row's cell, the frontier's length, or a counter. @param {string} name @param {number} row */
  number(name, row = this.step - 1) {
    if (name in this.run.columns) return this.run.columns[name][row];
    if (this.#registerNames.includes(name)) return this.register(name);
    if (this.#layerNames.includes(name)) return this.layer(name)?.[this.run.columns.cell[row]] ?? NONE;
    if (name === "frontier") return this.list(name).length;
    return this.scene.stepLooks.some(({ counts }) => counts.includes(name)) ? this.counter(name) : NONE;
  }

  /** What goes in a sentence's slot. @param {string} name @param {number} [row] */
  slot(name, row) {
    return this.scene.facts[name] ?? this.named(name, this.number(name, row));
  }

  /** A number as people read it. @param {string} name @param {number} number */
  named(name, number) {
    if (name === "item" && this.scene.items) return this.scene.items[number];
    const { places, names } = this.scene;
    return places.includes(name) ? nameOf(this.run.space, number) : (names[name]?.[number] ?? number);
  }
}
