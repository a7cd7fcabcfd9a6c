package vblank.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Repeats a check in a JVM with other identity hashes, another locale and another time zone. */
final class SecondJvm {
    static final String FLAG = "--hashes-only";

    private SecondJvm() {}

    /** The arguments are the whole of this command's; the hashes are this JVM's, one for each mode. */
    static Finding check(List<String> arguments, Map<String, String> hashes) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:+UnlockExperimentalVMOptions",
                "-XX:hashCode=0",
                "-Duser.language=tr",
                "-Duser.country=TR",
                "-Duser.timezone=Pacific/Chatham",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(arguments);
        command.add(command.indexOf("check") + 1, FLAG);
        try {
            Process process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return compare(
                    hashes,
                    printed.lines()
                            .filter(line -> line.matches("\\p{XDigit}{16}"))
                            .toList());
        } catch (IOException e) {
            return new Finding(false, "A second JVM could not be started: " + e.getMessage());
        }
    }

    static Finding compare(Map<String, String> here, List<String> there) {
        if (here.size() != there.size()) {
            return new Finding(false, "In a second JVM the cartridge did not get through every mode.");
        }
        List<String> modes = List.copyOf(here.keySet());
        List<String> differing = modes.stream()
                .filter(mode -> !there.get(modes.indexOf(mode)).equals(here.get(mode)))
                .toList();
        return differing.isEmpty()
                ? new Finding(true, "A second JVM showed the same pictures.")
                : new Finding(
                        false,
                        "A second JVM showed different pictures in " + String.join(", ", differing)
                                + ", so recordings will not replay. Look for an order that rests on hashCode.");
    }
}
