const MOST_INSERTED = 50; // more new rows than this are sorted with the rest

/** A list's rows in the order of some columns. A heap of thousands changes little at a step, so its last order is the start. */
export class Ranking {
  /** @type {Run | null} */ #run = null;
  #order = new Int32Array();
  /** For each row of the run, the last call whose list had it. */
  #seen = new Int32Array();
  #calls = 1;

  /** @param {Int32Array} rows @param {Run} run @param {string[]} names of the columns */
  of(rows, run, names) {
    if (run !== this.#run)
      [this.#run, this.#order, this.#seen] = [run, new Int32Array(), new Int32Array(run.look.length)];
    const [seen, old, call, columns] = [this.#seen, this.#order, ++this.#calls, names.map((name) => run.columns[name])];
    /** @param {number} one @param {number} other */
    const compare = (one, other) => {
      for (const column of columns) if (column[one] !== column[other]) return column[one] - column[other];
      return one - other;
    };
    const joined = [];
    for (let index = 0; index < rows.length; index++) {
      if (seen[rows[index]] !== call - 1) joined.push(rows[index]);
      seen[rows[index]] = call;
    }
    if (joined.length > MOST_INSERTED) return (this.#order = rows.toSorted(compare));
    const order = (this.#order = new Int32Array(rows.length));
    let count = 0;
    for (let index = 0; index < old.length; index++) if (seen[old[index]] === call) order[count++] = old[index];
    for (const row of joined) {
      let at = count++;
      for (; at > 0 && compare(order[at - 1], row) > 0; at--) order[at] = order[at - 1];
      order[at] = row;
    }
    return order;
  }
}
