package vblank.cli;

/** One line of a check's verdict. */
record Finding(Kind kind, String text) {
    /** Only a warning fails {@code --strict}. */
    enum Kind {
        OK,
        NOTE,
        WARNING
    }

    Finding(boolean fine, String text) {
        this(fine ? Kind.OK : Kind.WARNING, text);
    }

    static Finding note(String text) {
        return new Finding(Kind.NOTE, text);
    }

    boolean fine() {
        return kind != Kind.WARNING;
    }

    @Override
    public String toString() {
        return switch (kind) {
                    case OK -> "ok       ";
                    case NOTE -> "note     ";
                    case WARNING -> "WARNING  ";
                }
                + text;
    }
}
