// What the player holds. The machine's LiveInput applies the window's rules to it, and gives the events of an input script.

/** The directions that a stick or a thumb points in, with x and y from -1 to 1. */
function directions(x, y, deadZone) {
  const least = Math.max(deadZone, 0.45 * Math.max(Math.abs(x), Math.abs(y)));
  return [x < -least && "left", x > least && "right", y < -least && "up", y > least && "down"].filter(Boolean);
}

class Input {
  /** The exports that hold the rules. */
  rules;
  /** The buttons that are down. */
  down = new Set();
  /** Gets each event, such as "press a". */
  onevent = () => {};
  #holders = new Map();

  constructor() {
    addEventListener("blur", () => this.releaseAll());
    document.addEventListener("visibilitychange", () => this.releaseAll());
  }

  /** Takes the rules of a new machine. */
  plugInto(machine) {
    this.releaseAll();
    this.rules = machine;
  }

  /** Says all that a finger, a mouse or a gamepad is holding now. */
  hold(holder, buttons) {
    const before = this.#holders.get(holder) ?? [];
    buttons.length ? this.#holders.set(holder, buttons) : this.#holders.delete(holder);
    before.filter((button) => !buttons.includes(button)).forEach((button) => this.rules.release(holder + button));
    buttons.filter((button) => !before.includes(button)).forEach((button) => this.rules.press(holder + button, button));
  }

  releaseAll() {
    this.#holders.clear();
    this.rules?.releaseAll();
  }

  /** The rules call this. */
  happened(event) {
    const [verb, button] = event.split(" ");
    if (verb === "press" || verb === "release") {
      verb === "press" ? this.down.add(button) : this.down.delete(button);
      document.querySelector(`[data-button=${button}]`)?.classList.toggle("held", verb === "press");
    }
    this.onevent(event);
  }
}
