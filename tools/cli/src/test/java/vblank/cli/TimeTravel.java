package vblank.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import vblank.cartridge.rom.Rom;
import vblank.host.driving.Player;
import vblank.host.script.ScriptFile;
import vblank.host.timeline.Rerun;
import vblank.host.timeline.Run;
import vblank.machine.Setup;
import vblank.machine.input.Script;
import vblank.machine.model.Beam;

/** The soak's moves through time. Each is checked against the hash that the run has to have afterwards. */
final class TimeTravel {
    static final PrintStream NOWHERE = new PrintStream(OutputStream.nullOutputStream());

    private final Player player;
    private final Random random;
    private final Map<Rom, String> savedHashes = new WeakHashMap<>();
    long moves;
    long loads;
    long replays;

    TimeTravel(Player player, Random random) {
        this.player = player;
        this.random = random;
    }

    /** Waits for any seek, runs on, and stops at any dot, as a pause does. */
    void forwards(long dots) {
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        player.step(machine -> {
            machine.runTo(machine.dot() + dots);
            done.complete(true);
        });
        await(done);
    }

    void anywhere(Rom rom) {
        moves++;
        forwards(0);
        String hash = hash();
        long here = player.position();
        switch (random.nextInt(8)) {
            case 0 -> player.seek(here - random.nextLong(3L * Beam.DOTS_PER_SECOND));
            case 1 -> {
                // Each seek breaks into the one before, as under the scrubber.
                for (int i = 0; i < 3; i++) {
                    player.seek(random.nextLong(here + 1));
                }
            }
            case 2 -> random.ints(random.nextInt(1, 15)).forEach(each -> player.stepBack());
            case 3 -> {
                player.rewind(true);
                forwards(0);
                player.rewind(false);
            }
            case 4 -> {
                if (here >= Beam.DOTS_PER_REFRESH) {
                    player.seek(random.nextLong(here));
                    forwards(0);
                    player.seek(here);
                    expect(hash, "going back and forward again");
                }
            }
            case 5 -> {
                player.reload(rom, true);
                expect(hash, "a reload with replay");
            }
            case 6 -> {
                if (!ask(rerun -> rerun.timeline().isEdited())) {
                    await(player.saveState(1));
                    savedHashes.put(rom, hash);
                }
            }
            default -> load(rom);
        }
        forwards(0);
    }

    private void load(Rom rom) {
        if (savedHashes.containsKey(rom)) {
            loads++;
            await(player.loadState(1));
            expect(savedHashes.get(rom), "loading a state");
        }
    }

    /** Plays the run's recording on a plain machine, which takes no snapshots. */
    void replay(Rom rom) throws IOException {
        replays++;
        // An edited run has no recording. The soak's edits change no picture, so its input still leads to its hash.
        String text = await(player.recording())
                .orElseGet(() -> ask(rerun -> rerun.timeline().run().recording()));
        Path file = Files.writeString(Path.of("target", "soak-recording.txt"), text);
        Script script = ScriptFile.read(file);
        Setup setup = new Setup(rom).script(script);
        try (Run run = new Run(setup.out(NOWHERE))) {
            run.machine().run(script.refreshes().orElseThrow());
            assertEquals(script.origin().hash().orElseThrow(), run.hash(), "the replay of " + file);
        }
    }

    void expect(String hash, String move) {
        forwards(0);
        assertEquals(hash, hash(), "the hash after " + move);
    }

    String hash() {
        return ask(rerun -> rerun.timeline().run().hash());
    }

    /** Pauses, and asks once any seek has arrived. */
    <T> T ask(Function<Rerun, T> question) {
        forwards(0);
        return await(player.why(question, part -> {}));
    }

    /** A deadlock shows as a timeout. */
    static <T> T await(CompletableFuture<T> answer) {
        return answer.orTimeout(2, TimeUnit.MINUTES).join();
    }
}
