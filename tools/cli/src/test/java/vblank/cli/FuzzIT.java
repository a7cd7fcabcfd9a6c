package vblank.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vblank.api.Button;
import vblank.api.Tune;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.source.Cartridges;
import vblank.host.save.SaveStore;
import vblank.host.script.ScriptFile;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.model.Control;
import vblank.machine.model.Event;
import vblank.machine.model.Fault;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

/**
 * Feeds the parsers damaged copies of the released fixtures. Each input has to work or be refused clearly, within a cap
 * on time and the profile's cap on the heap. One that does neither is kept in target/fuzz.
 */
@Tag("fuzz")
class FuzzIT {
    static final int INPUTS = Integer.getInteger("fuzz.inputs", 5000);
    private static final long SEED = Long.getLong("fuzz.seed", 1);
    static final Duration CAP = Duration.ofSeconds(20);
    private static final List<String> ODD_WORDS = List.of(
            "\n", " ", "0", "-1", "2147483648", "99999999999999999999", "\uFEFF", "\\u", "../", "#", "=", ":", "*");

    interface Parser {
        /** Gives the refusal, if there is one. */
        Optional<String> parse(byte[] input) throws IOException;
    }

    @TempDir
    Path folder;

    @Test
    void rom() throws IOException {
        fuzz("rom", Release.bytes("sample.rom"), this::play);
    }

