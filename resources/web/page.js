// What every game's page shares: its language, its storage, and the loading of its engine.
// A view's script follows this one, and ends by calling `run`.

const byId = (id) => document.getElementById(id);
const manifest = JSON.parse(byId("manifest").textContent);
const LANGUAGES = ["en", "ru", "fr"];
const PROGRESS_VERSION = 1;
const language =
  navigator.languages.map((tag) => tag.split("-")[0]).find((tag) => LANGUAGES.includes(tag)) ?? "en";

/** Return a text of the page in the player's language, with its {fields} filled. */
function tr(key, fields = {}) {
  return manifest.texts[key][language].replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}

/** Make an element. A string among its children is always text, never markup. */
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** The player's progress. A browser that refuses to store it still plays. */
const progress = {
  read() {
    try {
      const stored = JSON.parse(localStorage.getItem(manifest.identity));
      return stored.version === PROGRESS_VERSION ? stored.game : null;
    } catch {
      return null;
    }
  },
  write(game) {
    try {
      localStorage.setItem(manifest.identity, JSON.stringify({ version: PROGRESS_VERSION, game }));
    } catch (error) {
      console.warn("Progress cannot be kept.", error);
    }
  },
};

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Return the date and time as digits, which tell one download from the next. */
function stamp() {
  const now = new Date();
  const local = new Date(now - now.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
}

const decoded = (base64) => fetch(`data:application/octet-stream;base64,${base64}`);

/** Return an address in memory for one file of the runtime, from the page or from the network. */
async function runtimeFile([name, packed], count) {
  const response = await (packed ? decoded(packed) : fetch(manifest.runtime.url + name));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const body = packed ? response.body.pipeThrough(new DecompressionStream("gzip")) : response.body;
  const content = await new Response(body.pipeThrough(counter)).blob();
  const type = name.endsWith(".wasm") ? "application/wasm" : "text/javascript";
  return [name, URL.createObjectURL(new Blob([content], { type }))];
}

async function fetchRuntime() {
  const bar = byId("loading").querySelector("progress");
  const { files, bytes } = manifest.runtime;
  let received = 0;
  const count = (more) => (bar.value = (received += more) / bytes);
  const urls = await Promise.all(Object.entries(files).map((file) => runtimeFile(file, count)));
  bar.removeAttribute("value");
  return Object.fromEntries(urls);
}

/** Start Python, and return an object whose methods are those of the engine's `Player`. */
async function startPlayer(urls) {
  const { loadPyodide } = await import(urls["pyodide.mjs"]);
  const pyodide = await loadPyodide({
    // Pyodide adds the name of its WebAssembly file, which this turns into a mere fragment.
    indexURL: `${urls["pyodide.asm.wasm"]}#`,
    stdLibURL: urls["python_stdlib.zip"],
    lockFileContents: await (await fetch(urls["pyodide-lock.json"])).text(),
    createPyodideModule: (await import(urls["pyodide.asm.mjs"])).default,
  });
  pyodide.unpackArchive(await (await decoded(manifest.engine)).arrayBuffer(), "zip");
  const { connect } = pyodide.pyimport("studio.core.publishing.bridge");
  const call = connect(manifest.player, JSON.stringify(manifest.arguments));
  const method = (name) => (...values) => JSON.parse(call(name, JSON.stringify(values)));
  return new Proxy({}, { get: (_, name) => (name === "then" ? undefined : method(name)) });
}

function showFailure(key, error) {
  byId("game").hidden = byId("loading").querySelector("progress").hidden = true;
  byId("loading").hidden = byId("retry").hidden = false;
  byId("loading-text").textContent = tr(key);
  byId("loading-cause").textContent = String(error).trim().split("\n").at(-1);
  byId("retry").onclick = () => location.reload();
}

/** Load the engine, and then hand its player to the view. */
async function run(showGame) {
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("[data-text]")) each.textContent = tr(each.dataset.text);
  for (const each of document.querySelectorAll("[data-label]")) {
    each.title = tr(each.dataset.label);
    each.setAttribute("aria-label", each.title);
  }
  let failure = "cannotDownload";
  try {
    byId("loading-text").textContent = tr("downloading");
    const urls = await fetchRuntime();
    failure = "cannotStart";
    byId("loading-text").textContent = tr("starting");
    const player = await startPlayer(urls);
    byId("loading").hidden = true;
    byId("game").hidden = false;
    await showGame(player);
    addEventListener("error", (event) => event.error && showFailure("fault", event.error));
  } catch (error) {
    showFailure(failure, error);
  }
}
