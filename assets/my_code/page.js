/** My code as a Streamlit component. Only the choice of exercise goes to the server. */

import { LabPython } from "../browser/lab-python.js";
import { setParameters } from "../player/hosts/address.js";
import { Workbench } from "./workbench.js";

/** @typedef {import("../player/hosts/streamlit.js").Component} Component */

/** @type {LabPython | undefined} */ let drawer;
/** @type {WeakMap<HTMLElement, Workbench>} */ const benches = new WeakMap();
/** @type {Component} */ let latest;

/** @param {Component} component */
export function update(component) {
  latest = component;
  /** @type {MyCodeData} */ const data = JSON.parse(new TextDecoder().decode(component.data));
  const bench = benches.get(component.parentElement) ?? opened(component.parentElement, data);
  bench.take(data);
  setParameters("my-code", { exercise: bench.desk?.data.exercise.name ?? data.exercise.name });
}

/** @param {HTMLElement} parent @param {MyCodeData} data */
function opened(parent, data) {
  const bench = new Workbench(data, (drawer ??= new LabPython(data.runtime)));
  // As state, the choice also reaches a server that has been restarted.
  bench.addEventListener("choose", () => latest.setStateValue("exercise", bench.desk?.chosen));
  benches.set(parent, bench);
  parent.append(bench.node);
  return bench;
}

/** @param {HTMLElement} parent */
export function unmount(parent) {
  benches.get(parent)?.end();
  benches.delete(parent);
}
