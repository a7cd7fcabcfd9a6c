package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ClassArchiveIT {
    @TempDir
    Path folder;

    @Test
    void anArchiveIsKeptWhileItWorksAndThrownAwayInSilenceWhenItDoesNot() throws Exception {
        Path archive = folder.resolve("classes.jsa");
        Path list = Files.writeString(folder.resolve("classes-1.list"), "java/lang/Object\nvblank/cli/Main\n");
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        String[] make =
                Ran.words(java, "-cp", System.getProperty("vblank.jar"), ClassArchive.class.getName(), list, archive);
        assertEquals(0, new ProcessBuilder(make).start().waitFor());
        assertFalse(Files.exists(list));

        List<String> options =
                List.of("-Xlog:disable", "-XX:SharedArchiveFile=" + archive, "-Dvblank.archive=" + archive);
        Ran sound = Ran.jar(options, process -> {}, "--version");
        assertEquals(Ran.command("--version"), sound);
        assertTrue(archive.toFile().setWritable(true), "it is still there");

        Files.writeString(archive, "damaged");
        assertEquals(sound, Ran.jar(options, process -> {}, "--version"));
        assertFalse(Files.exists(archive));
    }
}
