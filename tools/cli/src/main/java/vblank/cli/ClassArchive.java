package vblank.cli;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps the class-data archive with which the launchers open the window sooner. Where there is none, a launcher has the
 * JVM list the classes that it loads, and this makes one from the list after exit. It is only a cache: if anything
 * goes wrong, the window opens more slowly and nothing is said.
 *
 * <p>The JVM's own {@code -XX:ArchiveClassesAtExit} would hold up the first exit for seconds, and Java 17 never replaces
 * such an archive once the jar or Java has changed.
 */
public final class ClassArchive {
    private ClassArchive() {}

    /** Does nothing unless a launcher has named an archive. */
    static void maintainAtExit() {
        String archive = System.getProperty("vblank.archive");
        String list = System.getProperty("vblank.archive.list");
        if (archive == null) {
            return;
        }
        if (list != null) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> makeInBackground(list, archive)));
        } else if (!System.getProperty("java.vm.info", "").contains("sharing")) {
            // The JVM has turned the archive down: it is damaged, or was made for another jar or another Java.
            delete(Path.of(archive));
        }
    }

    private static void makeInBackground(String list, String archive) {
        // A run that ended before it had a window has not loaded the classes that matter.
        if (!mentions(Path.of(list), "vblank/desktop/app/ConsoleWindow")) {
            delete(Path.of(list));
            return;
        }
        try {
            java(ClassArchive.class.getName(), list, archive);
        } catch (IOException e) {
            delete(Path.of(list));
        }
    }

    private static boolean mentions(Path list, String name) {
        try {
            return Files.readString(list).contains(name);
        } catch (IOException e) {
            return false;
        }
    }

    /** Takes the list and the archive. It renames the finished file into place, so no launch sees half of one. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path archive = Path.of(args[1]).toAbsolutePath();
        Path draft = Path.of(args[0] + ".draft");
        try {
            Process dump = java("-Xshare:dump", "-XX:SharedClassListFile=" + args[0], "-XX:SharedArchiveFile=" + draft);
            if (dump.waitFor() == 0) {
                Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            // Those of runs that were killed go too.
            try (DirectoryStream<Path> leftovers =
                    Files.newDirectoryStream(archive.getParent(), "classes-*.{list,list.draft}")) {
                leftovers.forEach(ClassArchive::delete);
            }
        }
    }

    private static Process java(String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                Path.of(System.getProperty("java.class.path")).toAbsolutePath().toString()));
        command.addAll(List.of(args));
        return new ProcessBuilder(command)
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD)
                .start();
    }

    /** The JVM makes its archives read-only, and Windows does not delete such a file. */
    private static void delete(Path file) {
        file.toFile().setWritable(true);
        file.toFile().delete();
    }
}
