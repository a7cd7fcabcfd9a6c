package vblank.desktop.app;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import vblank.cartridge.rom.Manifest;
import vblank.desktop.screen.Picture;
import vblank.desktop.screen.Session;
import vblank.host.capture.Gif;
import vblank.host.capture.Png;
import vblank.host.driving.History;
import vblank.host.files.AtomicFile;
import vblank.kit.ReadContext;
import vblank.machine.model.Beam;

/** Writes screenshots, GIFs and recordings in the background, each under a new name. */
final class Captures {
    private static final int SCALE = 4;
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);

    private interface Writer {
        void write(Path file) throws IOException;
    }

    private final Session session;
    private final ExecutorService background = Executors.newSingleThreadExecutor();

    Captures(Session session) {
        this.session = session;
    }

    void screenshot() {
        try (ReadContext<Picture> read = session.feed.read()) {
            int[] colours = read.page().colours().clone();
            save(".png", file -> Png.write(file, colours, SCALE));
        }
    }

    void gif() {
        History past = session.history.frozen();
        if (past.first() == past.end()) {
            session.notices.tell("There are no pictures to save yet.");
            return;
        }
        session.notices.tell("Saving a GIF\u2026");
        save(".gif", file -> {
            try (Gif gif = Gif.open(file, SCALE)) {
                int[] colours = new int[Beam.PIXELS];
                for (long refresh = past.first(); past.copy(refresh, colours); refresh++) {
                    gif.add(colours);
                }
                gif.finish();
            }
        });
    }

    void recording() {
        CompletableFuture<Optional<String>> text = session.player.recording();
        save(
                ".txt",
                file -> AtomicFile.write(
                        file,
                        text.join()
                                .orElseThrow(
                                        () -> new IOException(
                                                "This run has been edited on the way, so it has no recording. Reset or replay it first."))
                                .getBytes(StandardCharsets.UTF_8)));
    }

    /** Waits for what is still being written. */
    void finish() {
        background.shutdown();
        try {
            background.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void save(String ending, Writer writer) {
        String name = session.status().cartridge().map(Manifest::id).orElse("vblank") + "-"
                + STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
        background.execute(() -> {
            Path file = folder().resolve(name + ending);
            for (int n = 2; Files.exists(file); n++) {
                file = folder().resolve(name + "-" + n + ending);
            }
            try {
                writer.write(file);
                session.notices.tell("Saved " + file);
                session.notices.log("Saved " + file);
            } catch (IOException e) {
                session.notices.warn(String.valueOf(e.getMessage()));
            }
        });
    }

    /** With the user's other pictures, unless there is no such folder or they have chosen a home for Vblank. */
    private Path folder() {
        Path pictures = Path.of(System.getProperty("user.home"), "Pictures");
        return Files.isDirectory(pictures) && System.getenv("VBLANK_HOME") == null
                ? pictures.resolve("Vblank")
                : session.dataFolder.resolve("captures");
    }
}
