package vblank.browser;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Java means the same in a page as on the desktop, or the page is refused. */
@Tag("browser")
class SameJavaIT {
    private static final Pattern REFUSAL = Pattern.compile("(?m)^Calls\\.java:(\\d+): .* instead$");

    @TempDir
    static Path folder;

    private static UnpackedRelease release;

    @BeforeAll
    static void unpack() throws IOException {
        release = new UnpackedRelease(folder);
    }

    @Test
    void everyAllowedCallGivesTheSameResultsOrIsRefusedAtItsLine() throws Exception {
        JdkCalls generator = new JdkCalls();
        int allowed = generator.calls().size();
        Path source = Files.createDirectory(folder.resolve("calls")).resolve("Calls.java");
        while (true) {
            UnpackedRelease.Finished build =
                    release.vblank("build", Files.writeString(source, generator.source()), "--web");
            if (build.status() == 0) {
                break;
            }
            List<String> lines = Files.readAllLines(source);
            Set<String> refused = REFUSAL.matcher(build.said())
                    .results()
                    .map(found ->
                            lines.get(Integer.parseInt(found.group(1)) - 1).replaceFirst("^test\\(\"(.*?)\".*", "$1"))
                    .collect(Collectors.toSet());
            assertTrue(generator.calls().keySet().removeAll(refused), build.said());
        }
        int compared = generator.calls().size();
        System.out.println("Of " + allowed + " calls, a page has " + compared);
        assertTrue(compared > 0.75 * allowed, compared + " of " + allowed);

        List<List<String>> printed = printedOnBothSides(source, "calls.html", compared);
        assertEquals(compared, printed.get(0).size());
        assertEquals(compared, printed.get(1).size());
        List<String> differing = new ArrayList<>();
        for (int i = 0; i < compared; i++) {
            String[] desktop = printed.get(0).get(i).split("\t", -1);
            String[] page = printed.get(1).get(i).split("\t", -1);
            IntStream.range(1, desktop.length)
                    .filter(trial -> !desktop[trial].equals("!") && !desktop[trial].equals(page[trial]))
                    .findFirst()
                    .ifPresent(
                            trial -> differing.add(desktop[0] + " gives " + page[trial] + ", not " + desktop[trial]));
        }
        assertEquals("", String.join("\n", differing));
    }

    @Test
    void theLanguageAndItsTextMeanTheSameAndAllOfTheApiCompiles() throws Exception {
        Path source = Files.createDirectory(folder.resolve("language")).resolve("Language.java");
        Files.writeString(
                source, UnpackedRelease.resource("Language.java.txt").replace("/* the API */", everyCallOfTheApi()));
        String said = release.vblank("build", source, "--web").succeeded();
        assertTrue(said.matches("(?s).*Note: Language.java:\\d+: \\w+.getMessage .*"), said);
        List<List<String>> printed = printedOnBothSides(source, "language.html", 100);
        assertEquals("the end", printed.get(0).get(printed.get(0).size() - 1));
        assertEquals(printed.get(0).size(), printed.get(1).size());
        assertAll(IntStream.range(0, printed.get(0).size())
                .mapToObj(i ->
                        () -> assertEquals(printed.get(0).get(i), printed.get(1).get(i))));
    }

    /** Every value passes through one variable, so that the compiler has to take any of them for any argument. */
    private static String everyCallOfTheApi() {
        StringBuilder code = new StringBuilder();
        for (var found : new ClassFileImporter().importPackages("vblank.api", "vblank.kit")) {
            Class<?> type = found.reflect();
            if (!Modifier.isPublic(type.getModifiers() & type.getNestHost().getModifiers()) || type.isEnum()) {
                continue;
            }
            for (Executable member : Stream.concat(
                            Stream.of(type.getConstructors()), Stream.of(type.getDeclaredMethods()))
                    .toList()) {
                boolean makes = member instanceof Constructor;
                if (Modifier.isPublic(member.getModifiers())
                        && !member.isSynthetic()
                        && !(makes && Modifier.isAbstract(type.getModifiers()))) {
                    String name = type.getCanonicalName();
                    code.append(member instanceof Method method && method.getReturnType() == void.class ? "" : "any = ")
                            .append(makes ? "new " + name : "((" + name + ") any)." + member.getName())
                            .append(Stream.of(member.getParameterTypes())
                                    .map(parameter -> "(" + parameter.getCanonicalName() + ") any")
                                    .collect(Collectors.joining(", ", "(", ");\n")));
                }
            }
        }
        return code.toString();
    }

    private static List<List<String>> printedOnBothSides(Path source, String page, int refreshes) throws IOException {
        String script = "cpu 500MHz\nrefreshes " + refreshes;
        Path input = Files.writeString(folder.resolve("input.txt"), script);
        String desktop = release.vblank("run", source, "--input", input, "--report", "report.json")
                .succeeded();
        try (Chromium browser = new Chromium(folder)) {
            // With no animation frames, the page's own machine stands still and prints nothing.
            browser.beforeEachPage(
                    "requestAnimationFrame = () => {}; printed = []; console.log = line => printed.push(line)");
            browser.open(folder.resolve(page));
            Object printed = browser.evaluate(
                    "vblank.run(arguments[0]).then(report => report.fault ?? printed.join('\\n'))", script);
            return List.of(desktop.lines().toList(), printed.toString().lines().toList());
        }
    }
}
