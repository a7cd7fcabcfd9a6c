// One game's save in the browser's storage. Nothing is replaced by what was not made from it, unless a copy is kept.
//
// NAME is the game's id if its author chose one, and otherwise ID@PATH. The keys are:
//   vblank.save.NAME       save RAM, in hex digits. Release 1.1 used vblank.save.ID for every game
//   vblank.owner.ID        the NAME that vblank.save.ID belongs to, once that is known
//   vblank.copy.NAME CRC   a copy, with its time and reason, as JSON
//   vblank.holder.NAME     the tab that is being saved
//   vblank.waiting.NAME    one of the other tabs

const isSaveRam = (text) => /^([0-9a-f]{2}){1,4096}$/.test(text);

class Save {
  /** This tab's save RAM, or null if the game has none yet. */
  ram = null;
  /** Whether the browser has dropped the save while the page was open. */
  cleared = false;
  /** Whether what was stored could not be read. */
  damaged = false;
  onchange = () => {};

  #id = document.body.dataset.id;
  #idIsChosen = document.body.dataset.idIsChosen === "true";
  #name = this.#idIsChosen ? this.#id : `${this.#id}@${new URL(document.baseURI).pathname.replace(/\/index\.html$/, "/")}`;
  #tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  /** What this tab last read or wrote as the save. Its progress follows from that, and may replace only that. */
  #base = null;
  /** The key of the copy that holds this tab's progress while it is not being saved. */
  #copy = null;

  /** Asks other tabs to stop saving. They need a moment, so this comes well before open. */
  constructor() {
    this.#hold();
  }

  open() {
    this.#migrate();
    const stored = this.stored;
    if (stored !== null && !isSaveRam(stored)) {
      this.damaged = true;
      storage.set(`vblank.damaged.${this.#name} ${Date.now()}`, stored);
      this.#set("save", null);
    }
    this.ram = this.#base = this.stored;
    addEventListener("storage", () => this.#review());
    addEventListener("pagehide", () => ["holder", "waiting"].forEach((mark) => this.#get(mark) === this.#tab && this.#set(mark, null)));
    // The tab that is being played takes the save, if that replaces nobody's progress.
    for (const use of ["focus", "pageshow", "pointerdown", "keydown"]) {
      addEventListener(use, () => this.#review(true), { capture: true });
    }
    this.#review(document.hasFocus());
  }

  get stored() {
    return this.#get("save");
  }

  /** Whether another tab has saved progress that this one lacks. */
  get behind() {
    return this.stored !== this.#base;
  }

  get held() {
    return this.#get("holder") === this.#tab && !this.behind;
  }

  get hasCompany() {
    return this.#get("waiting") !== null;
  }

  /** The game has changed its save RAM. */
  write(ram) {
    this.ram = ram;
    this.#review();
  }

  /** Makes this tab the one that is saved, with its own save RAM or another. */
  takeOver(ram = this.ram) {
    for (const old of [this.stored, this.ram].filter((old) => old !== ram && isSaveRam(old))) {
      this.#keep(old, "Replaced");
    }
    this.#copy = ram === this.ram ? this.#copy : null;
    this.ram = ram;
    this.#hold();
    this.#store();
    this.onchange();
  }

  /** The saves that a player may load, as { ram, label }. */
  others() {
    const copies = storage.keysFrom(`vblank.copy.${this.#name} `).map((key) => JSON.parse(storage.get(key)))
        .sort((one, other) => other.time - one.time)
        .map(({ ram, why, time }) => ({ ram, label: `${why}, ${new Date(time).toLocaleString()}` }));
    return [{ ram: this.stored, label: "Saved by another tab" }, ...copies, ...this.namesakes()]
        .filter(({ ram }) => isSaveRam(ram) && ram !== this.ram);
  }

  /** The saves of other games without an id that have this one's name. One may be this game's, from before it moved. */
  namesakes() {
    const prefix = `vblank.save.${this.#id}@`;
    const found = storage.keysFrom(prefix).filter((key) => key !== "vblank.save." + this.#name)
        .map((key) => ({ ram: storage.get(key), label: "Saved by the page " + key.slice(prefix.length) }));
    if (![this.#id, this.#name].includes(storage.get("vblank.owner." + this.#id))) {
      found.unshift({ ram: storage.get("vblank.save." + this.#id), label: "Saved by an older page of the same name" });
    }
    return this.#idIsChosen ? [] : found.filter(({ ram }) => isSaveRam(ram));
  }

  /** The first game to open with a save of release 1.1 under its name gets a copy. */
  #migrate() {
    const old = storage.get("vblank.save." + this.#id);
    if (!this.#idIsChosen && old !== null && this.stored === null && storage.get("vblank.owner." + this.#id) === null) {
      this.#set("save", old);
      storage.set("vblank.owner." + this.#id, this.#name);
    }
  }

  /** Takes in what other tabs and the browser have done, and then puts this tab's progress where it belongs. */
  #review(inUse = false) {
    if (this.#base !== null && this.stored === null) {
      this.cleared = true;
      this.#base = null;
    }
    const holder = this.#get("holder");
    if (!this.behind && holder !== this.#tab && (inUse || holder === null)) {
      this.#hold();
    }
    if (!this.held && !this.hasCompany) {
      this.#set("waiting", this.#tab);
    }
    if (this.ram !== null && (this.ram !== this.#base || this.behind)) {
      this.held ? this.#store() : this.#replaceCopy(this.#keep(this.ram, "From a tab that was not being saved"));
    }
    this.onchange();
  }

  #hold() {
    this.#set("holder", this.#tab);
    this.#set("waiting", null);
  }

  #store() {
    if (this.#idIsChosen) {
      storage.set("vblank.owner." + this.#id, this.#name);
    }
    this.#set("save", (this.#base = this.ram));
    this.#replaceCopy(null);
  }

  /** Gives the key of the copy. */
  #keep(ram, why) {
    const key = `vblank.copy.${this.#name} ${crc32(bytesOf(ram))}`;
    if (storage.get(key) === null) {
      storage.set(key, JSON.stringify({ ram, why, time: Date.now() }));
    }
    return key;
  }

  #replaceCopy(key) {
    if (this.#copy && this.#copy !== key) {
      storage.set(this.#copy, null);
    }
    this.#copy = key;
  }

  #get(kind) {
    return storage.get(`vblank.${kind}.${this.#name}`);
  }

  #set(kind, value) {
    storage.set(`vblank.${kind}.${this.#name}`, value);
  }
}
