// The mouse and fingers: on the picture, and on the pad that a touch screen gets.

/** By their bits in a pointer event. */
const MOUSE = ["mouse-left", "mouse-right", "mouse-middle"];

const isTouchScreen = () => document.body.classList.contains("touch");

/** Calls `follow` for each pointer over an element, and beyond it while that pointer is down. */
function track(element, follow) {
  element.onpointerdown = (event) => {
    element.setPointerCapture(event.pointerId);
    follow(event, event.buttons);
  };
  element.onpointermove = element.onpointerup = (event) => follow(event, event.buttons);
  element.onpointercancel = (event) => follow(event, 0);
  element.oncontextmenu = element.onauxclick = (event) => event.preventDefault();
}

/** The first finger on the picture is the mouse with its left button. Any other is the right button. */
function listenToPicture(input) {
  const screen = byId("screen");
  let firstFinger = null;
  track(screen, (event, buttons) => {
    const holder = "pointer " + event.pointerId;
    if (event.pointerType === "touch") {
      firstFinger ??= event.type === "pointerdown" ? holder : null;
      if (holder !== firstFinger) {
        return input.hold(holder, buttons ? ["mouse-right"] : []);
      }
      firstFinger = buttons ? holder : null;
    }
    if (event.type !== "pointercancel") {
      const box = screen.getBoundingClientRect();
      input.rules.point(Math.floor((160 * (event.clientX - box.left)) / box.width), Math.floor((120 * (event.clientY - box.top)) / box.height));
    }
    input.hold(holder, MOUSE.filter((_, bit) => buttons & (1 << bit)));
  });
}

/** A thumb may slide from button to button, hold A and B from between them, and stray off the cross. */
function buttonsUnder(event, side) {
  const from = (element) => {
    const box = element.getBoundingClientRect();
    return [(2 * (event.clientX - box.left)) / box.width - 1, (2 * (event.clientY - box.top)) / box.height - 1];
  };
  const small = side.querySelector(".small");
  if (from(small).every((distance) => Math.abs(distance) <= 1)) {
    // Select and Start pause or give up, so a thumb that strays onto one does not press it.
    return event.type === "pointerdown" || small.matches(".held") ? [small.dataset.button] : [];
  }
  if (side.id === "left") {
    return directions(...from(byId("cross")), 0.2);
  }
  return [...byId("pair").children].filter((button) => Math.hypot(...from(button)) < 1.4).map((button) => button.dataset.button);
}

function listenToPad(input) {
  for (const side of document.querySelectorAll(".pad")) {
    track(side, (event, buttons) => input.hold("finger " + event.pointerId, buttons ? buttonsUnder(event, side) : []));
    // The focus stays with the game, and no tap zooms the page.
    side.onmousedown = (event) => event.preventDefault();
    side.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    // A screen reader or a key clicks with no pointer.
    side.onclick = ({ detail, target }) => {
      if (detail === 0 && target.dataset.button) {
        input.hold("click", [target.dataset.button]);
        input.hold("click", []);
      }
    };
  }
}
