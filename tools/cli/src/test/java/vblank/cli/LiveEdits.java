package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import vblank.cartridge.rewrite.Redefinition;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Build;
import vblank.cartridge.source.Cartridges;
import vblank.host.driving.Player;
import vblank.host.why.FieldTree;
import vblank.machine.model.Beam;

/** The soak's edits. Each is compiled, and reaches the running game as it does in the studio. */
final class LiveEdits {
    private final Path source;
    private final Player player;
    private final TimeTravel travel;
    private final Random random;
    private int edition = 100_000;
    Rom newest;
    long kept;
    long replayed;

    LiveEdits(Path folder, Player player, TimeTravel travel, Random random) throws IOException, LoadException {
        this.player = player;
        this.travel = travel;
        this.random = random;
        source = Files.createDirectories(folder).resolve("Edited.java");
        newest = Cartridges.load(Files.copy(Path.of("src/test/resources/soak/Edited.java"), source));
    }

    /** Edits the game, which must be the one that is in. */
    void any() throws IOException, LoadException {
        boolean keeps = random.nextInt(4) > 0;
        travel.forwards(0);
        String hash = travel.hash();
        int first = field("firstEdition");
        boolean hasSnapshot = travel.ask(rerun -> rerun.snapshotBefore(rerun.now) > 0);
        String constants = keeps ? "EDITION" : "EDITION|SEED";
        Files.writeString(
                source, Files.readString(source).replaceAll("(" + constants + ") = \\d+", "$1 = " + ++edition));
        Rom rom = Cartridges.load(source);
        assertEquals(keeps, new Build(newest).whyReplay(new Build(rom)).isEmpty(), "whether the state can be kept");
        newest = rom;
        if (keeps) {
            kept++;
            boolean paused = random.nextBoolean();
            player.pause(paused);
            assertTrue(TimeTravel.await(player.redefine(rom, running -> Redefinition.apply(running, rom.code()))));
            if (paused) {
                travel.expect(hash, "an edit that keeps the state");
            }
        } else {
            replayed++;
            player.reload(rom, true);
        }
        awaitNewCode();
        if (!keeps || hasSnapshot) {
            assertEquals(keeps ? first : edition, field("firstEdition"), "the edition that began the run");
        }
        if (random.nextInt(3) == 0) {
            travel.replay(rom);
        }
    }

    /** A question borrows the running classes, and has to give them back with the newest code. */
    void awaitNewCode() {
        long frames = travel.ask(rerun -> rerun.timeline().machine().counts().frames());
        while (travel.ask(rerun -> rerun.timeline().machine().counts().frames()) < frames + 2) {
            travel.forwards(Beam.DOTS_PER_REFRESH);
        }
        assertEquals(edition, field("edition"), "the edition that is running");
    }

    private int field(String name) {
        return travel.ask(rerun -> rerun.timeline().machine().cartridge().stream()
                .flatMap(game -> FieldTree.read(game, Set.of()).stream())
                .filter(row -> row.path().equals(List.of(name)))
                .mapToInt(row -> Integer.parseInt(row.value()))
                .sum());
    }
}
