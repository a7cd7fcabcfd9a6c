// The picture, and messages over it.

/** A screen reader speaks at each change, so the same text is not set twice. */
function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

function say(text, canStartAgain = false) {
  byId("words").textContent = text;
  byId("message").hidden = !text;
  byId("again").hidden = !canStartAgain;
}

/** Fills the stage. On a coarse monitor, uneven pixels would show, so there each gets a whole number of the monitor's. */
function fitScreen() {
  const stage = byId("stage").getBoundingClientRect();
  const room = Math.min(stage.width / 160, stage.height / 120) * devicePixelRatio;
  const whole = devicePixelRatio < 2 && !isTouchScreen() && room >= 3 && Math.floor(room) >= 0.8 * room;
  const scale = (whole ? Math.floor(room) : room) / devicePixelRatio;
  const centred = (spare) => Math.floor((spare / 2) * devicePixelRatio + 0.01) / devicePixelRatio + "px";
  Object.assign(byId("tube").style, {
    width: 160 * scale + "px",
    height: 120 * scale + "px",
    left: centred(stage.width - 160 * scale),
    top: centred(stage.height - 120 * scale),
  });
}

const canvas = byId("screen").getContext("2d", { alpha: false });
const image = new ImageData(160, 120);

/** Shows the first lines of a refresh over the one before. */
function paint(colours, lines) {
  const bytes = new DataView(image.data.buffer);
  for (let i = 0; i < 160 * lines; i++) {
    bytes.setInt32(4 * i, (colours[i] << 8) | 0xff);
  }
  canvas.putImageData(image, 0, 0);
}

/** In the vertical blank, from line 120, there is no beam to see. */
function showBeam(line) {
  byId("beam").hidden = line >= 120;
  byId("beam").style.top = line / 1.2 + "%";
}
