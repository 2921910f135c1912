/** The site's service worker. It keeps a whole copy, so that a later visit needs no network. */

const SITE = { stamp: "", files: [""] }; // bfslab/publishing/site.py fills this in
const PATIENCE = 2500; // milliseconds for a newer page to come, before the copy is shown

const worker = /** @type {any} */ (self);
// Other sites on this host have copies too.
const prefix = `bfs-lab ${worker.registration.scope} `;
const current = prefix + SITE.stamp;

/** Any file but a page has a digest in its path, so an older copy's will do. @param {string} file */
async function fetched(file) {
  const isPage = file.endsWith(".html");
  const response = (!isPage && (await caches.match(file))) || (await fetch(file, isPage ? { cache: "no-cache" } : {}));
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  // A browser shows no page that was kept with its redirection, as from maze.html to maze.
  return response.redirected ? new Response(await response.blob(), response) : response;
}

async function keepAll() {
  const [copy, waiting] = [await caches.open(current), [...SITE.files]];
  const keepSome = async () => {
    for (let file; (file = waiting.pop());) await copy.put(file, await fetched(file));
  };
  await Promise.all([keepSome(), keepSome(), keepSome()]);
  await worker.skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((key) => key.startsWith(prefix) && key !== current);
  // A tab that is open on the last version may still ask for its files.
  await Promise.all(older.slice(0, -1).map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/** @param {Request} request @param {string} file */
async function page(request, file) {
  const kept = await caches.match(file, { cacheName: current });
  if (!kept) return fetch(request);
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fetch(request).catch(() => kept), late]);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const path = request.url.split("?")[0].slice(worker.registration.scope.length) || "index";
  const file = [path, `${path}.html`].find((each) => SITE.files.includes(each));
  if (request.method !== "GET" || !request.url.startsWith(worker.registration.scope)) return;
  if (request.mode === "navigate" && file) event.respondWith(page(request, file));
  else if (/^(lab|runtime)\//.test(path))
    event.respondWith(caches.match(request).then((kept) => kept ?? fetch(request)));
});
