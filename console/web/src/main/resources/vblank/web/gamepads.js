// Gamepads. Each takes the first free player, and keeps that player until it is unplugged.

/** By their numbers in the standard layout. */
const FACE_BUTTONS = { 0: "a", 1: "b", 2: "b", 3: "a" };
const STANDARD_BUTTONS = { ...FACE_BUTTONS, 8: "select", 9: "start", 12: "up", 13: "down", 14: "left", 15: "right" };

/** A gamepad that the browser does not know has its driver's numbers, so these are the usual ones. */
function unknownLayout(pad) {
  const likeXbox = pad.buttons.length === 11;
  // The cross is the last two axes on Linux. Elsewhere it is axis 9, which goes round from -1 at the top in eight steps.
  const step = (pad.axes[9] + 1) * 3.5;
  const angle = step < 7.1 && Math.abs(step - Math.round(step)) < 0.1 ? (step * Math.PI) / 4 : NaN;
  return {
    buttons: { ...FACE_BUTTONS, [likeXbox ? 6 : 8]: "select", [likeXbox ? 7 : 9]: "start" },
    cross: [6, 8].includes(pad.axes.length) ? pad.axes.slice(-2) : [Math.sin(angle), -Math.cos(angle)],
  };
}

function heldOn(pad) {
  const { buttons, cross } = pad.mapping === "standard" ? { buttons: STANDARD_BUTTONS, cross: [0, 0] } : unknownLayout(pad);
  return Object.keys(buttons).filter((n) => pad.buttons[n]?.pressed).map((n) => buttons[n])
      .concat(directions(pad.axes[0] ?? 0, pad.axes[1] ?? 0, 0.4), directions(...cross, 0.4));
}

class Gamepads {
  /** For each player, the browser's index of their gamepad. */
  #indexes = [null, null, null, null];

  /** Gamepads send no events, so they are asked before each refresh. */
  poll(input) {
    const pads = new Map();
    try {
      [...navigator.getGamepads()].forEach((pad, place) => pad && pads.set(pad.index ?? place, pad));
    } catch {
      // A frame may be denied gamepads, and plays on without.
    }
    const newcomers = [...pads.keys()].filter((index) => !this.#indexes.includes(index));
    this.#indexes = this.#indexes.map((index) => (pads.has(index) ? index : newcomers.shift() ?? null));
    this.#indexes.forEach((index, player) => {
      const prefix = player > 0 ? `p${player + 1}-` : "";
      input.hold("gamepad " + player, index === null ? [] : heldOn(pads.get(index)).map((button) => prefix + button));
    });
  }
}
