package vblank.studio.code;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.LoadException;
import vblank.desktop.ui.Notices;
import vblank.project.code.ApiDocs;
import vblank.project.code.CodeModel;
import vblank.project.code.CodeModel.Sources;
import vblank.project.code.ProjectSources;
import vblank.project.start.OwnJar;

/** Puts questions to javac on a thread of its own, so that typing never waits. Answers come on the Swing thread. */
public final class CodeThread {
    /** It runs on that thread. */
    public interface Question<T> {
        T ask(CodeModel model, Sources sources) throws IOException;
    }

    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
        Thread made = new Thread(work, "vblank-code");
        made.setDaemon(true);
        return made;
    });
    private final ProjectSources sources;
    private final Notices notices;
    private @Nullable CodeModel model;

    public CodeThread(ProjectSources sources, Notices notices) {
        this.sources = sources;
        this.notices = notices;
    }

    /** Asks about the project with this text in one file. Cancelling the result drops a question that still waits. */
    public <T> Future<?> ask(Path file, String text, Question<T> question, Consumer<T> then) {
        return thread.submit(() -> {
            try {
                T answer = question.ask(model(), sources.with(file, text));
                SwingUtilities.invokeLater(() -> then.accept(answer));
            } catch (IOException | LoadException | RuntimeException e) {
                // javac can trip over half-typed code. The next key asks again.
                notices.log("The code editor got no answer: " + e);
            }
        });
    }

    private CodeModel model() throws IOException {
        if (model == null) {
            model = new CodeModel(new ApiDocs(List.of(OwnJar.locate())));
        }
        return model;
    }

    public void close() {
        thread.shutdownNow();
    }
}
