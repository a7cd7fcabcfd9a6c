// The buttons around the picture, and with --controls those of the console.

const isPressed = (button) => button.getAttribute("aria-pressed") === "true";
const modeButtons = document.querySelectorAll("[data-mode]");

/** A button that stays down. Its state is remembered under `key`, if it has one. */
function toggle(button, initially, apply, key) {
  const set = (on) => {
    button.setAttribute("aria-pressed", on);
    apply(on);
  };
  set(JSON.parse((key && storage.get(key)) ?? initially));
  button.onclick = () => {
    set(!isPressed(button));
    if (key) {
      storage.set(key, String(isPressed(button)));
    }
  };
}

function wireTools(player) {
  const { speaker } = player;
  toggle(byId("sound"), true, (on) => ((speaker.on = on) ? speaker.wake() : speaker.sleep()), "vblank.sound");
  // Somebody who has asked their browser for less motion is not met with a flashing picture.
  const wary = player.machine.setting("mode") === "single" && matchMedia("(prefers-reduced-motion: reduce)").matches;
  toggle(byId("pause"), wary, (on) => (byId("paused").hidden = !(player.paused = on)));
  byId("paused").onclick = () => byId("pause").click();
  byId("help").onclick = () => byId("about").showModal();
  byId("full").hidden = !document.fullscreenEnabled;
  byId("full").onclick = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  for (const button of document.querySelectorAll(".tools button, #controls button")) {
    const key = button.getAttribute("aria-keyshortcuts");
    button.title = (button.getAttribute("aria-label") ?? button.textContent) + (key ? ` (${key})` : "");
  }
  for (const gesture of ["keydown", "pointerdown", "pointerup", "gamepadconnected"]) {
    addEventListener(gesture, () => speaker.wake());
  }
}

/** A touch screen gets larger buttons and a pad, unless the game is played by pointing alone. */
function wireTouchScreen() {
  const { classList, dataset } = document.body;
  classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerup", (event) => event.pointerType === "touch" && classList.add("touch"));
  toggle(byId("show-pad"), dataset.readsPad, (on) => classList.toggle("with-pad", on));
  toggle(byId("show-controls"), false, () => {});
}

/** `send` takes an event, such as "mode single". */
function wireControls(player, send) {
  const set = (key, value) => {
    send(`${key} ${value}`);
    showSettings(player.machine);
  };
  if (byId("controls")) {
    modeButtons.forEach((button) => (button.onclick = () => set("mode", button.dataset.mode)));
    byId("vsync").onclick = () => set("vsync", isPressed(byId("vsync")) ? "off" : "on");
    byId("loop").onchange = () => set("loop", byId("loop").value);
    byId("cpu").onchange = () => set("cpu", byId("cpu").value);
    // A browser may bring back the last visit's choice.
    byId("speed").value = player.speed;
    byId("speed").onchange = () => (player.speed = Number(byId("speed").value));
  }
}

/** Setting a menu's value while it is open would undo the reader's choice, so that waits for a change. */
function showChoice(menu, value) {
  if (menu.dataset.shown !== value) {
    const options = [...menu.options];
    if (!options.some((option) => option.value === value)) {
      menu.add(new Option(value), options.find((option) => parseFloat(option.value) > parseFloat(value)));
    }
    menu.value = menu.dataset.shown = value;
    menu.disabled = value === "own";
  }
}

function showSettings(machine) {
  const mode = machine.setting("mode");
  byId("flashing").hidden = mode !== "single";
  if (byId("controls")) {
    for (const button of modeButtons) {
      button.setAttribute("aria-pressed", button.dataset.mode === mode);
      button.disabled = mode === "own";
    }
    byId("vsync").disabled = mode === "own";
    byId("vsync").setAttribute("aria-pressed", machine.setting("vsync") === "on");
    showChoice(byId("loop"), machine.setting("loop"));
    showChoice(byId("cpu"), machine.setting("cpu"));
    setText(byId("torn"), String(machine.torn()));
  }
}

/** After a click the game has the keys again, or Start would press the same button. After Tab they stay where they are. */
function returnKeysToGame(field) {
  let lastUsed;
  const back = () => document.querySelector("dialog[open]") || field.focusGame();
  addEventListener("pointerdown", () => (lastUsed = "pointer"), { capture: true });
  addEventListener("click", ({ detail, target }) => {
    // On a phone, taking the focus would bring the keyboard back or send it away.
    if (detail > 0 && !target.closest("label") && !(field.on && isTouchScreen())) {
      back();
    }
  });
  addEventListener("change", () => lastUsed === "keys" || back());
  addEventListener("keydown", ({ key, target }) => {
    // A menu that was opened and left as it was gives no other sign.
    if (lastUsed === "pointer" && key !== "Tab" && target.matches("button, select")) {
      back();
    }
    lastUsed = "keys";
  }, { capture: true });
  document.querySelectorAll("dialog").forEach((dialog) => (dialog.onclose = () => lastUsed === "keys" && document.activeElement.matches("button") || back()));
}
