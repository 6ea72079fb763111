
// Shows levels. The engine decides each move and each frame; this draws them and takes the keys.

const SMALLEST_CELL = 18;
const LARGEST_CELL = 96;
const POINTER_COLOURS = { a: "#ec4a5e", b: "#2f9bea" };
// By position, so that they work on a Russian or French keyboard too.
const GAME_KEYS = {
  ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down",
  KeyA: "left", KeyD: "right", KeyW: "up", KeyS: "down",
  Space: "switch", Enter: "activate", NumpadEnter: "activate",
};

/** Draws frames. A level too large for the screen scrolls after the active hero. */
class Board {
  #canvas = byId("board");
  #art;
  #bitmaps = new Map();
  #frame = null;
  #size = 0;
  #origin = [0, 0];

  constructor(art) {
    this.#art = art;
    new ResizeObserver(() => this.draw(this.#frame)).observe(this.#canvas);
    matchMedia("(prefers-color-scheme: dark)").onchange = () => this.draw(this.#frame);
  }

  cellAt({ offsetX, offsetY }) {
    const [left, top] = this.#origin;
    const at = (offset, edge) => Math.floor((offset * devicePixelRatio - edge) / this.#size);
    return [at(offsetY, top), at(offsetX, left)];
  }

  draw(frame) {
    this.#frame = frame;
    if (!frame) return;
    const hero = frame.sprites.at(-1);
    const context = this.#layOut(frame.rows, hero);
    context.fillStyle = getComputedStyle(this.#canvas).getPropertyValue("--board");
    context.fillRect(0, 0, frame.rows[0].length, frame.rows.length);
    frame.rows.forEach((line, row) => {
      [...line].forEach((tile, column) => this.#drawSprite(context, { tile, row, column }));
    });
    for (const sprite of frame.sprites) this.#drawSprite(context, sprite);
    if (frame.pointer) this.#drawPointer(context, hero);
    for (const { cell: [row, column], progress: spread } of frame.bursts) {
      context.beginPath();
      context.arc(column + 0.5, row + 0.5, 0.2 + 0.6 * spread, 0, 2 * Math.PI);
      Object.assign(context, { lineWidth: 1 / 8, strokeStyle: `rgb(255 201 60 / ${1 - spread})` }).stroke();
    }
    for (const [row, column] of frame.crosses) {
      const cross = new Path2D(`M${column + 0.2} ${row + 0.2}l.6 .6m0 -.6l-.6 .6`);
      for (const [strokeStyle, lineWidth] of [["white", 1 / 6], ["#c81e2b", 1 / 10]]) {
        Object.assign(context, { strokeStyle, lineWidth, lineCap: "round" }).stroke(cross);
      }
    }
  }

  /** Clear the canvas, and return a context whose unit is a cell. */
  #layOut(rows, hero) {
    const canvas = this.#canvas;
    const width = (canvas.width = Math.round(canvas.clientWidth * devicePixelRatio));
    const height = (canvas.height = Math.round(canvas.clientHeight * devicePixelRatio));
    const fitted = Math.min(width / rows[0].length, height / (rows.length + 0.5)) / devicePixelRatio;
    const size = Math.floor(Math.min(Math.max(fitted, SMALLEST_CELL), LARGEST_CELL) * devicePixelRatio);
    if (size !== this.#size) this.#bitmaps.clear();
    const edge = (room, cells, followed) => {
      const spare = room - cells * size;
      return Math.round(spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, room / 2 - followed * size)));
    };
    this.#size = size;
    this.#origin = [edge(width, rows[0].length, hero.column + 0.5), edge(height, rows.length, hero.row + 0.5)];
    const context = canvas.getContext("2d");
    context.setTransform(size, 0, 0, size, ...this.#origin);
    return context;
  }

  #drawSprite(context, { tile, row, column, scale = 1, opacity = 1 }) {
    if (!(tile in this.#art)) return;
    if (!this.#bitmaps.has(tile)) {
      const bitmap = element("canvas", { width: this.#size, height: this.#size });
      bitmap.getContext("2d").drawImage(this.#art[tile], 0, 0, this.#size, this.#size);
      this.#bitmaps.set(tile, bitmap);
    }
    const inset = (1 - scale) / 2;
    context.globalAlpha = opacity;
    context.drawImage(this.#bitmaps.get(tile), column + inset, row + inset, scale, scale);
    context.globalAlpha = 1;
  }

  #drawPointer(context, { tile, row, column }) {
    const arrow = new Path2D(`M${column + 0.5} ${row + 0.02}l-.15 -.2h.3z`);
    Object.assign(context, { fillStyle: POINTER_COLOURS[tile], strokeStyle: "white", lineWidth: 0.03 });
    context.fill(arrow);
    context.stroke(arrow);
  }
}

class LevelsView {
  #player;
  #board;
  #levels = manifest.arguments.levels;
  /** For each level's name: its text, the keys of the game in progress, and the fewest that won. */
  #records;
  #index = 0;
  #view;
  /** The rest of the way to a cell that was tapped. */
  #route = [];
  #animation = 0;

  constructor(player, art) {
    this.#player = player;
    this.#board = new Board(art);
    const stored = progress.read();
    this.#records = new Map(stored?.records);
    byId("levels").hidden = this.#levels.length === 1;
    this.#connect();
    this.#open(Math.max(this.#levels.findIndex(([name]) => name === stored?.level), 0));
  }

  #connect() {
    const board = byId("board");
    addEventListener("keydown", (event) => this.#takeKey(event));
    board.onclick = (event) => {
      this.#route = this.#player.keys_for_tap(...this.#board.cellAt(event));
      this.#walkOn();
    };
    for (const button of byId("pad").children) button.onclick = () => this.#press(button.dataset.key);
    byId("undo").onclick = () => this.#undo();
    byId("restart").onclick = () => this.#open(this.#index, []);
    byId("next").onclick = () => this.#open(this.#index + 1);
    byId("levels").onclick = () => this.#listLevels();
    byId("download").onclick = () => {
      download(`${this.#levels[this.#index][0]}.${stamp()}.zws`, this.#player.solution_file());
      board.focus();
    };
  }

  #takeKey(event) {
    const isOnButton = event.target instanceof HTMLButtonElement && /Space|Enter/.test(event.code);
    if (byId("level-dialog").open || event.altKey || isOnButton) return;
    if (event.code === "Backspace" || event.key.toLowerCase() === "z") this.#undo();
    else if (event.ctrlKey || event.metaKey) return;
    else if (event.code === "KeyR") this.#open(this.#index, []);
    else if (event.code in GAME_KEYS) this.#press(GAME_KEYS[event.code]);
    else return;
    event.preventDefault();
  }

  /** A level that its author has changed since starts afresh. */
  #recordOf(index) {
    const [name, text] = this.#levels[index];
    const record = this.#records.get(name);
    return record?.text === text ? record : { text, keys: [], best: null };
  }

  #open(index, keys = this.#recordOf(index).keys) {
    this.#index = index;
    this.#route = [];
    byId("title").textContent = this.#levels[index][0];
    this.#show(this.#player.open(index, keys));
  }

  #press(key) {
    this.#route = [];
    this.#show(this.#player.press(key));
  }

  #undo() {
    this.#route = [];
    this.#show(this.#player.undo());
  }

  #walkOn() {
    if (this.#route.length) this.#show(this.#player.press(this.#route.shift()));
  }

  #show(view) {
    this.#view = view;
    this.#store();
    this.#showStatus();
    cancelAnimationFrame(this.#animation);
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches || !view.milliseconds;
    const began = performance.now();
    const advance = () => {
      const done = isStill ? 1 : (performance.now() - began) / view.milliseconds;
      this.#board.draw(this.#player.frame(done));
      this.#animation = requestAnimationFrame(done < 1 ? advance : () => this.#walkOn());
    };
    advance();
  }

  #store() {
    const { keys, status } = this.#view;
    const { text, best } = this.#recordOf(this.#index);
    const [level] = this.#levels[this.#index];
    this.#records.set(level, { text, keys, best: status === "won" ? Math.min(best ?? Infinity, keys.length) : best });
    progress.write({ level, records: [...this.#records] });
  }

  #showStatus() {
    const { keys, status, active, deaths } = this.#view;
    const isAllWon = this.#levels.length > 1 && this.#levels.every((_, index) => this.#recordOf(index).best);
    const words = {
      playing: () => tr("playing", { hero: tr(active), moves: keys.length }),
      won: () => tr(isAllWon ? "allWon" : "won", { moves: keys.length }),
      lost: () => tr("lost", { hero: tr(deaths[0][0]), cause: tr(deaths[0][1]) }),
    };
    Object.assign(byId("status"), { className: status, textContent: words[status]() });
    byId("undo").disabled = byId("restart").disabled = byId("download").disabled = !keys.length;
    byId("next").hidden = status !== "won" || this.#index + 1 === this.#levels.length;
    byId(byId("next").hidden ? "board" : "next").focus();
  }

  #listLevels() {
    const buttons = this.#levels.map(([name], index) => {
      const { best } = this.#recordOf(index);
      const onclick = () => {
        byId("level-dialog").close();
        this.#open(index);
      };
      const mark = element("span", {}, best ? tr("best", { moves: best }) : "");
      return element("button", { onclick, ariaCurrent: index === this.#index || null }, name, mark);
    });
    byId("level-list").replaceChildren(...buttons);
    byId("level-dialog").showModal();
    buttons[this.#index].focus();
  }
}

run(async (player) => {
  const art = Object.entries(manifest.assets).map(([tile, src]) => [tile, element("img", { src })]);
  await Promise.all(art.map(([, image]) => image.decode()));
  new LevelsView(player, Object.fromEntries(art));
});
