package vblank.desktop.lab;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.SourceFiles;
import vblank.desktop.why.Questions;
import vblank.host.driving.Launch;
import vblank.host.driving.Status;
import vblank.host.lab.Viewpoint;
import vblank.host.why.Sighting;
import vblank.machine.Machine;
import vblank.machine.model.Beam;

/** The lab's Fields and Why panels. It has no editor, so the answer stands over a view of the source. */
final class WhyViews implements Questions.Host {
    final Questions questions;

    private final Lab.Host lab;
    private final Viewpoint viewpoint;
    private final BooleanSupplier showing;
    private final Consumer<Panel> reveal;
    private @Nullable Why why;

    WhyViews(Lab.Host lab, Viewpoint viewpoint, BooleanSupplier showing, Consumer<Panel> reveal) {
        this.lab = lab;
        this.viewpoint = viewpoint;
        this.showing = showing;
        this.reveal = reveal;
        questions = new Questions(lab.session(), lab.screen(), this);
    }

    View fields() {
        View view = new View() {
            @Override
            public void sample(Machine machine) {
                questions.fields.sample(machine);
            }
        };
        view.setLayout(new BorderLayout());
        view.add(questions.fields);
        view.heights(180, 600);
        return view;
    }

    View why() {
        why = new Why();
        return why;
    }

    @Override
    public boolean isShowing() {
        return showing.getAsBoolean();
    }

    @Override
    public Optional<Launch> launch() {
        return lab.launch().get();
    }

    @Override
    public void showAnswer(JComponent panel) {
        reveal.accept(Panel.WHY);
    }

    @Override
    public void showLine(StackTraceElement frame) {
        Optional.ofNullable(why)
                .ifPresent(view -> view.show(Sighting.line(frame).path(), frame.getLineNumber()));
    }

    @Override
    public boolean hasMargin() {
        return why != null && why.code.isShowing();
    }

    @Override
    public void repaintMargin() {
        Optional.ofNullable(why).ifPresent(view -> view.source.notesChanged());
    }

    @Override
    public long shownAt(long dot) {
        long past = viewpoint.past;
        return past == Viewpoint.PRESENT ? dot : (past + 1) * Beam.DOTS_PER_REFRESH;
    }

    private final class Why extends View {
        final JComboBox<String> file = new JComboBox<>();
        final SourceView source = new SourceView();
        final JPanel code = new JPanel(new BorderLayout());
        private Optional<Launch> read = Optional.empty();
        private Optional<SourceFiles> sources = Optional.empty();

        Why() {
            file.setName("why-file");
            file.setFocusable(false);
            file.addActionListener(event ->
                    source.show(sources.flatMap(all -> all.text(path())).orElse(""), 1));
            source.margin(
                    line -> questions.marginNote(path(), line),
                    (line, click) -> questions.askLine(path(), line, click));
            code.add(file, BorderLayout.NORTH);
            code.add(source);
            setLayout(new GridLayout(0, 1, 0, UIScale.scale(6)));
            add(questions.answers);
            heights(420, 900);
            follow(lab.session().status());
        }

        private String path() {
            return String.valueOf(file.getSelectedItem());
        }

        @Override
        void follow(Status status) {
            if (!launch().equals(read)) {
                read = launch();
                String was = path();
                sources = read.flatMap(this::sourcesOf);
                List<String> paths = sources.map(SourceFiles::paths).orElse(List.of());
                file.setModel(new DefaultComboBoxModel<>(paths.toArray(String[]::new)));
                remove(code);
                if (!paths.isEmpty()) {
                    add(code);
                    String main = read.orElseThrow().rom().manifest().main().replace('.', '/') + ".java";
                    file.setSelectedIndex(0);
                    show(paths.contains(was) ? was : main, 0);
                }
                revalidate();
            }
        }

        private Optional<SourceFiles> sourcesOf(Launch launch) {
            try {
                return Optional.of(
                        new SourceFiles(launch.source(), launch.rom().manifest().id()));
            } catch (LoadException e) {
                lab.session().notices.warn(String.valueOf(e.getMessage()));
                return Optional.empty();
            }
        }

        void show(String path, int line) {
            Optional<String> found = sources.flatMap(all -> all.find(path));
            found.filter(other -> !other.equals(path())).ifPresent(file::setSelectedItem);
            validate();
            source.mark(found.isPresent() ? line : 0);
        }
    }
}
