package vblank.host.save;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import vblank.cartridge.rom.Cover;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.rom.RomFingerprint;
import vblank.host.capture.Png;
import vblank.host.files.AtomicFile;
import vblank.host.script.ScriptFile;
import vblank.machine.input.Script;

/**
 * One cartridge's save-state slots. A state is a recording, which names its ROM and ends with its hash, and beside it is
 * a picture of its last refresh.
 */
public final class SaveStates {
    public static final int SLOTS = 6;

    private final Path folder;

    public SaveStates(Path dataFolder, String id) {
        folder = dataFolder.resolve("states").resolve(SaveFormat.fileName(id).replace(".sav", ""));
    }

    /** Slots count from 1. */
    public Path recording(int slot) {
        return folder.resolve("slot-" + slot + ".txt");
    }

    public Path picture(int slot) {
        return folder.resolve("slot-" + slot + ".png");
    }

    /** Empty if the picture is missing or damaged: the state loads as well without. */
    public Optional<BufferedImage> thumbnail(int slot) {
        try {
            return new Cover(Files.readAllBytes(picture(slot))).image();
        } catch (IOException noPicture) {
            return Optional.empty();
        }
    }

    public void write(int slot, String recording, int[] colours) throws IOException {
        AtomicFile.write(recording(slot), recording.getBytes(StandardCharsets.UTF_8));
        Png.write(picture(slot), colours, 1);
    }

    /** Reads a state that was made on this ROM. The message of a refusal is ready for the user. */
    public Script read(int slot, Rom rom) throws IOException {
        if (Files.notExists(recording(slot))) {
            throw new IOException("the slot is empty");
        }
        Script state = ScriptFile.read(recording(slot));
        if (state.origin().hash().isEmpty() || state.refreshes().isEmpty()) {
            throw new IOException(recording(slot) + " is cut short");
        }
        if (!state.origin().rom().equals(Optional.of(RomFingerprint.of(rom)))) {
            throw new IOException("it was saved with another build of this game");
        }
        return state;
    }
}
