/** The search for a worst input as a Streamlit component. It asks for news until the search has ended. */

import { leave, setQuery } from "./address.js";
import { Poll } from "./poll.js";
import { hosting, themeOf } from "./component.js";
import { WorstView } from "../maps/worst.js";

const POLL = { first: 400, longest: 1000 };

class Host {
  #view = new WorstView((address) => leave("explore", address));
  /** @type {Poll | undefined} */ #poll;

  /** @param {import("./streamlit.js").Page} component @param {WorstPayload} worst */
  take(component, worst) {
    if (!this.#poll) component.parentElement.append(this.#view.node);
    this.#poll?.stop();
    this.#poll = new Poll(() => component.setTriggerValue("poll", true), POLL.longest);
    if (worst.busy) this.#poll.start(POLL.first);
    this.#view.show(worst, worst.colors[themeOf(component.parentElement)]);
    setQuery("explore", worst.query);
  }

  destroy() {
    this.#poll?.stop();
    this.#view.node.remove();
  }
}

export const { update, unmount } = hosting(Host);
