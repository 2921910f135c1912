/** Hands the desk the player's board in the judge's format after each edit, and the case that is chosen. */

let handed = "";
let passedOn = "";

/** @param {{data: {edit: string, isEdited: boolean, text: string | null, asked: AskedCase | null}}} component */
export default function mount({ data: { edit, isEdited, text, asked } }) {
  if (edit !== handed && isEdited) document.dispatchEvent(new CustomEvent("bfs-board", { detail: text }));
  handed = edit;
  if (!asked || asked.token === passedOn) return;
  passedOn = asked.token;
  document.dispatchEvent(new CustomEvent("bfs-case", { detail: asked }));
}
