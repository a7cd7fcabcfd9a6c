package vblank.cartridge.rewrite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;
import vblank.api.Cartridge;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.model.Probe;
import vblank.machine.model.Program;
import vblank.machine.threads.ThreadedMachine;
import vblank.machine.threads.ThreadedMachine.Video;

class CodeTest {
    private static final List<Sample> SAMPLES = Sample.parse("""
            === counts its boots, and uses most of the runtime package
            static int boots;
            record Spot(Button button, double x) {}
            void run() {
                Set<Object> things = new HashSet<>(Set.of(this, new Spot(Button.A, 0.1 + 0.2)));
                String text = String.format("%s", things.stream().map(Object::toString).toList()) + this;
                say(++boots);
            }
            === never returns
            void run() { while (true) try { synchronized (this) { while (true) {} } } catch (Throwable e) {} }
            === rolls
            void run() { say(Math.random()); }
            === has a watch that overflows the stack
            String status() { return status(); }
            void run() { console.watch("deep", this::status); }
            public void update(Console c) { c.input(); }
            === has variables
            void run() {}
            static int sum(int count) {
                int total = 0;
                for (int i = 0; i < count; i++)
                    total += Math.abs(i) + sum(0);
                return total;
            }
            """);

    @Test
    void eachMachineHasItsOwnStaticFields() throws RefusedException {
        Code code = SAMPLES.get(0).admit();
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(printed, true, StandardCharsets.UTF_8);
        try (Machine one = new ThreadedMachine(Sample.setup(code).out(out), Video.INLINE);
                Machine other = new ThreadedMachine(Sample.setup(code).out(out), Video.INLINE)) {
            one.run(1);
            other.run(1);
        }
        assertEquals(
                List.of("1", "1"),
                printed.toString(StandardCharsets.UTF_8).lines().toList());
    }

    @Test
    void theSeedDecidesMathRandom() throws RefusedException {
        Sample rolls = SAMPLES.get(2);
        assertEquals(rolls.run(1), rolls.run(1));
        assertNotEquals(rolls.run(1), rolls.run(2));
    }

    @Test
    void aWatchThatFailsTakesNoDepthFromTheGame() throws RefusedException {
        try (Machine machine = new ThreadedMachine(Sample.setup(SAMPLES.get(3).admit()), Video.INLINE)) {
            List<String> statuses = new ArrayList<>();
            machine.attach(new Probe() {
                @Override
                public void passEnded() {
                    statuses.add(machine.aside(machine.watched().get("deep")::status, "failed"));
                }
            });
            machine.run(3);
            assertEquals(List.of("failed", "failed", "failed"), statuses);
            assertEquals(Optional.empty(), machine.fault());
        }
    }

