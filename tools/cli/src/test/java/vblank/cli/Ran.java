package vblank.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** A finished {@code vblank} command. */
record Ran(int status, String out, String err) {
    /** Runs it in this JVM. Paths and numbers are turned into text. */
    static Ran command(Object... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int status = Main.run(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), words(arguments));
        return new Ran(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Runs the built jar in a JVM of its own, after an action has adjusted the process. */
    static Ran jar(List<String> jvmOptions, Consumer<ProcessBuilder> adjust, Object... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmOptions);
        command.addAll(List.of("-jar", System.getProperty("vblank.jar")));
        command.addAll(List.of(words(arguments)));
        File err = File.createTempFile("vblank", ".err");
        try {
            ProcessBuilder builder = new ProcessBuilder(command).redirectError(err);
            builder.environment().remove("JAVA_TOOL_OPTIONS");
            adjust.accept(builder);
            Process process = builder.start();
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Ran(process.waitFor(), out, new String(Files.readAllBytes(err.toPath()), UTF_8));
        } finally {
            Files.delete(err.toPath());
        }
    }

    static String[] words(Object... arguments) {
        return Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
    }
}
