package vblank.parts;

import vblank.api.Console;
import vblank.api.Screen;

/**
 * Hides the picture, makes a change while it is hidden, and shows it again.
 *
 * <pre>{@code
 * transition.start(Transition.Kind.IRIS, this::nextLevel);
 *
 * transition.update(console.elapsed());               // in update
 * if (transition.isClosing()) return;
 *
 * transition.draw(screen);                            // last of all in draw
 * }</pre>
 */
public final class Transition {
    /** The ways to hide the picture. */
    public enum Kind {
        /** It fades to black. */
        FADE,
        /** A circle closes on the focus. */
        IRIS,
        /** A curtain crosses it. */
        WIPE
    }

    private final int black;
    private Kind kind = Kind.FADE;
    private Runnable change = () -> {};
    private double seconds = 0.45;
    private boolean closing;
    private double hidden;
    private int focusX = Screen.WIDTH / 2;
    private int focusY = Screen.HEIGHT / 2;

    /** Makes one that hides nothing yet. */
    public Transition(Console console) {
        black = console.palette().nearest(0x000000);
    }

    /** Starts to hide the picture. A second start before the change has been made does nothing. */
    public void start(Kind kind, Runnable change) {
        if (closing) return;
        this.kind = kind;
        this.change = change;
        closing = true;
    }

    /** Starts with the picture hidden, and shows it. */
    public void reveal(Kind kind) {
        this.kind = kind;
        closing = false;
        hidden = 1;
    }

    /** Sets how long it takes to hide the picture, and again to show it. Returns this transition. */
    public Transition seconds(double eachWay) {
        seconds = eachWay;
        return this;
    }

    /** Sets the place on the screen that an iris closes on. It is the middle at first. */
    public void focus(int x, int y) {
        focusX = x;
        focusY = y;
    }

    /** Whether it has been started, and has not made its change yet. */
    public boolean isClosing() {
        return closing;
    }

    /** Lets this many seconds pass. */
    public void update(double elapsed) {
        hidden = Math.max(0, hidden + (closing ? elapsed : -elapsed) / seconds);
        if (hidden < 1) return;
        hidden = 1;
        closing = false;
        change.run();
    }

    /** Covers as much of the picture as is hidden now. It puts the camera back to (0, 0). */
    public void draw(Screen screen) {
        screen.camera(0, 0);
        if (hidden == 0) return;
        int covered = (int) (Screen.WIDTH * hidden);
        switch (kind) {
            case FADE -> screen.fade(0x000000, hidden);
            case WIPE -> screen.fillRect(closing ? 0 : Screen.WIDTH - covered, 0, covered, Screen.HEIGHT, black);
            case IRIS -> {
                double radius = 200 * (1 - hidden) * (1 - hidden);
                for (int y = 0; y < Screen.HEIGHT; y++) {
                    int half = (int) Math.sqrt(Math.max(0, radius * radius - (y - focusY) * (y - focusY)));
                    screen.fillRect(0, y, focusX - half, 1, black);
                    screen.fillRect(focusX + half, y, Screen.WIDTH - focusX - half, 1, black);
                }
            }
        }
    }
}
