package vblank.machine.model;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vblank.api.Screen;

/** Something that a player did. Its {@code toString} is its line in an input script, less the refresh. */
public sealed interface Event {
    /** The first format of script that has this event. */
    default int format() {
        return 1;
    }

    /** The same deed, by another player. A setting is nobody's. */
    Event by(int player);

    /** Whose pad it reaches, from 1 to 4. */
    default int player() {
        return 1;
    }

    record Press(int player, Control control) implements Event {
        public Press {
            Control.checkPlayer(player);
        }

        public Press(Control control) {
            this(1, control);
        }

        @Override
        public int format() {
            return control.format(player);
        }

        @Override
        public Event by(int other) {
            return new Press(other, control);
        }

        @Override
        public String toString() {
            return "press " + control.word(player);
        }
    }

    record Release(int player, Control control) implements Event {
        public Release {
            Control.checkPlayer(player);
        }

        public Release(Control control) {
            this(1, control);
        }

        @Override
        public int format() {
            return control.format(player);
        }

        @Override
        public Event by(int other) {
            return new Release(other, control);
        }

        @Override
        public String toString() {
            return "release " + control.word(player);
        }
    }

    /** A player's pointer has moved. A place off the screen becomes the nearest on it. */
    record Mouse(int player, int x, int y) implements Event {
        public Mouse {
            Control.checkPlayer(player);
            x = Math.max(0, Math.min(x, Screen.WIDTH - 1));
            y = Math.max(0, Math.min(y, Screen.HEIGHT - 1));
        }

        public Mouse(int x, int y) {
            this(1, x, y);
        }

        @Override
        public int format() {
            return player > 1 ? 3 : 1;
        }

        @Override
        public Event by(int other) {
            return new Mouse(other, x, y);
        }

        @Override
        public String toString() {
            return Control.prefix(player) + "mouse " + x + " " + y;
        }
    }

    /** Text has been typed. In a script, all that is not plainly visible is written as an escape. */
    record Type(int player, String text) implements Event {
        public Type {
            Control.checkPlayer(player);
        }

        public Type(String text) {
            this(1, text);
        }

        @Override
        public int format() {
            return player > 1 ? 3 : 2;
        }

        @Override
        public Event by(int other) {
            return new Type(other, text);
        }

        @Override
        public String toString() {
            StringBuilder line = new StringBuilder(Control.prefix(player) + "type ");
            for (int i = 0; i < text.length(); i++) {
                char c = text.charAt(i);
                int escape = ESCAPED.indexOf(c);
                if (escape >= 0) {
                    line.append('\\').append(ESCAPES.charAt(escape));
                } else if (Character.isLetterOrDigit(c) || (c > ' ' && c <= '~' && c != '#')) {
                    line.append(c);
                } else {
                    line.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
                }
            }
            return line.toString();
        }

        private static final String ESCAPED = " \b\n\\";
        private static final String ESCAPES = "sbn\\";
        private static final Pattern ESCAPE = Pattern.compile("\\\\(u[0-9a-fA-F]{4}|.?)");

        /** Reads the text as a script has it. */
        public static Type parse(String written) {
            StringBuilder text = new StringBuilder();
            int at = 0;
            for (Matcher escape = ESCAPE.matcher(written); escape.find(); at = escape.end()) {
                String code = escape.group(1);
                if (code.isEmpty() || (code.length() == 1 && !ESCAPES.contains(code))) {
                    throw new IllegalArgumentException(
                            "a backslash starts \\s (space), \\b (Backspace), \\n (Enter), \\\\ or \\u0023");
                }
                text.append(written, at, escape.start());
                text.append(
                        code.length() == 1
                                ? ESCAPED.charAt(ESCAPES.indexOf(code))
                                : (char) Integer.parseInt(code.substring(1), 16));
            }
            return new Type(text.append(written, at, written.length()).toString());
        }
    }

    /** A setting has changed. A wrong key or value is refused here, before it can reach a machine. */
    record Setting(String key, String value) implements Event {
        public Setting {
            value = Settings.DEFAULT.with(key, value).get(key);
            key = Words.clean(key);
        }

        @Override
        public Event by(int player) {
            return this;
        }

        @Override
        public String toString() {
            return key + " " + value;
        }
    }
}
