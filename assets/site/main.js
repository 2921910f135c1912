/** The static site: it changes pages without loading anew, so that Python starts only once. */

import { isAt, setParameters } from "../player/hosts/address.js";
import { button, element, setText } from "../player/core/dom.js";
import { EditRoute } from "../player/hosts/edit-route.js";
import { LabPython } from "../browser/lab-python.js";
import { LessonPage } from "./lesson-page.js";
import { ProblemPage } from "./problem-page.js";
import { StartPage } from "./start-page.js";
import { Stored } from "../player/core/storage.js";
import { topBar } from "./top-bar.js";
import { watchPresses } from "../player/core/presses.js";
import { Words } from "../player/core/words.js";

const KEEPING_WAIT = 10_000; // milliseconds, in which Python starts

/** @type {{runtime: Runtime, frames: Record<string, Frame>}} */
const { runtime, frames } = JSON.parse(document.querySelector("script[type='application/json']")?.textContent ?? "");
const python = new LabPython(runtime);
/** @type {Stored<string>} */ const keptLanguage = new Stored("language", 1, (name) => name in frames);
const [header, main] = [element("header"), element("main")];
const status = element("p", { class: "status", role: "status", "data-testid": "python" });
const unkept = element("p", { class: "error", role: "alert" });
/** @type {Visit} */ let visit;
/** @type {SitePage | null} */ let page = null;

/** @type {Visit["go"]} */
function go(address, outlook) {
  history.pushState({}, "", address);
  open(outlook);
}

/** @param {string} name */
async function built(name) {
  const response = await fetch(new URL(`../pages/${name}.${visit.language}.json`, import.meta.url));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.json();
}

/** @param {string} language */
function speak(language) {
  const frame = frames[language];
  Object.assign(visit, { language, frame });
  document.documentElement.lang = language;
  document.title = `${frame.titles[visit.name]} · BFS Lab`;
  setParameters(location.pathname, { lang: language });
  const other = () => {
    keptLanguage.write(frame.other[0], { quiet: true });
    speak(frame.other[0]);
    page?.refresh();
  };
  header.replaceChildren(...topBar(visit), status, button(frame.other[1], other));
  drawStatus();
}

function drawStatus() {
  const [{ state, failure }, words] = [python, new Words(visit.frame.words)];
  status.dataset.state = state;
  const again = button(words.say("again"), () => location.reload());
  if (failure) status.replaceChildren(words.say("failed", { cause: failure }), " ", again);
  else setText(status, state === "starting" || state === "working" ? words.say(state) : "");
}

/** @param {Visit} visited @returns {Promise<SitePage>} */
async function pageFor(visited) {
  if (visited.name === "my-code") return new (await import("./code-page.js")).CodePage(visited);
  return new ({ index: StartPage, lessons: LessonPage }[visited.name] ?? ProblemPage)(visited);
}

/** @param {Visit["outlook"]} [outlook] */
async function open(outlook) {
  const link = Object.fromEntries(new URLSearchParams(location.search));
  const wishes = [link.lang, visit?.language, keptLanguage.read(), navigator.language.slice(0, 2), "en"];
  const language = wishes.find((wish) => wish && Object.hasOwn(frames, wish)) ?? "en";
  const name = Object.keys(frames[language].titles).find((each) => isAt(`/${each}`)) ?? "index";
  page?.close();
  const visited = (visit = { name, link, language, frame: frames[language], python, built, go, outlook });
  speak(language);
  const opened = await pageFor(visited);
  if (visit !== visited) return;
  main.replaceChildren((page = opened).node);
  await opened.open().catch((error) => {
    python.failure = String(error.message);
    drawStatus();
  });
  // The first picture has the network and the processor to itself. My code starts a Python of its own first.
  const start = () => setTimeout(() => python.start().catch(() => {}));
  if (name !== "my-code") requestAnimationFrame(() => requestAnimationFrame(start));
}

/** Browsers allow this only on HTTPS and on their own computer. */
function keepForLater() {
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a[data-page]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.href);
});
document.addEventListener("bfs-stored", (event) => {
  setText(unkept, /** @type {CustomEvent} */ (event).detail.kept ? "" : visit.frame.words["keeping.failed"]);
});
window.addEventListener("popstate", () => open());
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => page?.refresh());
python.addEventListener("change", drawStatus);
EditRoute.here = async (setup) => (await python.ask({ setup })).run;
watchPresses(new AbortController().signal);
document.body.classList.toggle("framed", window.self !== window.top);
setTimeout(keepForLater, KEEPING_WAIT);
document.body.append(header, unkept, main);
open();
