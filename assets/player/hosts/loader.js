/** The component's inline script. It runs from a blob, so it fetches the real modules by address. */

/** @type {Promise<typeof import("./streamlit.js")> | undefined} */
let loading;

/** @param {"script" | "link"} tag @param {object} properties */
function fetched(tag, properties) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement(tag), { ...properties, onload, onerror }));
  });
}

/** The page's HTML has usually asked for plotly.js already: see bfslab/server/patches/first_load.py. @param {string} src */
async function loadPlotly(src) {
  const early = document.getElementById("plotly-js");
  if (early && !("Plotly" in window)) {
    await new Promise((ended) => ["load", "error"].forEach((kind) => early.addEventListener(kind, ended)));
  }
  if (!("Plotly" in window)) await fetched("script", { src });
}

async function load() {
  // Streamlit's own script shows where the app is, whatever prefix or proxy stands before it.
  const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[src*='static/js/']"));
  const folder = new URL("../../ASSET_FOLDER/", script.src);
  const [module] = await Promise.all([
    import(`${folder}player/hosts/HOST_MODULE`),
    loadPlotly(`${folder}plotly.min.js`),
    fetched("link", { rel: "stylesheet", href: `${folder}player/player.css` }),
  ]);
  return module;
}

/** @param {import("./streamlit.js").Component} component */
export default function mount(component) {
  const { parentElement, data } = component;
  loading ??= load();
  loading.then(
    (module) => module.update(component),
    () => {
      const { words } = JSON.parse(new TextDecoder().decode(data));
      Object.assign(parentElement, { role: "alert", textContent: words.loading_failed });
    },
  );
  return () =>
    void loading?.then(
      (module) => module.unmount(parentElement),
      () => {},
    );
}
