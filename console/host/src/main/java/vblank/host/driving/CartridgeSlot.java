package vblank.host.driving;

import java.nio.file.Path;
import java.util.List;
import vblank.cartridge.rom.Rom;
import vblank.host.save.SaveStates;
import vblank.host.save.SaveStore;
import vblank.host.timeline.Timeline;
import vblank.machine.Setup;
import vblank.machine.input.Script;
import vblank.machine.model.Fault;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;
import vblank.machine.threads.ThreadedMachine;

/** A cartridge that is plugged in, with its saved game and its save states. It lasts through resets. */
final class CartridgeSlot implements Timeline.Listener, AutoCloseable {
    final Launch launch;
    final SaveStates states;
    final SaveStore save;
    private final Player.Host host;

    /** The newest build, which a reset starts. */
    Rom rom;

    CartridgeSlot(Launch launch, Path dataFolder, Player.Host host) {
        this.launch = launch;
        this.host = host;
        rom = launch.rom();
        String name = launch.saveName(dataFolder, host.notice());
        states = new SaveStates(dataFolder, name);
        save = SaveStore.open(dataFolder, name, host.notice());
    }

    /** A new run from the saved game. */
    Timeline start(Settings settings) {
        return timeline(launch.options().liveSetup(rom, save.ram()).settings(settings), List.of());
    }

    /** A new run that somebody else has set up. */
    Timeline start(Script header) {
        return timeline(new Setup(rom).script(header), List.of());
    }

    /** The run of a save state, standing at power-on. */
    Timeline replay(SaveStates.State state) {
        Setup setup = new Setup(state.build()).script(state.recording());
        return timeline(setup.script(List.of()), state.recording().events());
    }

    private Timeline timeline(Setup setup, List<Stamped> live) {
        return new Timeline(setup.out(host.out()), live, ThreadedMachine.Video.THREAD, host.speakers(), this);
    }

    /** A run that plays a recording has that recording's save RAM, which is not the player's. */
    boolean savesGame() {
        return launch.options().script().saveHex().isEmpty();
    }

    @Override
    public void saved(byte[] before, byte[] after) {
        if (savesGame()) {
            save.saveChanged(before, after);
        }
    }

    @Override
    public void crashed(Fault fault) {
        host.fault().accept(fault);
    }

    @Override
    public void close() {
        save.close();
    }
}
