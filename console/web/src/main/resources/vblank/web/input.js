// Turns keys, the mouse, gamepads and fingers into the events of an input script.

const KEYS = {
  ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right", KeyW: "up", KeyS: "down", KeyA: "left", KeyD: "right",
  KeyZ: "a", KeyJ: "a", KeyX: "b", KeyK: "b", Enter: "start", NumpadEnter: "start", ShiftLeft: "select", ShiftRight: "select",
};
const SECOND_PLAYERS_KEYS = {
  KeyW: "p2-up", KeyS: "p2-down", KeyA: "p2-left", KeyD: "p2-right", KeyF: "p2-a", KeyG: "p2-b", KeyE: "p2-start", KeyQ: "p2-select",
};
/** By their numbers in the standard gamepad. */
const GAMEPAD = { 0: "a", 1: "b", 2: "b", 3: "a", 8: "select", 9: "start", 12: "up", 13: "down", 14: "left", 15: "right" };
/** By their bits in a pointer event. */
const MOUSE = ["mouse-left", "mouse-right", "mouse-middle"];

/** The directions that a stick or a thumb points in, with x and y from -1 to 1. */
function directions(x, y, deadZone) {
  const least = Math.max(deadZone, 0.45 * Math.max(Math.abs(x), Math.abs(y)));
  return [x < -least && "left", x > least && "right", y < -least && "up", y > least && "down"].filter(Boolean);
}

class Input {
  #machine;
  #players = Number(document.body.dataset.players);
  /** What each key, finger or gamepad is holding. A button is down while any of them holds it. */
  #holders = new Map();
  #down = new Set();
  #pointer = "";

  constructor(machine) {
    this.#machine = machine;
    this.#listenToKeys();
    this.#listenToMouse();
    this.#listenToFingers();
    addEventListener("blur", () => this.releaseAll());
  }

  releaseAll() {
    [...this.#holders.keys()].forEach((holder) => this.#hold(holder, []));
  }

  /** Gamepads send no events, so they are asked before each refresh. */
  poll() {
    let pads = [];
    try {
      pads = [...navigator.getGamepads()].filter(Boolean);
    } catch {
      // A frame may be denied gamepads, and plays on without.
    }
    for (let i = 0; i < 4; i++) {
      const pad = pads[i];
      const buttons = !pad ? [] : Object.keys(GAMEPAD).filter((n) => pad.buttons[n]?.pressed).map((n) => GAMEPAD[n])
          .concat(directions(pad.axes[0] ?? 0, pad.axes[1] ?? 0, 0.4));
      this.#hold("gamepad " + i, buttons.map((button) => (i > 0 ? `p${i + 1}-` : "") + button));
    }
    byId("keyboard").hidden = !(document.body.classList.contains("touch") && this.#machine.readsText());
  }

  #hold(holder, buttons) {
    buttons.length ? this.#holders.set(holder, buttons) : this.#holders.delete(holder);
    const down = new Set([...this.#holders.values()].flat());
    for (const button of new Set([...this.#down, ...down])) {
      if (down.has(button) !== this.#down.has(button)) {
        this.#machine.send((down.has(button) ? "press " : "release ") + button);
        document.querySelector(`[data-button=${button}]`)?.classList.toggle("held", down.has(button));
      }
    }
    this.#down = down;
  }

  #listenToKeys() {
    const keys = this.#players > 1 ? { ...KEYS, ...SECOND_PLAYERS_KEYS } : KEYS;
    addEventListener("keydown", (event) => {
      const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
      if (shortcut || event.target.closest?.("button, select, dialog")) {
        return;
      }
      const text = { Backspace: "\b", Enter: "\n" }[event.key] ?? ([...event.key].length === 1 ? event.key : "");
      const typed = text && this.#machine.readsText();
      if (typed) {
        this.#machine.type(text);
      }
      if (event.code in keys) {
        this.#hold(event.code, [keys[event.code]]);
      }
      // The page around a frame would scroll.
      if (typed || event.code in keys || event.code === "Space") {
        event.preventDefault();
      }
    });
    // macOS sends no other key's release while Command is down.
    addEventListener("keyup", (event) => (event.key === "Meta" ? this.releaseAll() : this.#hold(event.code, [])));

    // A phone's keyboard comes only for a text field, and names no keys.
    const field = byId("typing");
    let before = "";
    byId("keyboard").onclick = () => field.focus();
    field.oninput = () => {
      let kept = 0;
      while (kept < before.length && before[kept] === field.value[kept]) {
        kept++;
      }
      this.#machine.type("\b".repeat(before.length - kept) + field.value.slice(kept));
      before = field.value;
    };
  }

  #listenToMouse() {
    const screen = byId("screen");
    const follow = (event) => {
      if (!event.isPrimary && event.target !== screen) {
        return;
      }
      const box = screen.getBoundingClientRect();
      const cell = (offset, size, cells) => Math.max(0, Math.min(cells - 1, Math.floor((offset / size) * cells)));
      const place = `mouse ${cell(event.clientX - box.left, box.width, 160)} ${cell(event.clientY - box.top, box.height, 120)}`;
      if (place !== this.#pointer) {
        this.#machine.send((this.#pointer = place));
      }
      this.#hold("pointer " + event.pointerId, MOUSE.filter((_, bit) => event.buttons & (1 << bit)));
    };
    screen.onpointerdown = (event) => {
      screen.setPointerCapture(event.pointerId);
      follow(event);
    };
    screen.onpointermove = screen.onpointerup = follow;
    screen.onpointercancel = (event) => this.#hold("pointer " + event.pointerId, []);
    screen.oncontextmenu = screen.onauxclick = (event) => event.preventDefault();
  }

  #listenToFingers() {
    const showPad = () => document.body.classList.add("touch");
    if (matchMedia("(pointer: coarse)").matches) {
      showPad();
    }
    addEventListener("touchend", showPad);
    for (const side of document.querySelectorAll(".pad")) {
      const follow = (event) => this.#hold("finger " + event.pointerId, event.buttons ? this.#under(event, side) : []);
      side.onpointerdown = (event) => {
        side.setPointerCapture(event.pointerId);
        follow(event);
      };
      side.onpointermove = side.onpointerup = follow;
      side.onpointercancel = (event) => this.#hold("finger " + event.pointerId, []);
      side.oncontextmenu = (event) => event.preventDefault();
    }
  }

  /** A thumb may slide from button to button, and a little off the cross. */
  #under(event, side) {
    const button = document.elementFromPoint(event.clientX, event.clientY)?.closest("span[data-button]");
    if (button || side.id !== "left") {
      return button ? [button.dataset.button] : [];
    }
    const box = byId("cross").getBoundingClientRect();
    return directions((2 * (event.clientX - box.left)) / box.width - 1, (2 * (event.clientY - box.top)) / box.height - 1, 0.2);
  }
}
