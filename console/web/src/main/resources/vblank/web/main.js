// Puts the page together. Input reaches the machine only through `send`, and time only through `player.playTo`.

async function play() {
  const player = new Player();
  const input = new Input();
  // A host marks the page that it serves. Its guest plays the host's saved game, and leaves its own alone.
  const guest = "guest" in document.body.dataset ? (window.vblank.guest = new Guest(player, input)) : null;
  const save = guest ? null : new Save();
  const gamepads = new Gamepads();
  const send = (event) => (guest ?? player.machine).send(event);
  input.onevent = send;

  // The author's options, as an input script. One with save RAM of its own is a recording, and leaves the save alone.
  const options = new TextDecoder().decode((await files()).get("options"));
  const saving = !guest && !/^save /m.test(options);
  let unsaved = null;

  async function startWith(script) {
    await player.start(script, {
      happened: (event) => input.happened(event),
      saved: (hex) => (unsaved = hex),
      hashed: (refresh, hash) => guest.hashed(refresh, hash),
    });
    input.plugInto(player.machine);
    showSettings(player.machine);
  }

  function start() {
    const seed = /^seed /m.test(options) ? "" : `seed ${crypto.getRandomValues(new Uint32Array(1))}\n`;
    // In short lines, because TeaVM's regular expressions recurse on each character.
    const ram = (save?.ram ?? "").replace(/.{1,64}/g, "save $&\n");
    return startWith(seed + ram + options);
  }

  byId("save").hidden = !saving;
  if (saving) {
    save.open();
    wireSavePanel(save, start);
  }
  await start();
  byId("again").onclick = start;

  const field = new TextField(input);
  returnKeysToGame(field);
  listenToKeys(input, field);
  listenToPicture(input);
  listenToPad(input);
  wireTools(player);
  wireControls(player, send);
  if (guest) {
    guest.onrun = startWith;
    guest.join();
  }

  let inSight = true;
  new IntersectionObserver((changes) => (inSight = changes.at(-1).isIntersecting)).observe(byId("stage"));
  // A hidden page gets no animation frames, so the machine stands still by itself.
  document.addEventListener("visibilitychange", () => {
    player.standStill();
    document.hidden ? player.speaker.sleep() : player.speaker.wake();
  });

  requestAnimationFrame(function animate(time) {
    requestAnimationFrame(animate);
    if (!inSight || document.querySelector("dialog[open]")) {
      return player.standStill();
    }
    gamepads.poll(input);
    guest?.keepUp();
    player.playTo(time);
    field.show(player.running && !player.paused && player.machine.readsText(guest?.pad || 1));
    showSettings(player.machine);
    if (unsaved && saving) {
      save.write(unsaved);
      unsaved = null;
    }
  });
}

function explainStart(failure) {
  if (failure.message === TOO_OLD) {
    return TOO_OLD;
  }
  const forbidden = /Content.Security.Policy|CSP/i.test(failure.message);
  return forbidden
      ? "This site's content policy does not allow WebAssembly, which the game needs. Its script-src must have 'wasm-unsafe-eval'."
      : "The game could not start.\n\n" + failure.message;
}

if (typeof WebAssembly === "object" && typeof DecompressionStream === "function") {
  window.vblank = { run };
  wireTouchScreen();
  new ResizeObserver(fitScreen).observe(byId("stage"));
  addEventListener("resize", fitScreen);
  play().catch((failure) => say(explainStart(failure)));
}
