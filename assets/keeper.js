/** Keeps a teacher's own lesson in the tab, so that neither a reload nor a restarted server loses it. */

const KEY = "bfs-lab lesson";

/** @param {{data: {text: string | null}, setStateValue: (name: string, value: unknown) => void}} component */
export default function mount({ data: { text }, setStateValue }) {
  try {
    if (text !== null) sessionStorage.setItem(KEY, text);
    else if (sessionStorage.getItem(KEY)) setStateValue("kept", sessionStorage.getItem(KEY));
  } catch {
    // Storage is full or turned off. The lesson still lives in the session, and can be downloaded.
  }
}
