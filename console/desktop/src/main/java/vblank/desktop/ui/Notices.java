package vblank.desktop.ui;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Sentences for the user, from any thread. Those that come before there is a window wait for it. */
public final class Notices {
    /** One sentence. A warning is marked, and stays longer. */
    public record Notice(String text, boolean warning) {}

    private final PrintStream terminal;
    private final List<Notice> early = new ArrayList<>();
    private @Nullable Consumer<Notice> view;

    public Notices(PrintStream terminal) {
        this.terminal = terminal;
    }

    public void tell(String text) {
        post(new Notice(text, false));
    }

    /** Also goes to the terminal, where it lasts. */
    public void warn(String text) {
        log(text);
        post(new Notice(text, true));
    }

    /** Goes to the terminal only. */
    public void log(String text) {
        terminal.println(text);
    }

    public synchronized void showOn(Consumer<Notice> swingView) {
        view = swingView;
        early.forEach(this::post);
        early.clear();
    }

    private synchronized void post(Notice notice) {
        Consumer<Notice> shown = view;
        if (shown == null) {
            early.add(notice);
        } else {
            SwingUtilities.invokeLater(() -> shown.accept(notice));
        }
    }
}
