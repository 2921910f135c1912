/** Hands the desk the player's board in the judge's format, after each edit. */

let handed = "";

/** @param {{data: {edit: string, isEdited: boolean, text: string | null}}} component */
export default function mount({ data: { edit, isEdited, text } }) {
  if (edit !== handed && isEdited) document.dispatchEvent(new CustomEvent("bfs-board", { detail: text }));
  handed = edit;
}
