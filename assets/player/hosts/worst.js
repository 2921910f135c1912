/** The search for a worst input as a Streamlit component. It asks for news until the search has ended. */

import { isAt, leave, replaceAddress } from "./address.js";
import { Poll } from "./poll.js";
import { themeOf } from "./streamlit.js";
import { WorstView } from "../maps/worst.js";

const POLL = { first: 400, longest: 1000 };

/** @type {WeakMap<HTMLElement, {view: WorstView, poll?: Poll}>} */ const hosts = new WeakMap();

/** @param {import("./streamlit.js").Component} component */
export function update(component) {
  const { parentElement: parent } = component;
  /** @type {WorstPayload} */ const worst = JSON.parse(new TextDecoder().decode(component.data));
  const host = hosts.get(parent) ?? { view: new WorstView((address) => leave("explore", address)) };
  if (!hosts.has(parent)) parent.append(host.view.node);
  hosts.set(parent, host);
  host.poll?.stop();
  host.poll = new Poll(() => component.setTriggerValue("poll", true), POLL.longest);
  if (worst.busy) host.poll.start(POLL.first);
  host.view.show(worst, worst.colors[themeOf(parent)]);
  const search = `?${new URLSearchParams(worst.query)}`;
  if (search !== location.search && isAt("explore")) replaceAddress(search);
}

/** @param {HTMLElement} parent */
export function unmount(parent) {
  hosts.get(parent)?.poll?.stop();
  hosts.get(parent)?.view.node.remove();
  hosts.delete(parent);
}