    /** The zip is packed afresh, so that the damage gets past its checksums. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "cartridge.properties",
                "Sample.class",
                "assets/palette.gpl",
                "assets/ship.png",
                "assets/ping.wav"
            })
    void partOfARom(String name) throws IOException {
        Map<String, byte[]> entries = unzip(Release.bytes("sample.rom"));
        fuzz(name.replace('/', '-'), entries.get(name), part -> {
            entries.put(name, part);
            return play(zip(entries));
        });
    }

    @Test
    void hexPalette() throws IOException {
        Map<String, byte[]> entries = unzip(Release.bytes("sample.rom"));
        entries.remove("assets/palette.gpl");
        fuzz("palette.hex", "000000\n#17214a\nFAF8F0\r\n".getBytes(UTF_8), part -> {
            entries.put("assets/palette.hex", part);
            return play(zip(entries));
        });
    }

    @Test
    void script() throws IOException {
        fuzz("script", Release.bytes("recording.txt"), this::readScript);
    }

    @Test
    void scriptWithFourPadsAndText() throws IOException {
        String script = """
                format 2
                1 tap p2-a
                1 press p4-select
                2 type a\\s\\u0023\\b\\n
                2 tap mouse-middle
                3 release p3-left
                3 tick-rate 30
                # rom 0123456789abcdef
                # hash 0123456789abcdef
                """;
        fuzz("script-2", script.getBytes(UTF_8), this::readScript);
    }

    private Optional<String> readScript(byte[] input) {
        try {
            ScriptFile.read(Files.write(folder.resolve("script.txt"), input)).saveRam();
            return Optional.empty();
        } catch (IOException refusal) {
            return Optional.of(refusal.getMessage());
        }
    }

    @Test
    void tune() throws IOException {
        fuzz("tune", unzip(Release.bytes("sample.rom")).get("assets/theme.txt"), input -> {
            try {
                assertTrue(Tune.loop(new String(input, UTF_8)).length() > 0);
                return Optional.empty();
            } catch (IllegalArgumentException refusal) {
                return Optional.of(refusal.getMessage());
            }
        });
    }

    @Test
    void save() throws IOException {
        Path file;
        try (SaveStore store = SaveStore.open(folder, "sample", message -> {})) {
            file = store.file();
        }
        Files.createDirectories(file.getParent());
        fuzz("save", Release.bytes("sample.sav"), input -> {
            Files.write(file, input);
            List<String> reports = new ArrayList<>();
            SaveStore.open(folder, "sample", reports::add).close();
            try (Stream<Path> kept = Files.list(file.getParent())) {
                Path only = kept.findAny().orElseThrow();
                assertTrue(Arrays.equals(input, Files.readAllBytes(only)), "the file was not kept");
                Files.delete(only);
            }
            return reports.stream().findFirst();
        });
    }

    private Optional<String> play(byte[] rom) throws IOException {
        try (Machine machine = new ThreadedMachine(
                new Setup(Cartridges.load(Files.write(folder.resolve("x.rom"), rom))), Video.INLINE)) {
            // The sample reads its sound when A is pressed.
            machine.send(new Event.Press(Control.of(Button.A)));
            machine.run(3);
            return machine.fault().map(Fault::describe);
        } catch (LoadException refusal) {
            return Optional.of(refusal.getMessage());
        }
    }

    static void fuzz(String name, byte[] valid, Parser parser) throws IOException {
        fuzz(name, valid, INPUTS, parser);
    }

    static void fuzz(String name, byte[] valid, int inputs, Parser parser) throws IOException {
        assertFalse(parser.parse(valid).isPresent(), "the undamaged input works");
        Random random = new Random(SEED);
        int refused = 0;
        for (int i = 0; i < inputs; i++) {
            byte[] input = valid;
            for (int blows = 1 + random.nextInt(4); blows > 0; blows--) {
                input = damage(input, random);
            }
            byte[] damaged = input;
            try {
                Optional<String> refusal = assertTimeoutPreemptively(CAP, () -> parser.parse(damaged));
                refusal.ifPresent(text -> assertTrue(text.length() > 15 && !text.contains("at vblank."), text));
                refused += refusal.isPresent() ? 1 : 0;
            } catch (RuntimeException | Error finding) {
                Path kept = Files.createDirectories(Path.of("target", "fuzz")).resolve(name + "-" + i);
                throw new AssertionError(Files.write(kept, damaged) + " was neither run nor refused", finding);
            }
        }
        System.out.println(name + ": " + (inputs - refused) + " ran, " + refused + " refused");
        assertTrue(refused > 0, "the damage never reached the parser");
    }

    /** Most random damage to text breaks its syntax, so this gives each number each extreme in turn. */
    static void tryExtremes(byte[] valid, Parser parser) {
        String text = new String(valid, ISO_8859_1);
        for (Matcher number = Pattern.compile("-?\\d+").matcher(text); number.find(); ) {
            for (String extreme : List.of("0", "-1", "0.5", "4096", "65536", "2147483647", "-2147483648", "1e300")) {
                String edited = text.substring(0, number.start()) + extreme + text.substring(number.end());
                assertTimeoutPreemptively(CAP, () -> parser.parse(edited.getBytes(ISO_8859_1)), edited);
            }
        }
    }

    /** Replaces a stretch with noise, an extreme, an awkward word, or many copies of another stretch. */
    private static byte[] damage(byte[] input, Random random) {
        int at = random.nextInt(input.length + 1);
        int from = random.nextInt(input.length + 1);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(input, 0, at);
        int skipped = 1;
        switch (random.nextInt(8)) {
            case 0, 1, 2 -> out.write(random.nextInt(256));
            case 3 -> out.write(random.nextBoolean() ? 0 : 0xFF);
            case 4 ->
                out.writeBytes(ODD_WORDS.get(random.nextInt(ODD_WORDS.size())).getBytes(UTF_8));
            case 5 -> skipped = random.nextInt(random.nextBoolean() ? 8 : input.length + 1);
            default -> {
                int length = Math.min(input.length - from, 1 + random.nextInt(12));
                for (int copies = random.nextInt(20) == 0 ? 20_000 : 1; copies > 0; copies--) {
                    out.write(input, from, length);
                }
            }
        }
        int rest = Math.min(input.length, at + skipped);
        out.write(input, rest, input.length - rest);
        return out.toByteArray();
    }

    private static Map<String, byte[]> unzip(byte[] zip) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                entries.put(entry.getName(), in.readAllBytes());
            }
        }
        return entries;
    }

    static byte[] zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
