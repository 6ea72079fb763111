
// Shows a story. The engine decides everything; this paces its output and keeps its timers.

const TICK_MS = 100;
const FADE_MS = 1500;
const MOST_PARAGRAPHS = 600;
const MOST_RINGS_AT_ONCE = 50;

/** One music and one sound at a time, as in the game. */
class Soundtrack {
  #channels = { music: new Audio(), sound: new Audio() };

  constructor() {
    // A browser plays nothing before the first key or click.
    for (const kind of ["keyup", "click"]) addEventListener(kind, () => this.#resume());
    document.addEventListener("visibilitychange", () => this.#resume());
  }

  play({ music, asset, times }) {
    const audio = this.stop({ music });
    if (!(asset in manifest.assets)) return;
    let left = times;
    Object.assign(audio, { src: manifest.assets[asset], loop: times === null, volume: 1 });
    audio.onended = () => (--left > 0 ? this.#resume() : this.stop({ music }));
    this.#resume();
  }

  stop({ music, fade }) {
    const audio = this.#channels[music ? "music" : "sound"];
    clearInterval(audio.fading);
    if (fade) {
      let volume = audio.volume;
      audio.fading = setInterval(() => {
        volume -= TICK_MS / FADE_MS;
        if (volume > 0) audio.volume = volume;
        else this.stop({ music });
      }, TICK_MS);
    } else {
      audio.pause();
      audio.removeAttribute("src");
    }
    return audio;
  }

  stopAll() {
    for (const music of [true, false]) this.stop({ music });
  }

  setMuted(muted) {
    for (const audio of Object.values(this.#channels)) audio.muted = muted;
  }

  #resume() {
    for (const audio of Object.values(this.#channels)) {
      if (document.hidden) audio.pause();
      else if (audio.hasAttribute("src")) audio.play().catch(() => {}); // tried again at the next key
    }
  }
}

/** The story's screens, of which one is shown. */
class Transcript {
  #screens;
  #current;
  #previous;
  #paragraph = null;

  constructor() {
    this.reset();
  }

  reset() {
    this.#screens = {};
    this.#current = "principal";
    this.show("principal");
  }

  show(name) {
    [this.#previous, this.#current] = [this.#current, name === "precedent" ? this.#previous : name];
    byId("transcript").replaceChildren(
      (this.#screens[this.#current] ??= element("div", { lang: "fr" })),
    );
    this.#paragraph = null;
    if (name === "temporaire") this.clear();
  }

  clear() {
    this.#screens[this.#current].replaceChildren();
    this.#paragraph = null;
  }

  write(text, styles) {
    if (!this.#paragraph) {
      text = text.replace(/^\n+/, "");
      if (!text) return;
      const paragraph = element("p");
      this.add(paragraph);
      this.#paragraph = paragraph;
    }
    this.#paragraph.append(element("span", { className: styles }, text));
  }

  /** End the paragraph, and add a block after it if one is given. */
  add(block) {
    const screen = this.#screens[this.#current];
    const last = this.#paragraph?.lastChild;
    if (last) last.textContent = last.textContent.trimEnd();
    this.#paragraph = null;
    if (block) screen.append(block);
    if (screen.children.length > MOST_PARAGRAPHS) screen.firstChild.remove();
  }

  scrollToEnd() {
    byId("transcript").scrollTop = byId("transcript").scrollHeight;
  }
}

class StoryView {
  #player;
  #transcript = new Transcript();
  #soundtrack = new Soundtrack();
  #view;
  /** The output that is yet to be shown, because a wait holds it back. */
  #queue = [];
  #wait = null;
  #elapsed = 0;
  #history = [];
  #recalled = 0;

  constructor(player) {
    this.#player = player;
    byId("title").textContent = document.title;
    byId("sound").hidden = Object.keys(manifest.assets).every((name) => name.startsWith("images/"));
    this.#connect();
    const stored = progress.read();
    if (stored?.steps?.length > 1) this.#resume(stored);
    else this.#start();
    let ticked = performance.now();
    setInterval(() => {
      const passed = -ticked + (ticked = performance.now());
      // A hidden page or a sleeping computer must not lose the game.
      if (!document.hidden) this.#tick(Math.round(Math.min(passed, 10 * TICK_MS)));
    }, TICK_MS);
  }

  #connect() {
    byId("prompt").onsubmit = (event) => {
      event.preventDefault();
      const text = byId("command").value.trim();
      byId("command").value = "";
      if (text) this.#history.push(text);
      this.#recalled = this.#history.length;
      this.#enter(text);
    };
    byId("command").onkeydown = (event) => this.#recall(event);
    byId("continue").onclick = () => this.#goOn();
    byId("continue").onkeydown = (event) => {
      if (event.key.length === 1 && event.key !== " " && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        this.#goOn();
      }
    };
    byId("undo").onclick = () => this.#enter("annuler");
    byId("restart").onclick = () => {
      byId("confirm").returnValue = "";
      byId("confirm").showModal();
    };
    byId("confirm").onclose = () => byId("confirm").returnValue && this.#start();
    byId("download").onclick = () =>
      download(`${manifest.arguments.name}-${stamp()}.sol`, this.#player.save_file());
    byId("sound").onclick = () => {
      const wasOn = byId("sound").getAttribute("aria-pressed") === "true";
      byId("sound").setAttribute("aria-pressed", !wasOn);
      this.#soundtrack.setMuted(wasOn);
    };
    addEventListener("pagehide", () => this.#store());
    addEventListener("resize", () => this.#transcript.scrollToEnd());
  }

  #start() {
    [this.#queue, this.#wait, this.#elapsed] = [[], null, 0];
    this.#transcript.reset();
    this.#soundtrack.stopAll();
    this.#take(this.#player.start(Date.now()));
    this.#focusPrompt();
  }

  #resume(stored) {
    this.#elapsed = stored.elapsed;
    const view = this.#player.resume(stored);
    const isPast = ({ kind, times }) => kind === "wait" || (kind === "audio" && times !== null);
    this.#take({ ...view, output: view.output.filter((item) => !isPast(item)) });
    this.#focusPrompt();
  }

  #enter(text) {
    if (!this.#wait) this.#take(this.#player.enter(text, Date.now(), this.#elapsed));
  }

  #recall(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    this.#recalled = Math.min(Math.max(this.#recalled + step, 0), this.#history.length);
    byId("command").value = this.#history[this.#recalled] ?? "";
  }

  #tick(milliseconds) {
    this.#elapsed += milliseconds;
    if ((this.#wait?.until ?? Infinity) <= this.#elapsed) this.#goOn();
    for (let n = 0; n < MOST_RINGS_AT_ONCE && (this.#view.due ?? Infinity) <= this.#elapsed; n++) {
      this.#take(this.#player.ring(Date.now()));
    }
  }

  #take(view) {
    this.#view = view;
    this.#queue = this.#queue.concat(view.output);
    this.#store();
    this.#flush();
  }

  #store() {
    progress.write({ ...this.#player.record(), elapsed: this.#elapsed });
  }

  #goOn() {
    this.#wait = null;
    this.#flush();
  }

  #flush() {
    let shown = 0;
    while (shown < this.#queue.length && !this.#wait) this.#present(this.#queue[shown++]);
    this.#queue.splice(0, shown);
    this.#showControls();
    this.#transcript.scrollToEnd();
  }

  #present(item) {
    const transcript = this.#transcript;
    switch (item.kind) {
      case "turn":
        return transcript.add(item.typed === null ? null : element("p", { className: "typed" }, `> ${item.typed}`));
      case "text":
        return transcript.write(item.text, item.styles);
      case "image": {
        const onload = () => transcript.scrollToEnd();
        const src = manifest.assets[item.asset];
        return transcript.add(src && element("img", { src, alt: tr("picture"), onload }));
      }
      case "note":
        return transcript.add(element("p", { className: "note", lang: language }, tr(item.text)));
      case "clear":
        return transcript.clear();
      case "screen":
        return transcript.show(item.screen);
      case "audio":
        return this.#soundtrack.play(item);
      case "silence":
        return this.#soundtrack.stop(item);
      case "restart":
        return this.#soundtrack.stopAll();
      case "wait":
        this.#wait = { ...item, until: item.seconds === null ? null : this.#elapsed + 1000 * item.seconds };
    }
  }

  #showControls() {
    const { options, status, asks, finished } = this.#view;
    const wait = this.#wait;
    const hadFocus = [document.body, byId("continue"), ...byId("choices").children].includes(document.activeElement);
    const choice = ([key, label]) => element("button", { onclick: () => this.#enter(key) }, `${key} − ${label}`);
    byId("choices").replaceChildren(...(wait ? [] : options).map(choice));
    byId("prompt").hidden = byId("undo").disabled = Boolean(wait);
    byId("continue").hidden = !wait;
    byId("continue").disabled = Boolean(wait?.until);
    byId("continue").textContent = wait?.until ? "…" : wait?.prompt || tr("continue");
    byId("command").placeholder = tr(asks ? "typeAnswer" : finished ? "typeAfterEnd" : "typeCommand");
    for (const [id, top] of [["status-top", true], ["status-bottom", false]]) {
      const items = status.filter((item) => item.top === top);
      const side = (left) => items.filter((item) => item.left === left).map((item) => item.text).join(" · ");
      const sides = items.length ? [true, false] : [];
      byId(id).replaceChildren(...sides.map((left) => element("span", {}, side(left))));
    }
    if (wait) byId("continue").focus();
    else if (hadFocus) this.#focusPrompt();
  }

  /** On a phone the keyboard would cover the text before it is read. */
  #focusPrompt() {
    if (!matchMedia("(pointer: coarse)").matches) byId("command").focus();
  }
}

run((player) => new StoryView(player));
