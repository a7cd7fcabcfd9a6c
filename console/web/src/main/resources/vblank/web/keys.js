// A real keyboard. A key goes to the game first, and is a shortcut only if the game does not take it.

const KEYS = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", KeyW: "up", KeyS: "down", KeyA: "left", KeyD: "right",
  KeyZ: "a", KeyJ: "a", KeyX: "b", KeyK: "b", Enter: "start", NumpadEnter: "start", ShiftLeft: "select", ShiftRight: "select",
};
const SECOND_PLAYERS_KEYS = {
  KeyW: "p2-up", KeyS: "p2-down", KeyA: "p2-left", KeyD: "p2-right", KeyF: "p2-a", KeyG: "p2-b", KeyE: "p2-start", KeyQ: "p2-select",
};
const SHIFT_WAIT_MILLIS = 600;

/** AltGr types, and Windows reports it as Ctrl with Alt. On a Mac, Option alone does the same. */
function textOf(event) {
  const altGraph = event.getModifierState("AltGraph") || (event.altKey && event.ctrlKey !== /Mac|iP/.test(navigator.platform));
  const shortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !altGraph);
  return shortcut ? "" : { Backspace: "\b", Enter: "\n" }[event.key] ?? ([...event.key].length === 1 ? event.key : "");
}

/** A shortcut is its letter, or its place where the layout has other signs there. */
function pressShortcut(event) {
  const name = /^[a-z0-9]+$/i.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "");
  const button = [...document.querySelectorAll("[aria-keyshortcuts]")]
      .find((button) => button.getAttribute("aria-keyshortcuts") === name.toUpperCase());
  if (button && !event.repeat) {
    event.preventDefault();
    button.click();
  }
}

function listenToKeys(input, field) {
  const keys = Number(document.body.dataset.players) > 1 ? { ...KEYS, ...SECOND_PLAYERS_KEYS } : KEYS;
  // A phone's keyboard names no places.
  const placeOf = (event) => event.code || event.key;

  // Shift is Select, but it also begins the browser's Shift+Tab. So on its own it waits to see what follows.
  let waitingShift = null;
  let timer;
  const settleShift = (isSelect) => {
    if (waitingShift && isSelect) {
      input.rules.keyDown(waitingShift, "", true, "select");
    }
    waitingShift = null;
    clearTimeout(timer);
  };
  addEventListener("blur", () => settleShift(false));
  byId("screen").addEventListener("pointerdown", () => settleShift(true), { capture: true });

  addEventListener("keydown", (event) => {
    const place = placeOf(event);
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    // A key that repeats went down earlier, perhaps for something else.
    const button = plain && !event.repeat ? keys[place] ?? "" : "";
    const shift = event.key === "Shift";
    if (event.isComposing || event.keyCode === 229 || document.querySelector("dialog[open]") || (shift && event.repeat)) {
      return;
    }
    settleShift(button !== "");
    if (document.activeElement.matches("button, select")) {
      event.key === "Escape" ? field.focusGame() : plain && pressShortcut(event);
    } else if (shift && button && !field.on && input.down.size === 0) {
      waitingShift = place;
      timer = setTimeout(settleShift, SHIFT_WAIT_MILLIS, true);
    } else {
      const text = textOf(event);
      const taken = input.rules.keyDown(place, text, shift, button);
      if (input.rules.keyTyped(text)) {
        field.follow(text);
      }
      // Arrows and Space would scroll the page around a frame.
      if (taken || (plain && (place in keys || place === "Space"))) {
        event.preventDefault();
      } else if (plain) {
        pressShortcut(event);
      }
    }
  });
  addEventListener("keyup", (event) => {
    settleShift(placeOf(event) === waitingShift);
    // macOS sends no other key's release while Command is down.
    event.key === "Meta" ? input.releaseAll() : input.rules.keyUp(placeOf(event));
  });
}
