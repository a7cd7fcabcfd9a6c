package vblank.machine.model;

/** An event and the refresh at whose start it enters the machine. Its {@code toString} is a line of an input script. */
public record Stamped(long refresh, Event event) {
    @Override
    public String toString() {
        return refresh + " " + event;
    }
}
