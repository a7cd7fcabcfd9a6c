package vblank.cartridge.rom;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.cartridge.rom.Fixtures.assertRefused;
import static vblank.cartridge.rom.Fixtures.assertUnreadable;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TimeZone;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import vblank.cartridge.assets.Mutations;
import vblank.cartridge.assets.TestPng;
import vblank.cartridge.source.SourceCompiler;
import vblank.machine.Setup;
import vblank.machine.model.CartridgeFault;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

class RomFileTest {
    private static final byte[] BALL = compileBall();

    private final SortedMap<String, byte[]> files = new TreeMap<>(Map.of(
            "Ball.class", BALL,
            "cartridge.properties", "format=3\nid=ball\ntitle=Ball\nmain=Ball\n".getBytes(UTF_8),
            "assets/hero.png", TestPng.row(0xFF102030, 0),
            "assets/palette.hex", "000000\n102030\n".getBytes(UTF_8)));

    @Test
    void theSameFilesBuildTheSameBytesInAnyOrderAndTimeZone() throws Exception {
        byte[] here = load(deflated(files)).toBytes();
        TimeZone zone = TimeZone.getDefault();
        try {
            TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
            assertArrayEquals(
                    here, load(deflated(new TreeMap<>(files).descendingMap())).toBytes());
        } finally {
            TimeZone.setDefault(zone);
        }
    }

    @Test
    void aFolderZippedByAFileManagerIsTheSameRom() throws Exception {
        Map<String, byte[]> zipped = new TreeMap<>();
        files.forEach((name, bytes) -> zipped.put("ball\\" + name, bytes));
        for (String extra : new String[] {"ball/", "ball/assets/.DS_Store", "__MACOSX/ball/._Ball.class"}) {
            zipped.put(extra, new byte[0]);
        }
        assertArrayEquals(
                load(deflated(files)).toBytes(), load(deflated(zipped)).toBytes());
    }

    @Test
    void theManifestIsReadWithoutJudgingTheCode() throws Exception {
        files.put("Ball.class", new byte[3]);
        assertEquals("Ball", new RomFile(files, "a.rom").manifest().title());
    }

    @Test
    void whatIsNoRomIsUnreadable() {
        assertUnreadable(() -> load(new byte[0]), "a.rom is not a ROM: it is empty");
        assertUnreadable(() -> load(BALL), "not a zip file");
        assertUnreadable(() -> load(deflated(Map.of("Ball.class", BALL))), "holds no cartridge.properties");
    }

    @Test
    void aRenamedSourceIsCalledWhatItIs() {
        byte[] source = Fixtures.BALL.getBytes(UTF_8);
        assertUnreadable(
                () -> load(source, "Ball.java.txt"), "is Java source under another name. Rename it to Ball.java");
        assertUnreadable(() -> load(source, "Ball.rom"), "Rename it to Ball.java");
        assertUnreadable(() -> load(BALL, "Ball.class"), "one compiled class");
        assertUnreadable(() -> load("<!DOCTYPE html><p>Sign in".getBytes(UTF_8)), "a web page");
    }

    @Test
    void namesInTheCodePageOfWindowsExplorerAreRead() throws Exception {
        files.put("assets/héros.txt", new byte[] {'x'});
        assertEquals(
                "x", load(deflated(files, Charset.forName("IBM437"))).assets().text("héros"));
    }

    @Test
    void aRomCutShortAnywhereIsDamaged() {
        byte[] rom = Zip.write(files);
        for (int length = 4; length < rom.length; length++) {
            byte[] cut = Arrays.copyOf(rom, length);
            assertUnreadable(() -> load(cut), "damaged");
        }
    }

    @Test
    void aChangedByteFailsItsChecksum() {
        assertUnreadable(() -> load(replace(Zip.write(files), "102030\n", "102031\n")), "palette.hex does not match");
    }

    @Test
    void namesThatEscapeOrRepeatAreRefused() {
        for (String name : new String[] {"../a.txt", "assets/../../a.txt", "/a.txt", "..\\a.txt", "C:/a.txt"}) {
            assertRefused(() -> load(deflated(Map.of(name, BALL))), "outside the cartridge");
        }
        files.put("assets/HERO.png", BALL);
        assertRefused(() -> load(Zip.write(files)), "differ only in case");
        assertRefused(() -> load(replace(Zip.write(files), "HERO", "hero")), "twice");
    }

