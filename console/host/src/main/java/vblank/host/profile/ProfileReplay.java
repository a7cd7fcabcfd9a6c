package vblank.host.profile;

import java.util.List;
import vblank.cartridge.profile.Profile;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.ProfiledRom;
import vblank.cartridge.rom.Rom;
import vblank.host.timeline.Run;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.input.Script;
import vblank.machine.model.Beam;
import vblank.machine.model.Stamped;

/** Follows a live run on a machine of its own, from that run's growing recording, and profiles it. One thread uses it. */
public final class ProfileReplay implements AutoCloseable {
    private final Rom rom;
    private final Script start;
    private final ProfiledRom profiled;
    private final Run run;
    private List<Stamped> played = List.of();

    public ProfileReplay(Rom rom, Script recording) throws LoadException {
        this.rom = rom;
        start = recording;
        profiled = new ProfiledRom(rom);
        run = new Run(new Setup(profiled).script(recording));
        profiled.attachTo(run.machine());
    }

    /** Whether a recording goes on from what has been played. After a reset, a reload or a rewind it does not. */
    public boolean leadsTo(Rom present, Script recording) {
        return present.equals(rom)
                && recording.seed().equals(start.seed())
                && recording.settings().equals(start.settings())
                && recording.saveHex().equals(start.saveHex())
                && recording.refreshes().orElse(0) >= refreshes()
                && played.equals(eventsSoFar(recording));
    }

    /** Plays on towards the end of a recording, for so many refreshes at most. True if there is more to play. */
    public boolean play(Script recording, long most) {
        Machine machine = run.machine();
        long length = recording.refreshes().orElse(0);
        machine.replaceScript(recording.events().stream()
                .filter(event -> event.refresh() >= refreshes())
                .toList());
        if (machine.fault().isEmpty()) {
            machine.run(Math.min(most, length - refreshes()));
        }
        played = eventsSoFar(recording);
        return refreshes() < length && machine.fault().isEmpty();
    }

    private List<Stamped> eventsSoFar(Script recording) {
        return recording.events().stream()
                .filter(event -> event.refresh() < refreshes())
                .toList();
    }

    /** How far it has got. */
    public long refreshes() {
        return Beam.refresh(run.machine().dot());
    }

    public Profile wholeRun() {
        return profiled.wholeRun();
    }

    public Profile heaviestFrame() {
        return profiled.heaviestFrame();
    }

    @Override
    public void close() {
        run.close();
    }
}
