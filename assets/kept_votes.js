/** The line of the Results dialog that offers the class's votes. Only this browser has them. */

import { button, element } from "./player/core/dom.js";
import { closedVotes, forgetVotes, saveVotes } from "./player/core/votes.js";
import { Words } from "./player/core/words.js";

/** @param {{data: Record<string, string>, parentElement: HTMLElement}} component */
export default function mount({ data, parentElement }) {
  const words = new Words(data);
  const line = element("p", { class: "bfs-kept-votes" });
  const draw = (asking = false) => {
    const { length: count } = closedVotes();
    const forget = () => (asking && forgetVotes(), draw(!asking));
    const buttons = [
      button(words.say("save"), () => saveVotes((name) => words.say(`column.${name}`))),
      button(words.say(asking ? "really" : "forget"), forget),
    ];
    line.replaceChildren(...(count ? [words.say("kept", { count }), ...buttons] : []));
  };
  draw();
  parentElement.querySelector(".bfs-kept-votes")?.remove();
  parentElement.append(line);
}
