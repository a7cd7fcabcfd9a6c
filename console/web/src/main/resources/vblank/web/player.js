// Paces a machine at 60 refreshes a second, shows its pictures and keeps its save.

const REFRESH_MILLIS = 1000 / 60;
const SAVE_KEY = "vblank.save." + document.body.dataset.id;

/** A pass may take many refreshes. They wait their turn, up to this many. */
const MOST_QUEUED = 700;

function say(text) {
  byId("message").textContent = text;
  byId("message").hidden = !text;
}

/** Gives every pixel the same whole number of the monitor's, unless that would waste much of a small window. */
function fitScreen() {
  const stage = byId("stage").getBoundingClientRect();
  const room = Math.min(stage.width / 160, stage.height / 120) * devicePixelRatio;
  const scale = (Math.floor(room) < 0.75 * room ? room : Math.floor(room)) / devicePixelRatio;
  const centred = (spare) => Math.floor((spare / 2) * devicePixelRatio) / devicePixelRatio + "px";
  Object.assign(byId("tube").style, {
    width: 160 * scale + "px",
    height: 120 * scale + "px",
    left: centred(stage.width - 160 * scale),
    top: centred(stage.height - 120 * scale),
  });
}

function readSave() {
  try {
    return localStorage.getItem(SAVE_KEY)?.match(/^([0-9a-f]{2}){1,4096}$/)?.[0];
  } catch {
    return undefined;
  }
}

function writeSave(hex) {
  try {
    localStorage.setItem(SAVE_KEY, hex);
  } catch {
    byId("unsaved").hidden = false;
  }
}

class Player {
  speed = 1;
  speaker = new Speaker();
  machine;
  #input;
  #pictures = [];
  #sounds = [];
  #unsaved = null;
  #stopped = false;
  #lastTime = null;
  /** The refreshes that are due. Its fraction is how far the beam has come in the next. */
  #due = 1;
  #context = byId("screen").getContext("2d", { alpha: false });
  #image = new ImageData(160, 120);

  async start() {
    // In short lines, because TeaVM's regular expressions recurse on each character.
    const save = (readSave() ?? "").replace(/.{1,64}/g, "save $&\n");
    const queue = (list) => (item) => list.push(item) > MOST_QUEUED && list.shift();
    this.machine = await powerOn(`seed ${crypto.getRandomValues(new Uint32Array(1))}\n${save}`, {
      picture: queue(this.#pictures),
      samples: queue(this.#sounds),
      saved: (hex) => (this.#unsaved = hex),
      faulted: (description) => this.#stop(description),
    });
    this.#input = new Input(this.machine);
    // A hidden page gets no animation frames, so the machine stands still by itself.
    document.addEventListener("visibilitychange", () => {
      this.#lastTime = null;
      this.#input.releaseAll();
      document.hidden ? this.speaker.sleep() : this.speaker.wake();
    });
    say("");
    requestAnimationFrame((time) => this.#animate(time));
  }

  #stop(description) {
    this.#stopped = true;
    say(`The game has stopped. Reload the page to start it again.\n\n${description}`);
  }

  #animate(time) {
    // On a 60 Hz monitor, small errors in the time would now and then show one refresh twice and skip the next.
    const refreshes = (time - (this.#lastTime ?? time)) / REFRESH_MILLIS;
    const steady = Math.abs(refreshes - 1) < 0.02 ? 1 : Math.min(refreshes, 6);
    this.#lastTime = time;
    this.#due += byId("about").open ? 0 : steady * this.speed;
    try {
      this.#input.poll();
      this.#advance();
      showControls(this.machine);
    } catch (failure) {
      this.#stop(explain(failure, this.machine));
    }
    if (this.#unsaved) {
      writeSave(this.#unsaved);
      this.#unsaved = null;
    }
    if (!this.#stopped) {
      requestAnimationFrame((next) => this.#animate(next));
    }
  }

  #advance() {
    let latest;
    for (; this.#due >= 1; this.#due--) {
      latest = this.#nextPicture() ?? latest;
      this.#pictures.shift();
      // A refresh's sound is ready a little after its picture.
      for (const samples of this.#sounds.splice(0, this.#sounds.length - this.#pictures.length)) {
        if (this.speed === 1) {
          this.speaker.play(samples);
        }
      }
    }
    this.#paint(latest, 120);
    if (this.speed > 0) {
      const line = Math.floor(this.#due * 150);
      const slow = this.speed < 0.1;
      this.#paint(slow && this.#nextPicture(), Math.min(line, 120));
      byId("beam").hidden = !slow || line >= 120;
      byId("beam").style.top = line / 1.2 + "%";
    }
  }

  #nextPicture() {
    while (!this.#pictures.length && !this.#stopped) {
      this.machine.pass();
    }
    return this.#pictures[0];
  }

  #paint(colours, lines) {
    if (colours) {
      const bytes = new DataView(this.#image.data.buffer);
      for (let i = 0; i < 160 * lines; i++) {
        bytes.setInt32(4 * i, (colours[i] << 8) | 0xff);
      }
      this.#context.putImageData(this.#image, 0, 0);
    }
  }
}

const modeButtons = document.querySelectorAll("[data-mode]");

function showControls(machine) {
  if (byId("controls")) {
    const mode = machine.setting("mode");
    for (const button of modeButtons) {
      button.setAttribute("aria-pressed", button.dataset.mode === mode);
      button.disabled = mode === "own";
    }
    byId("vsync").disabled = mode !== "copy" && mode !== "flip";
    byId("vsync").setAttribute("aria-pressed", machine.setting("vsync") === "on");
    byId("torn").value = machine.torn();
  }
}

function wireButtons(player) {
  const { machine, speaker } = player;
  const toggle = (button) => button.getAttribute("aria-pressed") !== "true";
  byId("sound").onclick = () => byId("sound").setAttribute("aria-pressed", (speaker.on = !speaker.on));
  byId("help").onclick = () => byId("about").showModal();
  byId("full").hidden = !document.fullscreenEnabled;
  byId("full").onclick = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  if (byId("controls")) {
    modeButtons.forEach((button) => (button.onclick = () => machine.send("mode " + button.dataset.mode)));
    byId("vsync").onclick = () => machine.send("vsync " + (toggle(byId("vsync")) ? "on" : "off"));
    byId("speed").onchange = () => {
      player.speed = Number(byId("speed").value);
      backToGame();
    };
  }
  // Otherwise the Start key would press the last button again.
  const backToGame = () => byId("screen").focus({ preventScroll: true });
  addEventListener("click", (event) => event.detail > 0 && !event.target.closest("label, #keyboard") && backToGame());
  byId("about").onclose = backToGame;
  for (const gesture of ["keydown", "pointerdown", "pointerup", "gamepadconnected"]) {
    addEventListener(gesture, () => speaker.wake());
  }
}

if (supported) {
  window.vblank = { run };
  new ResizeObserver(fitScreen).observe(byId("stage"));
  addEventListener("resize", fitScreen);
  const player = new Player();
  player.start().then(() => wireButtons(player), (failure) => say("The game could not start.\n\n" + failure.message));
}
