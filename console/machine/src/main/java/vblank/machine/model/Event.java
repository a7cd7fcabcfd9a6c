package vblank.machine.model;

import vblank.api.Screen;

/** Something that a player did. Its {@code toString} is its line in an input script, less the refresh. */
public sealed interface Event {
    record Press(Control control) implements Event {
        @Override
        public String toString() {
            return "press " + Words.of(control);
        }
    }

    record Release(Control control) implements Event {
        @Override
        public String toString() {
            return "release " + Words.of(control);
        }
    }

    /** The pointer has moved. A place off the screen becomes the nearest on it. */
    record Mouse(int x, int y) implements Event {
        public Mouse {
            x = Math.max(0, Math.min(x, Screen.WIDTH - 1));
            y = Math.max(0, Math.min(y, Screen.HEIGHT - 1));
        }

        @Override
        public String toString() {
            return "mouse " + x + " " + y;
        }
    }

    /** A setting has changed. A wrong key or value is refused here, before it can reach a machine. */
    record Setting(String key, String value) implements Event {
        public Setting {
            value = Settings.DEFAULT.with(key, value).get(key);
            key = Words.clean(key);
        }

        @Override
        public String toString() {
            return key + " " + value;
        }
    }
}
