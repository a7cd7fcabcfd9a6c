package vblank.course.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Zip;
import vblank.course.exercises.Exercise;
import vblank.host.files.NewFolder;

class HandInsTest {
    private static @Nullable Scheme scheme;

    @TempDir
    Path folder;

    /** An answer that can be told from the others. */
    private static byte[] world(String tag) {
        return ("class World { /* " + tag + " */ }").getBytes(UTF_8);
    }

    private static byte[] zip(Map<String, byte[]> files) {
        return Zip.write(new TreeMap<>(files));
    }

    /** Each student, with the tags of the files that would be marked. */
    private static List<String> rows(Path place) throws IOException, LoadException {
        if (scheme == null) {
            scheme = new ExerciseScheme(Exercise.builtIn("safe-removal"));
        }
        List<String> rows = new ArrayList<>();
        try (HandIns finder = new HandIns(place, output -> false);
                Zips zips = new Zips()) {
            for (HandIn handIn : finder.all()) {
                String found;
                try {
                    found = new Attempt(handIn.parts(), zips, scheme)
                            .sources(Set.of(), Set.of()).stream()
                                    .map(source -> source.text().replaceAll(".*/\\* | \\*/.*", ""))
                                    .collect(Collectors.joining("+"));
                } catch (LoadException e) {
                    found = e.getMessage().replaceFirst("\\. .*", "");
                }
                rows.add(handIn.name() + ": " + found);
            }
        }
        return rows;
    }

    @Test
    void aMoodleDownloadGivesOneRowForEachStudentAlsoForNamesakes() throws IOException, LoadException {
        Path download = Files.write(
                folder.resolve("class.zip"),
                zip(Map.of(
                        "Zo\u00eb Li_71_assignsubmission_file_/World.java", world("zoe"),
                        "Zo\u00eb Li_71_assignsubmission_file_/report.pdf", new byte[1],
                        "Zo\u00eb Li_71_assignsubmission_onlinetext_/onlinetext.html", new byte[1],
                        "Zo\u00eb Li_72_assignsubmission_file_work.zip", zip(Map.of("w/World.java", world("namesake"))),
                        "Al_73_assignsubmission_onlinetext/onlinetext.html", new byte[1],
                        "report.pdf", new byte[1])));
        List<String> expected = List.of(
                "Al: It holds no Java source, only onlinetext.html", "Zo\u00eb Li: zoe", "Zo\u00eb Li: namesake");
        assertEquals(expected, rows(download));
        assertEquals(expected, rows(folder));
    }

    @Test
    void aCanvasDownloadIsMarkedByItsLatestUploads() throws IOException, LoadException {
        NewFolder.write(
                folder,
                Map.of(
                        "doejo_4411_900_World.java", world("first"),
                        "doejo_4411_901_Helper.java", "class Helper { /* helper */ }".getBytes(UTF_8),
                        "doejo_LATE_4411_1200_Again.java", "class World { Helper h; /* second */ }".getBytes(UTF_8),
                        "doejo_4411_text.html", new byte[1],
                        "kimbo_4412_950_World-1.java", world("kim")));
        assertEquals(List.of("doejo: second+helper", "kimbo: kim"), rows(folder));
    }

    @Test
    void aRepositoryMayHoldOtherExercisesTestsAndOlderAttempts() throws IOException, LoadException {
        NewFolder.write(
                folder,
                Map.of(
                        "ann/week1/Guard.java", "class Guard { broken".getBytes(UTF_8),
                        "ann/week2/src/main/java/World.java", world("ann"),
                        "ann/week2/src/test/java/World.java", world("test"),
                        "ann/week2/target/World.java", world("built"),
                        "bob/attempt 10/World.java", world("tenth"),
                        "bob/attempt 9/World.java", world("ninth"),
                        "cy/final.java", world("older"),
                        "cy/really.java", world("newer"),
                        "di/.git/HEAD", new byte[1],
                        "cartridge.properties", new byte[1]));
        assertTrue(folder.resolve("bob/attempt 10/World.java").toFile().setLastModified(1_000_000));
        assertTrue(folder.resolve("cy/final.java").toFile().setLastModified(1_000_000));
        assertEquals(List.of("ann: ann", "bob: tenth", "cy: newer", "di: It is empty."), rows(folder));
        assertEquals(List.of("week2: ann"), rows(folder.resolve("ann/week2")));
    }
}
