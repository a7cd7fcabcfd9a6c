package vblank.cartridge.source;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static vblank.cartridge.rom.Fixtures.assertRefused;
import static vblank.cartridge.rom.Fixtures.assertUnreadable;
import static vblank.cartridge.rom.Fixtures.ballWith;
import static vblank.cartridge.rom.Fixtures.printedBy;
import static vblank.cartridge.rom.Fixtures.write;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import vblank.cartridge.rom.Fixtures;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.rom.Zip;

class LibrariesTest {
    private static final String DICE = """
            package dice;
            import java.util.*;
            public class Dice {
                public interface Rule { int apply(int roll); default int twice(int roll) { return apply(apply(roll)); } }
                public enum Face { LOW, HIGH { public String toString() { return "six"; } } }
                static class Sized { public int size() { return 2; } }
                static class Cup extends Sized implements Comparable<Cup> {
                    public int compareTo(Cup other) { return 0; }
                    public String toString() { return "cup"; }
                }
                public record Roll(int pips, Face face) {}
                static class Loaded extends Thread {}
                private static final List<Integer> SIDES = new ArrayList<>(List.of(6));
                private java.io.File log;
                public static int sides() { return SIDES.get(0); }
                public static Object cups() { return new TreeSet<>(List.of(new Cup())); }
                public static int pick(boolean cup) { Sized any = cup ? new Cup() : new Sized(); return any.size(); }
                public static long seed() { return now(); }
                private static long now() { return System.nanoTime(); }
                public static void forever() { while (true) {} }
                public void cheat() { new Loaded().start(); log.delete(); }
            }
            """;

    private static final SortedMap<String, byte[]> JAR = new TreeMap<>();

    @TempDir
    Path project;

    @BeforeAll
    static void compileTheLibrary() throws LoadException {
        try (var compiler = new SourceCompiler()) {
            Libraries.gameIn(compiler.compile(Map.of("Dice.java", DICE), Map.of()))
                    .forEach((name, file) -> JAR.put(name.replace('.', '/') + ".class", file));
        }
        JAR.put("META-INF/versions/9/module-info.class", new byte[1]);
    }

    private Rom gameThatPrints(String expression) throws Exception {
        write(
                project.resolve("src/main/java/Ball.java"),
                "import dice.*; " + ballWith("{ System.out.print(" + expression + "); }"));
        return Cartridges.load(project);
    }

    private void addJar() throws Exception {
        write(project.resolve("lib/dice-1.0.jar"), Zip.write(JAR));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Lib/Dice.JAR", "lib/dice/Dice.java", "lib/shared/src/main/java/dice/Dice.java"})
    void whatTheGameReachesIsPackedAndNoMore(String place) throws Exception {
        if (place.endsWith(".java")) {
            write(project.resolve(place), DICE);
        } else {
            write(project.resolve(place), Zip.write(JAR));
        }
        write(project.resolve("lib/shared/src/test/java/DiceTest.java"), "not compiled");
        write(project.resolve("lib/shared/Demo.java"), Fixtures.BALL.replace("Ball", "Demo"));
        write(project.resolve("lib/vblank.jar"), "not opened");
        Path rom = write(
                project.resolve("ball.rom"), gameThatPrints("Dice.sides()").toBytes());
        assertEquals(
                List.of("Ball.class", "cartridge.properties", "dice/Dice.class"),
                List.copyOf(Zip.read(rom).keySet()));
        assertEquals("6", printedBy(Cartridges.load(rom)));
    }

    @Test
    void whatOnlyTheJdkOrAnInterfaceCallsIsKept() throws Exception {
        addJar();
        Rom rom = gameThatPrints("""
                Dice.cups() + " " + java.util.EnumSet.allOf(Dice.Face.class) + " " + new Dice.Roll(1, null) \
                + " " + ((Dice.Rule) roll -> roll + 1).twice(1) + " " + Dice.Roll.class.getSimpleName()""");
        assertEquals("[cup] [LOW, six] Roll[pips=1, face=null] 3 Roll", printedBy(rom));
    }

    @Test
    void aRefusalNamesTheLibraryAndTheWayThere() throws Exception {
        addJar();
        assertRefused(() -> gameThatPrints("Dice.seed()"), """
                lib/dice-1.0.jar has code that the console cannot run, reached from Ball.java:4 -> Dice.seed -> Dice.now:
                  Dice.java:19: System.nanoTime reads the wall clock""");
    }

    @Test
    void aClassThatCouldBeWrittenToAStreamStillWorks() throws Exception {
        write(project.resolve("lib/dice/Bag.java"), """
                package dice;
                public class Bag implements java.io.Externalizable {
                    public void writeExternal(java.io.ObjectOutput out) throws java.io.IOException { out.write(1); }
                    public void readExternal(java.io.ObjectInput in) {}
                }
                """);
        assertEquals("true", printedBy(gameThatPrints("(Object) new Bag() instanceof java.io.Serializable")));
    }

    @Test
    void aLibraryIsMetered() throws Exception {
        addJar();
        write(project.resolve("src/Ball.java"), ballWith("{ dice.Dice.forever(); }"));
        String printed = printedBy(Cartridges.load(project));
        assertTrue(printed.startsWith("Dice.java:20: "), printed);
    }

    @Test
    void aLibraryForJava5Runs() throws Exception {
        SortedMap<String, byte[]> old = new TreeMap<>();
        for (String name : List.of("dice/Dice.class", "dice/Dice$Cup.class", "dice/Dice$Sized.class")) {
            var node = new ClassNode();
            new ClassReader(JAR.get(name)).accept(node, ClassReader.SKIP_FRAMES);
            node.version = Opcodes.V1_5;
            var writer = new ClassWriter(0);
            node.accept(writer);
            old.put(name, writer.toByteArray());
        }
        write(project.resolve("lib/old.jar"), Zip.write(old));
        assertEquals("2", printedBy(gameThatPrints("Dice.pick(true)")));
    }

    @Test
    void aJarThatIsAddedOrDamagedIsNoticed() throws Exception {
        assertRefused(() -> gameThatPrints("Dice.sides()"), "put its jar in the lib folder");
        var stamps = new FileStamps(project);
        Object before = stamps.take();
        addJar();
        assertNotEquals(before, stamps.take());
        assertEquals("6", printedBy(gameThatPrints("Dice.sides()")));
        write(project.resolve("lib/dice-1.0.jar"), "<html>Not found");
        assertUnreadable(() -> gameThatPrints("Dice.sides()"), "dice-1.0.jar is damaged");
    }

    @Test
    void damageThatOnlyShowsInAMethodsCodeIsRefusedByTheLibrarysName() throws Exception {
        var node = new ClassNode();
        new ClassReader(JAR.get("dice/Dice.class")).accept(node, 0);
        node.methods.forEach(
                method -> method.instructions.insert(new FieldInsnNode(Opcodes.GETSTATIC, "dice/Dice", "x", "?")));
        var writer = new ClassWriter(0);
        node.accept(writer);
        write(
                project.resolve("lib/dice.jar"),
                Zip.write(new TreeMap<>(Map.of("dice/Dice.class", writer.toByteArray()))));
        assertRefused(() -> gameThatPrints("Dice.sides()"), "lib/dice.jar is damaged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"src/main/java/dice", "lib/dice"})
    void aLinkToAFolderIsNotSkippedInSilence(String place, @TempDir Path elsewhere) throws Exception {
        write(elsewhere.resolve("Dice.java"), DICE);
        Fixtures.link(project.resolve(place), elsewhere);
        assertRefused(() -> gameThatPrints("1"), place + " is a link to a folder");
    }
}
