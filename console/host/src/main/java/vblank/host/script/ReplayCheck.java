package vblank.host.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import vblank.api.Memory;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.rom.RomFingerprint;
import vblank.cartridge.source.Cartridges;
import vblank.machine.Machine;
import vblank.machine.Setup;
import vblank.machine.input.Script;
import vblank.machine.judges.RunHash;
import vblank.machine.model.Probe;
import vblank.machine.model.Stamped;
import vblank.machine.video.PictureListener;

/** Tells the user when a recording does not play as it was recorded. */
public final class ReplayCheck implements Probe, PictureListener {

    private final long refreshes;
    private final String recordedHash;
    private final Consumer<String> note;

    /** Written by the CPU thread. It goes below 0 if live input joins the script's. */
    private volatile long eventsToCome;

    // The video thread's own.
    private final RunHash hash = new RunHash();
    private long pictures;

    private ReplayCheck(Script script, String recordedHash, Consumer<String> note) {
        this.recordedHash = recordedHash;
        this.note = note;
        refreshes = script.refreshes().orElse(0);
        eventsToCome = script.events().stream()
                .filter(event -> event.refresh() < refreshes)
                .count();
    }

    /** The build of a built-in game that a recording was made with, if Vblank still has it; or else the present one. */
    public static Rom buildOf(Script script, Rom present) throws LoadException {
        Optional<String> recordedOn = script.origin().rom();
        if (recordedOn.isEmpty() || recordedOn.get().equals(RomFingerprint.of(present))) {
            return present;
        }
        return Cartridges.released(present.manifest().id())
                .filter(old -> recordedOn.get().equals(RomFingerprint.of(old)))
                .orElse(present);
    }

    /** What can be said before the run: that the recording is cut, or was made on another ROM. */
    public static List<String> notes(Script script, Rom rom) {
        List<String> notes = new ArrayList<>();
        if (script.origin().isCut()) {
            notes.add("Note: this recording's end is missing, so its last events may be lost.");
        }
        String id = rom.manifest().id();
        String recordedOn = script.cartridge().orElse(id);
        Optional<String> fingerprint = script.origin().rom();

        if (!recordedOn.equalsIgnoreCase(id)) {
            notes.add("Note: this recording was made on '" + recordedOn + "', not on '" + id + "'.");
        } else if (fingerprint.isPresent() && !fingerprint.get().equals(RomFingerprint.of(rom))) {
            notes.add(
                    "Note: the game has changed since this recording was made (the ROM differs), so it may play differently.");
        }
        return notes;
    }

    /**
     * Compares the hash of a machine that has just been powered on with the recording's, when it reaches the end. A run
     * with other settings or more input is meant to differ, and gets no note. The note may come on any thread.
     */
    public static void watch(Script script, Setup setup, Machine machine, Consumer<String> note) {
        boolean asRecorded = setup.settings().equals(setup.settings().with(script.settings()))
                && setup.seed() == script.seed().orElse(setup.seed())
                && Arrays.equals(
                        setup.saveRam(), Arrays.copyOf(script.saveRam().orElse(new byte[0]), Memory.SAVE_SIZE));
        if (asRecorded && script.origin().hash().isPresent()) {
            ReplayCheck check = new ReplayCheck(script, script.origin().hash().get(), note);
            machine.attach(check);
            machine.addPictureListener(check);
        }
    }

    @Override
    @SuppressWarnings("NonAtomicVolatileUpdate") // It has one writer.
    public void eventEntered(Stamped event) {
        if (event.refresh() < refreshes) {
            eventsToCome--;
        }
    }

    @Override
    public void picture(long refresh, int[] colours) {
        // The count and the refresh part for good if the machine is rewound.
        if (pictures++ == refresh && refresh < refreshes) {
            hash.picture(refresh, colours);
            if (pictures == refreshes && eventsToCome == 0 && !hash.hex().equals(recordedHash)) {
                note.accept("Note: this run differs from the recorded one: its hash is " + hash.hex()
                        + ", and the recording's is " + recordedHash + ".");
            }
        }
    }
}
