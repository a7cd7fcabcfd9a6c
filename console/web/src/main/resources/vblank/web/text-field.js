// A phone's keyboard and an input method name no keys. They edit a text field, and the game is told how it changed.

class TextField {
  /** Something for Backspace to delete, since some keyboards send nothing in an empty field. */
  static PADDING = " ".repeat(16);

  /** Whether the game reads text. */
  on = false;
  #input;
  #field = byId("typing");
  #told = "";

  constructor(input) {
    this.#input = input;
    this.#field.addEventListener("input", (event) => {
      // A phone composes every word, and its letters should show at once. Elsewhere, as in the window, the result counts.
      if (!event.isComposing || isTouchScreen()) {
        this.#tell();
      }
      if (!event.isComposing) {
        this.#put(this.#field.value);
      }
    });
    this.#field.addEventListener("compositionend", () => this.#tell());
    // A touch would put the caret where it landed.
    this.#field.addEventListener("click", () => this.#put(this.#told));
    this.#field.addEventListener("focus", () => this.#put(this.#told));
  }

  /** Called before each refresh. */
  show(on) {
    this.#input.rules.typing(on);
    if (on !== this.on) {
      const playing = document.hasFocus() && document.activeElement.matches("body, #screen, #typing");
      this.on = on;
      byId("keyboard").hidden = !on;
      this.#put("");
      if (playing) {
        this.focusGame();
      }
    }
  }

  focusGame() {
    (this.on ? this.#field : byId("screen")).focus({ preventScroll: true });
  }

  /** The game has had this text from a key. The field keeps in step, for a keyboard that mixes keys and edits. */
  follow(text) {
    this.#put(text === "\n" ? "" : text === "\b" ? [...this.#told].slice(0, -1).join("") : this.#told + text);
  }

  #tell() {
    const [before, now] = [[...this.#told], [...this.#field.value]];
    let kept = 0;
    while (kept < before.length && before[kept] === now[kept]) {
      kept++;
    }
    this.#input.rules.type("\b".repeat(before.length - kept) + now.slice(kept).join(""));
    this.#told = this.#field.value;
  }

  #put(text) {
    this.#told = text.startsWith(TextField.PADDING) ? text : TextField.PADDING + text.trimStart();
    if (this.#field.value !== this.#told) {
      this.#field.value = this.#told;
    }
    if (document.activeElement === this.#field) {
      this.#field.setSelectionRange(this.#told.length, this.#told.length);
    }
  }
}