    @Test
    void twoHundredEjectionsLeaveNoThreadAndNoClassLoader() throws RefusedException {
        List<Code> codes = List.of(SAMPLES.get(0).admit(), SAMPLES.get(1).admit());
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            Code code = codes.get(i % 2);
            Program noted = Sample.program(code, socket -> {
                Cartridge cartridge = code.insert(socket);
                loaders.add(new WeakReference<>(cartridge.getClass().getClassLoader()));
                threads.add(Thread.currentThread());
                return cartridge;
            });
            try (Machine machine = new ThreadedMachine(new Setup(noted), Video.INLINE)) {
                machine.run(1);
                assertEquals(Optional.empty(), machine.fault());
            }
        }
        assertEquals(200, loaders.size());
        assertFalse(threads.stream().anyMatch(Thread::isAlive));
        threads.clear(); // On Java 25 an ended thread still holds its task.
        // The JIT compiler holds a class while it works on one of its methods.
        for (int i = 0; i < 50 && !loaders.isEmpty(); i++) {
            System.gc();
            loaders.removeIf(loader -> loader.refersTo(null));
        }
        assertEquals(0, loaders.size());
    }

    @Test
    void aDebuggerStillFindsEveryLineAndVariable() throws RefusedException {
        Sample sample = SAMPLES.get(4);
        ClassNode node =
                ClassFiles.read(sample.mainClass(), sample.admit().classFiles().get(sample.mainClass()));
        MethodNode sum = node.methods.stream()
                .filter(method -> method.name.equals("sum"))
                .findFirst()
                .orElseThrow();
        List<Integer> lines = new ArrayList<>();
        sum.instructions.forEach(each -> {
            if (each instanceof LineNumberNode number) {
                lines.add(number.line);
            }
        });
        assertEquals(List.of(4, 5, 6, 5, 7), lines);
        Set<String> variables = new TreeSet<>();
        sum.localVariables.forEach(variable -> variables.add(variable.index + " " + variable.name));
        assertEquals(Set.of("0 count", "1 total", "2 i"), variables);
    }

    @Test
    void theConcreteCartridgesAreListedAndADamagedFileIsPassedOver() {
        Map<String, byte[]> classes = new HashMap<>(SAMPLES.get(0).classes());
        classes.put("Broken", new byte[3]);
        assertEquals(List.of("s0.Game"), Code.cartridges(classes));
    }

    @Test
    void aMainClassThatCannotBeMadeIsRefused() {
        Map<String, byte[]> classes = Sample.of("void run() {} class Inner extends Game {} static class Plain {}")
                .classes();
        Map.of(
                        "s0.Gone", "has no class s0.Gone; name s0.Game or",
                        "s0.Base", "is abstract",
                        "s0.Game$Plain", "is not a cartridge",
                        "s0.Game$Inner", "make the class static")
                .forEach((main, words) -> {
                    String message = assertThrows(RefusedException.class, () -> Code.admit(classes, main))
                            .getMessage();
                    assertTrue(message.contains(words), message);
                });
    }

    @Test
    void everyClassOnTheAllowListExists() {
        List<String> unknown = new ArrayList<>();
        AllowList.classNames().forEach(unknown::add);
        assertTrue(unknown.contains("java.util.Map$Entry"));
        unknown.removeIf(name -> Hierarchy.library(name).isPresent());
        assertEquals(List.of(), unknown);
    }

    /** If this fails on a newer JDK, its new members belong in newer.txt. Java 17 gives the number. */
    @Test
    void everyJdkAllowsTheSameMembers() {
        Hierarchy jdk = new Hierarchy(List.of());
        Set<String> allowed = new TreeSet<>();
        for (String name : AllowList.classNames()) {
            Class<?> type = Hierarchy.library(name).orElseThrow();
            Stream.of(
                            Stream.of(type.getMethods()).map(m -> Map.entry(m.getName(), Type.getMethodDescriptor(m))),
                            Stream.of(type.getFields())
                                    .map(f -> Map.entry(f.getName(), Type.getDescriptor(f.getType()))),
                            Stream.of(type.getConstructors())
                                    .map(c -> Map.entry("<init>", Type.getConstructorDescriptor(c))))
                    .flatMap(members -> members)
                    .filter(member -> AllowList.allows(type, member.getKey(), member.getValue()))
                    .filter(member -> jdk.source(Type.getInternalName(type), member.getKey(), member.getValue())
                            .isPresent())
                    .forEach(member -> allowed.add(name + "." + member));
        }
        assertEquals(5607, allowed.size());
    }

    @Test
    void printingIsCutOffAtItsLimitAndComesBack() throws RefusedException {
        List<String> printed = Sample.of("""
                void run() {
                    for (int i = 0; i < 60_000; i++) say("line");
                    console.burn(18_000_000);
                    say("later");
                }""").run(0).printed();
        assertEquals(50_000, printed.stream().filter("line"::equals).count());
        assertTrue(printed.get(printed.size() - 2).contains("left out"));
        assertEquals("later", printed.get(printed.size() - 1));
    }

    @Test
    void aPatternThatDependsOnTheJdkIsNamedWithItsLine() throws RefusedException {
        List<String> risks = VersionRisks.in(Sample.of("""
                void run() { "".split("(?U)\\\\b"); "".split("\\\\\\\\b\\b"); }
                boolean has(String text, String word) { return text.matches("\\\\b" + word); }""").classes());
        assertEquals(1, risks.size(), risks.toString());
        assertTrue(risks.get(0).startsWith("Game.java:3: in a regular expression, \\b"), risks.get(0));
    }
}