    @Test
    void limitsAreJudgedFromTheDirectory() throws Exception {
        assertRefused(() -> load(claiming(Limits.MAX_BYTES)), "larger than 64 MB");
        assertRefused(() -> load(claiming(0xFFFF_FFFE)), "larger than 64 MB");
        IntStream.range(0, Limits.MAX_FILES).forEach(i -> files.put("assets/" + i, new byte[0]));
        assertRefused(() -> load(Zip.write(files)), "more than 4096 files");
    }

    @Test
    void aDirectoryThatUnderstatesASizeIsDamaged() {
        assertUnreadable(() -> load(claiming(10)), "Ball.class does not match its size");
    }

    @Test
    void aMissingMainIsNamed() {
        files.remove("Ball.class");
        assertRefused(() -> load(Zip.write(files)), "holds no class Ball");
    }

    @Property(seed = "3", tries = 500)
    void aDamagedZipIsRefusedByNameOrHoldsNoChangedFile(@ForAll long seed, @ForAll boolean stored) throws Exception {
        byte[] rom = stored ? Zip.write(files) : deflated(files);
        try {
            for (byte[] file :
                    Zip.readOwn(load(Mutations.of(rom, seed)).toBytes()).values()) {
                assertTrue(files.values().stream().anyMatch(original -> Arrays.equals(original, file)));
            }
        } catch (LoadException e) {
            assertTrue(e.getMessage().contains("a.rom"), e.getMessage());
        }
    }

    @Property(seed = "3", tries = 500)
    void aSoundZipOfDamagedFilesRunsOrIsRefusedInWords(@ForAll long seed) {
        var damaged = new TreeMap<>(files);
        String name = damaged.keySet().stream()
                .skip(Math.floorMod(seed, 4))
                .findFirst()
                .orElseThrow();
        damaged.put(name, Mutations.of(files.get(name), seed));
        try {
            Rom rom = load(Zip.write(damaged));
            assertEquals(2, rom.assets().sprite("hero").width());
            try (var machine = new ThreadedMachine(new Setup(rom), Video.INLINE)) {
                machine.run(2);
                assertTrue(machine.counts().frames() > 0 || machine.fault().isPresent());
            }
        } catch (LoadException | CartridgeFault e) {
            assertTrue(e.getMessage().length() > 20, e.getMessage());
            assertFalse(e.getMessage().contains("Exception"), e.getMessage());
        }
    }

    /** A ROM whose directory gives this as the unpacked size of its first file. */
    private byte[] claiming(int size) throws IOException {
        ByteBuffer rom = ByteBuffer.wrap(deflated(files)).order(ByteOrder.LITTLE_ENDIAN);
        return rom.putInt(rom.getInt(rom.limit() - 6) + 24, size).array();
    }

    private static byte[] replace(byte[] bytes, String old, String now) {
        return new String(bytes, ISO_8859_1).replace(old, now).getBytes(ISO_8859_1);
    }

    private static byte[] deflated(Map<String, byte[]> files) throws IOException {
        return deflated(files, UTF_8);
    }

    private static byte[] deflated(Map<String, byte[]> files, Charset names) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes, names)) {
            for (var file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static Rom load(byte[] rom) throws LoadException {
        return load(rom, "a.rom");
    }

    /** Properties cannot take a {@code @TempDir}, so each load has a folder of its own. */
    private static Rom load(byte[] rom, String name) throws LoadException {
        try {
            Path folder = Files.createTempDirectory("vblank");
            try {
                return RomFile.open(Files.write(folder.resolve(name), rom)).load();
            } finally {
                Files.delete(folder.resolve(name));
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] compileBall() {
        try (var compiler = new SourceCompiler()) {
            return compiler.compile(Map.of("Ball.java", Fixtures.BALL), Map.of())
                    .get("Ball.java")
                    .get("Ball");
        } catch (LoadException e) {
            throw new IllegalStateException(e);
        }
    }
}
