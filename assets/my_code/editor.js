/** The editor: prism-code-editor, which comes with the runtime, over a real textarea. */

import { element } from "../player/core/dom.js";

const MODULES = ["index", "extensions/commands/index", "extensions/cursor/index", "utils/index"];
const PYTHON = ["prism/languages/python", "languages/python"];

/** @param {string} folder the runtime's */
export async function loadEditorLibrary(folder) {
  const dist = `${folder}prism-code-editor/dist/`;
  const styles = new Promise((onload, onerror) => {
    const link = element("link", { rel: "stylesheet", href: `${dist}layout.css` });
    document.head.append(Object.assign(link, { onload, onerror }));
  });
  const modules = Promise.all([...MODULES, ...PYTHON].map((name) => import(`${dist}${name}.js`)));
  return Object.assign({}, ...(await Promise.all([modules, styles]))[0]);
}

export class Editor {
  node = element("div", { class: "editor" });
  #library;
  #editor;

  /** @param {any} library @param {string} value @param {{change: (text: string) => void, run: () => void}} on */
  constructor(library, value, on) {
    const { createEditor, cursorPosition, defaultKeymap, editHistory, editorCommands, setIgnoreTab } = library;
    const keys = { ...defaultKeymap, "Mod+Enter": () => (on.run(), true) };
    const extensions = [editorCommands(keys), editHistory(), cursorPosition()];
    this.#library = library;
    this.#editor = createEditor(this.node, { language: "python", tabSize: 4, value }, ...extensions);
    /** @type {HTMLTextAreaElement} */
    this.field = this.#editor.textarea;
    this.field.dataset.testid = "source";
    // Tab indents, so the keyboard needs another way out: Escape, and then Tab.
    this.field.addEventListener(
      "keydown",
      ({ key }) => ["Tab", "Shift"].includes(key) || setIgnoreTab(key === "Escape"),
    );
    this.field.addEventListener("blur", () => setIgnoreTab(false));
    this.#editor.on("update", (/** @type {string} */ text) => (this.mark(), on.change(text)));
  }

  /** Undo brings the old text back. @param {string} text */
  replace(text) {
    this.#library.insertText(this.#editor, text, 0, this.field.value.length, 0);
    this.#editor.container.scrollTo(0, 0);
  }

  /** @param {Judgment["lines"]} lines the likeliest first */
  mark(lines = []) {
    for (const row of this.node.querySelectorAll(".suspect")) row.classList.remove("suspect", "faulty");
    const rows = lines.flatMap(([line]) => (line && this.#editor.lines[line]) || []);
    for (const row of rows) row.classList.add("suspect");
    rows[0]?.classList.add("faulty");
    this.#center(rows[0]);
  }

  /** @param {HTMLElement | undefined} row */
  #center(row) {
    const box = this.#editor.container;
    if (row) box.scrollTo(0, row.offsetTop - box.clientHeight / 2);
  }

  /** @param {number} line */
  goTo(line) {
    const lines = this.field.value.split("\n").slice(0, line);
    const start = lines.join("\n").length - (lines.at(-1) ?? "").trimStart().length;
    this.field.setSelectionRange(start, start);
    this.field.focus({ preventScroll: true });
    this.#center(this.#editor.lines[line]);
  }
}
