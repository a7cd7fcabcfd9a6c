package vblank.desktop.lessons;

import java.awt.BorderLayout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import vblank.cartridge.assets.TypedText;
import vblank.course.Slide;
import vblank.desktop.lab.SourceView;
import vblank.desktop.screen.Session;
import vblank.desktop.ui.SwingUpdate;
import vblank.host.driving.Instrument;
import vblank.host.driving.Status;
import vblank.machine.Machine;
import vblank.machine.threads.ThreadedMachine;

/** The lines that a step is about. While time is slowed or stopped, it marks the one that the CPU is in. */
final class RunningCode extends JPanel implements Instrument {
    /** Any faster, and the mark would only flicker. */
    private static final double READABLE = 1.0 / 30;

    private final Session session;
    private final SourceView view = new SourceView();
    private final JTextField where = new JTextField();
    private final SwingUpdate mark = new SwingUpdate(this::mark);

    // Written by the Swing thread, read by the player's.
    private volatile Slide.Excerpt excerpt = new Slide.Excerpt("", 1);
    private volatile Optional<Path> copy = Optional.empty();
    private volatile boolean slow;

    /** Written by the player's thread, read by Swing's; 0 for none. */
    private volatile int line;

    RunningCode(Session session) {
        super(new BorderLayout());
        this.session = session;
        view.setName("lesson-code");
        where.setName("lesson-file");
        where.setEditable(false);
        where.setToolTipText("Open this file in your editor. Each save reloads it.");
        add(where, BorderLayout.NORTH);
        add(view, BorderLayout.CENTER);
    }

    void follow(Status status) {
        boolean readable = status.paused() || status.speed() <= READABLE;
        if (slow != readable) {
            slow = readable;
            session.player.sample();
        }
    }

    /** Shows a slide. If the user has a copy of it, that is what runs, and the view follows each reload. */
    void show(Slide slide, Optional<Path> file) {
        copy = file;
        where.setVisible(file.isPresent());
        where.setText(file.map(Path::toString).orElse(""));
        excerpt = slide.excerpt();
        view.show(excerpt.text(), excerpt.firstLine());
        revalidate();
        session.player.sample();
    }

    /** Shows lines from several files, so none of them is marked. */
    void quote(String lines) {
        show(new Slide(""), Optional.empty());
        view.show(lines, 1);
    }

    @Override
    public void attach(Machine machine) {
        Optional<Path> file = copy;
        if (file.isPresent()) {
            try {
                Slide edited = new Slide(TypedText.decode(Files.readAllBytes(file.get())));
                SwingUtilities.invokeLater(() -> copy.filter(file.get()::equals).ifPresent(same -> show(edited, file)));
            } catch (IOException e) {
                session.notices.warn("Cannot read " + file.get() + ", so the code on show may be out of date.");
            }
        }
    }

    @Override
    public void sample(Machine machine) {
        Slide.Excerpt shown = excerpt;
        long end = shown.firstLine() + shown.text().lines().count();
        line = slow && machine instanceof ThreadedMachine threaded
                ? threaded.cartridgeStack().stream()
                        .mapToInt(StackTraceElement::getLineNumber)
                        .filter(number -> number >= shown.firstLine() && number < end)
                        .findFirst()
                        .orElse(0)
                : 0;
        mark.run();
    }

    private void mark() {
        view.mark(line);
    }
}
