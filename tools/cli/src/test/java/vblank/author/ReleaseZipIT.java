package vblank.author;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.author.Desk.exec;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.source.Cartridges;
import vblank.host.Version;

@Tag("slow")
class ReleaseZipIT {
    @TempDir
    static Path release;

    @BeforeAll
    static void unpack() throws Exception {
        Path file = Path.of(System.getProperty("vblank.zip"));
        try (FileSystem zip = FileSystems.newFileSystem(file, Map.of("enablePosixFileAttributes", true))) {
            Path top = zip.getPath("/vblank-" + Version.current());
            try (Stream<Path> entries = Files.walk(top)) {
                for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                    Path copy = release.resolve(top.relativize(entry).toString());
                    Files.createDirectories(copy.getParent());
                    Files.write(copy, Files.readAllBytes(entry));
                    if (Files.getPosixFilePermissions(entry).contains(PosixFilePermission.OWNER_EXECUTE)) {
                        assertTrue(copy.toFile().setExecutable(true));
                    }
                }
            }
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theLauncherTakesAGameFromNewToARomInAnAwkwardFolder() throws Exception {
        // A script carries the accents, since this JVM may be in a locale that cannot name them.
        Files.writeString(release.resolve("walk.sh"), """
                set -e
                trap 'cd "$top"; rm -r "mes créations"' EXIT
                top=$PWD
                mkdir "mes créations"
                cp vblank vblank.jar "mes créations"
                cd "mes créations"
                ./vblank new "jeu d'été"
                cd "jeu d'été"
                ../vblank build
                ../vblank run jeu-dete.rom --refreshes 30
                """);
        String said = exec(release, "sh", "walk.sh").succeeded();
        assertTrue(said.contains("30 refreshes"), said);
    }

    @Test
    void eachLauncherHasItsSystemsLineEnds() throws Exception {
        assertFalse(Files.readString(release.resolve("vblank")).contains("\r"));
        assertFalse(Files.readString(release.resolve("vblank.cmd"))
                .replace("\r\n", "")
                .contains("\n"));
    }

    @Test
    void theRomsLoadAndTheManualIsThere() throws Exception {
        for (String game : Cartridges.BUILT_IN) {
            assertEquals(
                    game,
                    Cartridges.load(release.resolve("roms/" + game + ".rom"))
                            .manifest()
                            .id());
            assertTrue(
                    Files.readString(release.resolve("pages/" + game + ".html")).contains("data-id=\"" + game + "\""));
        }
        assertTrue(Files.exists(release.resolve("docs/tutorial.md")));
        assertTrue(Files.exists(release.resolve("docs/examples/Breakout.java")));
    }

    @Test
    void everyLinkInTheManualLeadsToAFile() throws Exception {
        List<Path> pages = new ArrayList<>(
                List.of(release.resolve("README.md"), Path.of(System.getProperty("vblank.checkout"), "README.md")));
        try (Stream<Path> docs = Files.list(release.resolve("docs"))) {
            docs.filter(file -> file.toString().endsWith(".md")).forEach(pages::add);
        }
        for (Path page : pages) {
            Matcher link = Pattern.compile("(?:]\\(|src=\")([\\w./-]+)[)#\"]").matcher(Files.readString(page));
            while (link.find()) {
                // The page for contributors leads into the source, which only a checkout has.
                Path from = page.endsWith("architecture.md") ? Desk.CHECKOUT.resolve("docs/architecture.md") : page;
                assertTrue(Files.exists(from.resolveSibling(link.group(1))), page + " links to " + link.group(1));
            }
        }
    }

    @Test
    void theApiComesWithSourcesAndJavadoc() throws Exception {
        String api = "api/vblank-api-" + Version.current();
        assertHolds(api + ".jar", "vblank/api/Screen.class");
        assertHolds(api + "-sources.jar", "vblank/kit/World.java");
        assertHolds(api + "-javadoc.jar", "vblank/api/Screen.html");
        for (String type : List.of("api/Screen", "kit/World", "harness/TestConsole", "Vblank")) {
            assertHolds("vblank.jar", "vblank/" + type + ".java");
        }
    }

    @Test
    void theNoticeNamesEveryLibraryInTheJar() throws Exception {
        List<String> words =
                List.of(Files.readString(release.resolve("THIRD-PARTY.txt")).split("\\s+"));
        try (ZipFile jar = new ZipFile(release.resolve("vblank.jar").toFile())) {
            List<String> unnamed = jar.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(".class"))
                    .map(name ->
                            name.replaceFirst("^META-INF/versions/\\d+/", "").replaceFirst("/[^/]*$", ""))
                    .map(name -> name.replace('/', '.') + ".")
                    .distinct()
                    .filter(name -> !name.startsWith("vblank."))
                    .filter(name -> words.stream().noneMatch(word -> name.startsWith(word + ".")))
                    .toList();
            assertEquals(List.of(), unnamed);
        }
    }

    private static void assertHolds(String jar, String entry) throws Exception {
        try (ZipFile zip = new ZipFile(release.resolve(jar).toFile())) {
            assertNotNull(zip.getEntry(entry), jar + " lacks " + entry);
        }
    }
}
