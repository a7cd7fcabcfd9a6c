package vblank.course.lessons;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import vblank.course.Slide;
import vblank.host.files.AtomicFile;

/** Gives the user a slide as a file of their own. */
public final class SlideCopies {
    private SlideCopies() {}

    /** Each copy has a new name, so that an edited one is never lost. */
    public static Path write(Slide slide, Path dataFolder) throws IOException {
        Path documents = Path.of(System.getProperty("user.home"), "Documents");
        Path folder = Files.isDirectory(documents) && System.getenv("VBLANK_HOME") == null
                ? documents.resolve("Vblank")
                : dataFolder.resolve("lessons");
        Path file = folder.resolve(slide.name() + ".java");
        for (int n = 2; Files.exists(file); n++) {
            file = folder.resolve(slide.name() + "-" + n + ".java");
        }
        AtomicFile.write(file, slide.source().getBytes(StandardCharsets.UTF_8));
        return file;
    }
}
