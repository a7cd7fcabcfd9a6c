package vblank.cartridge.rewrite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.function.ThrowingConsumer;
import vblank.api.Assets;
import vblank.api.Cartridge;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.Unmetered;
import vblank.machine.model.Fault;
import vblank.machine.model.Program;
import vblank.machine.model.Settings;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

/**
 * A test cartridge that states its own expected result in comments. In a file of samples, each starts with
 * {@code === its title} and is the body of a class {@code Game}, whose {@code run()} is called at boot.
 */
record Sample(String title, String body, String mainClass, Map<String, byte[]> classes) {
    /** On one line, so that a sample's title is line 1. */
    private static final String HEADER = """
            package %s; import java.math.*; import java.util.*; import java.util.function.*; \
            import java.util.stream.*; import vblank.api.*; import vblank.kit.*; \
            abstract class Base implements Cartridge { Console console; abstract void run() throws Exception; \
            static void say(Object text) { System.out.println(text); } \
            public void boot(Console c) { console = c; \
            try { run(); } catch (RuntimeException e) { throw e; } catch (Exception e) { throw new Error(e); } } \
            public void update(Console c) {} public void draw(Screen s) {} } class Game extends Base {
            """;

    record Result(List<String> printed, Optional<Fault> fault) {}

    /** A comment such as {@code // prints: 3}, and its line. */
    record Note(int line, String text) {}

    /** Compiles all the samples in a text at once, each in a package of its own. */
    static List<Sample> parse(String text) {
        List<String> parts = Stream.of(("\n" + text).split("\n=== ")).skip(1).toList();
        Map<String, String> sources = new HashMap<>();
        for (int i = 0; i < parts.size(); i++) {
            String body = parts.get(i).substring(parts.get(i).indexOf('\n') + 1);
            sources.put("s" + i + "/Game.java", HEADER.formatted("s" + i) + body + "\n}");
        }
        TreeMap<String, byte[]> classes = new TreeMap<>(Javac.compile(sources));
        List<Sample> samples = new ArrayList<>();
        for (int i = 0; i < parts.size(); i++) {
            String title = parts.get(i).lines().findFirst().orElseThrow();
            samples.add(
                    new Sample(title, parts.get(i), "s" + i + ".Game", classes.subMap("s" + i + ".", "s" + i + "/")));
        }
        return samples;
    }

    static Sample of(String body) {
        return parse("=== sample\n" + body).get(0);
    }

    static Stream<DynamicTest> each(String resource, ThrowingConsumer<Sample> test) {
        return DynamicTest.stream(parse(Resources.text(resource)).stream(), Sample::title, test);
    }

    List<Note> notes(String kind) {
        String mark = "// " + kind + ": ";
        List<String> lines = body.lines().toList();
        List<Note> notes = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            int at = lines.get(i).indexOf(mark);
            if (at >= 0) {
                notes.add(new Note(i + 1, lines.get(i).substring(at + mark.length())));
            }
        }
        return notes;
    }

    Code admit() throws RefusedException {
        return Code.admit(classes, mainClass);
    }

    /** Runs until the first update or a fault. */
    Result run(long seed) throws RefusedException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        Setup setup = setup(admit()).seed(seed).out(new PrintStream(printed, true, UTF_8));
        try (Machine machine = new ThreadedMachine(setup, Video.INLINE)) {
            while (machine.fault().isEmpty() && machine.counts().updates() == 0) {
                machine.run(1);
            }
            return new Result(printed.toString(UTF_8).lines().toList(), machine.fault());
        }
    }

    /** On the fastest clock, where 200 million cycles are 24 refreshes. */
    static Setup setup(Code code) {
        return new Setup(program(code, code::insert)).settings(Settings.DEFAULT.with("cpu", "500MHz"));
    }

    static Program program(Code code, Function<Program.Socket, Cartridge> insert) {
        Program plain = new Unmetered(null);
        return new Program() {
            @Override
            public Cartridge insert(Socket socket) {
                return insert.apply(socket);
            }

            @Override
            public Assets assets() {
                return plain.assets();
            }

            @Override
            public int[] palette() {
                return plain.palette();
            }

            @Override
            public boolean owns(StackTraceElement frame) {
                return code.owns(frame);
            }
        };
    }
}
