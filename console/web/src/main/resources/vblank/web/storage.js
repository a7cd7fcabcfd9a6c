// The browser's local storage. It may be blocked or full, and then what is stored lasts until the page closes.

const storage = {
  /** What the browser has not taken. After one refusal all goes here, so that nothing replaces what failed to be copied. */
  unkept: new Map(),

  get blocked() {
    return this.unkept.size > 0;
  },

  get(key) {
    try {
      return this.unkept.has(key) ? this.unkept.get(key) : localStorage.getItem(key);
    } catch {
      return null;
    }
  },

  /** Null removes the key. */
  set(key, value) {
    try {
      if (!this.blocked) {
        return value === null ? localStorage.removeItem(key) : localStorage.setItem(key, value);
      }
    } catch {
      // It is kept below.
    }
    this.unkept.set(key, value);
  },

  keysFrom(prefix) {
    const keys = new Set(this.unkept.keys());
    try {
      Object.keys(localStorage).forEach((key) => keys.add(key));
    } catch {
      // There are no others.
    }
    return [...keys].filter((key) => key.startsWith(prefix) && this.get(key) !== null);
  },
};
