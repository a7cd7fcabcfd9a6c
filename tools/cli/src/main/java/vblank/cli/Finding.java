package vblank.cli;

/** One line of a check's verdict. */
record Finding(boolean fine, String text) {
    @Override
    public String toString() {
        return (fine ? "ok       " : "WARNING  ") + text;
    }
}
