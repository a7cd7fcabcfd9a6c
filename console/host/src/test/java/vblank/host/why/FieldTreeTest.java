package vblank.host.why;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.machine.Machine;
import vblank.machine.Setup;

class FieldTreeTest {
    @Test
    void itShowsWhatIsOpenAndRunsNoneOfTheCartridge(@TempDir Path folder) throws Exception {
        Rom rom = Cartridges.load(Files.writeString(folder.resolve("Zoo.java"), """
        import java.util.*; import vblank.api.*;
        class Zoo implements Cartridge {
            enum Diet { HAY }
            static class Late { static int count = 1 / 0; }
            record Animal(Diet diet, double weight) { public String toString() { throw new Error(); } }
            static int updates;
            final Map<String, Animal> pens = new HashMap<>(Map.of("yak", new Animal(Diet.HAY, 2.5)));
            final int[][] grid = new int[300][1];
            Object keeper;
            static class Bee extends vblank.kit.Entity { int stings; public void update(double elapsed) {} }
            final vblank.kit.World world = new vblank.kit.World();
            public void boot(Console c) { world.add(new Bee()).remove(); world.add(new Bee()); }
            public void update(Console c) { updates++; keeper = Late.class; }
            public void draw(Screen s) {}
        }
        """));
        Machine machine = new Machine(new Setup(rom.rewindable()));
        machine.pass();
        long dot = machine.dot();
        Set<List<String>> open = Set.of(
                List.of("pens"),
                List.of("pens", "[\"yak\"]"),
                List.of("world"),
                List.of("world", "Zoo.Bee #1"),
                List.of("static fields"),
                List.of("static fields", "Zoo"));
        List<String> rows = FieldTree.read(machine.cartridge().orElseThrow(), open).stream()
                .map(row -> row.name() + "=" + row.value())
                .toList();
        assertEquals(
                List.of(
                        "pens=Map of 1",
                        "[\"yak\"]=Zoo.Animal",
                        "diet=HAY",
                        "weight=2.5",
                        "grid=int[][300]",
                        "keeper=Class",
                        "world=World of 1",
                        "Zoo.Bee #1=Zoo.Bee",
                        "stings=0",
                        "static fields=",
                        "Zoo=",
                        "updates=1",
                        "Zoo.Late="),
                rows);
        assertEquals(dot, machine.dot());
    }
}
