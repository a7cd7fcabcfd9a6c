package vblank.host.driving;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.source.Cartridges;
import vblank.machine.model.Control;
import vblank.machine.model.Event;
import vblank.machine.model.Fault;

/** The player is paused and stepped, so nothing here depends on the wall clock. */
@Timeout(120)
abstract class WithAPlayer {
    @TempDir
    Path folder;

    final BlockingQueue<String> notices = new LinkedBlockingQueue<>();
    final List<Fault> faults = new CopyOnWriteArrayList<>();
    Player player;
    private boolean inserted;
    volatile Status status = Status.EMPTY;

    @BeforeEach
    void start() {
        player = new Player(
                new Player.Host(folder, List.of(), System.out, told -> status = told, notices::add, faults::add));
        inserted = false;
    }

    @AfterEach
    void stop() {
        player.close();
    }

    /** Adds a step for each press of A, both to the saved game and to the first pixel. */
    Rom counter(int step) throws IOException, LoadException {
        return Cartridges.load(Files.writeString(folder.resolve("Count.java"), """
                import vblank.api.*;
                class Count implements Cartridge {
                    int count;
                    public void update(Console c) {
                        if (c.input().pressed(Button.B)) count /= STEP - 1;
                        if (!c.input().pressed(Button.A)) return;
                        count += STEP;
                        c.memory().poke(Memory.SAVE, c.memory().peek(Memory.SAVE) + STEP);
                    }
                    public void draw(Screen s) { s.clear(count); }
                }
                """.replace("STEP", "" + step)));
    }

    /** Queues commands while the player is held, so that it takes no tick between them. */
    void atOnce(Runnable commands) {
        CompletableFuture<Void> gate = new CompletableFuture<>();
        if (inserted) {
            player.step(machine -> gate.join());
        } else {
            player.holdUntil(gate);
        }
        commands.run();
        gate.complete(null);
    }

    void insert(Rom rom) {
        insert(rom, Options.NONE);
    }

    void insert(Rom rom, Options options) {
        atOnce(() -> {
            player.insert(new Launch(rom, Optional.of(folder.resolve("Count.java")), options));
            player.pause(true);
        });
        inserted = true;
    }

    /** A change of setting plays on from the past, as unpausing does, and needs no real time. */
    void playOn() {
        player.send(new Event.Setting("load", "1"));
        player.step(machine -> machine.run(4));
    }

    void tapA() {
        player.send(new Event.Press(Control.A));
        player.send(new Event.Release(Control.A));
        player.step(machine -> machine.run(4));
    }

    int peek(int address) {
        CompletableFuture<Integer> value = new CompletableFuture<>();
        player.step(machine -> value.complete(machine.peek(address)));
        return value.join();
    }

    long dot() {
        CompletableFuture<Long> value = new CompletableFuture<>();
        player.step(machine -> value.complete(machine.dot()));
        return value.join();
    }
}
