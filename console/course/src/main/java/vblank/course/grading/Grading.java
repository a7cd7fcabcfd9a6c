package vblank.course.grading;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vblank.cartridge.rom.FileTrouble;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;

/** Marks a whole class. */
public final class Grading {
    private Grading() {}

    /** The command is the main class and the arguments of a JVM that calls {@link GradingJvm#serve}. */
    public static MarkSheet mark(
            Path place, Rom answer, long refreshes, List<String> command, @Nullable Path csv, PrintStream progress)
            throws IOException, LoadException {
        MarkSheet sheet = new MarkSheet(csv);
        Path scratch = Files.createTempDirectory("vblank-grade");
        try (HandIns finder = new HandIns(scratch);
                GradingJvm jvm = new GradingJvm(command, refreshes)) {
            List<HandIn> handIns = find(finder, place, sheet);
            Map<String, byte[]> assets = assets(answer);
            for (HandIn handIn : handIns) {
                sheet.add(handIn.name, mark(handIn, assets, scratch, jvm, sheet.picture(handIn.name)));
                progress.println(
                        "Graded " + sheet.size() + " of " + handIns.size() + ": " + MarkSheet.printable(handIn.name));
            }
        } finally {
            delete(scratch);
        }
        return sheet;
    }

    private static List<HandIn> find(HandIns finder, Path place, MarkSheet sheet) throws IOException {
        List<HandIn> handIns;
        try {
            handIns = new ArrayList<>(finder.in(place));
        } catch (IOException e) {
            throw new IOException("Cannot read " + place + ": " + FileTrouble.reason(e) + ".", e);
        }
        handIns.removeIf(handIn -> !handIn.isCartridge() && sheet.isOwnOutput(place, handIn.name));
        if (handIns.isEmpty()) {
            throw new IOException(place + " is empty, so there is nothing to grade.");
        }
        return handIns;
    }

    private static Mark mark(HandIn handIn, Map<String, byte[]> assets, Path scratch, GradingJvm jvm, Path picture)
            throws IOException {
        if (!handIn.isCartridge()) {
            return Mark.fail(handIn.note);
        }
        Path folder = Files.createTempDirectory(scratch, "hand-in");
        Path cartridge;
        try {
            cartridge = handIn.copyTo(folder, assets);
        } catch (LoadException e) {
            return Mark.fail(e.getMessage());
        } catch (IOException e) {
            return Mark.fail(HandIns.unreadable(e));
        }
        Mark mark = jvm.grade(cartridge, picture);
        delete(folder);
        String detail =
                mark.detail().replace(cartridge.toString(), handIn.name).replace(folder.toString(), handIn.name);
        return new Mark(mark.passed(), detail + " " + handIn.note);
    }

    private static Map<String, byte[]> assets(Rom rom) throws LoadException {
        Map<String, byte[]> assets = new TreeMap<>();
        for (String name : rom.packedAssets()) {
            assets.put(name, rom.asset(name));
        }
        return assets;
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
