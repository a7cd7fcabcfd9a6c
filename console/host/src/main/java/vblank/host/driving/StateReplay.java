package vblank.host.driving;

import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;
import vblank.machine.Setup;
import vblank.machine.input.Script;
import vblank.machine.model.Beam;
import vblank.machine.model.Settings;
import vblank.machine.model.Stamped;

/** A save state that is being replayed beside the present run, which it replaces only if its hash is right. */
record StateReplay(int slot, Seek seek, String hash) {
    /** The function makes a run from a setup and the input that it has had. */
    static StateReplay begin(CartridgeSlot in, int slot, BiFunction<Setup, List<Stamped>, Rewinder> run)
            throws IOException {
        Script state = in.states.read(slot, in.rom);
        Setup setup = new Setup(in.rom)
                .settings(Settings.DEFAULT.with(state.settings()))
                .seed(state.seed().orElse(0))
                .saveRam(state.saveRam().orElse(new byte[0]));
        Seek seek = new Seek(run.apply(setup, state.events()), state.refreshes().orElseThrow() * Beam.DOTS_PER_REFRESH);
        return new StateReplay(slot, seek, state.origin().hash().orElseThrow());
    }

    /** Runs the last of the replay, once the seek has advanced as far as it goes. */
    boolean endsWithItsHash() {
        seek.rewinder.replayTo(seek.target);
        return seek.rewinder.run().hash().equals(hash);
    }
}
