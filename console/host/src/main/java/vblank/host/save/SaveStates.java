package vblank.host.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import vblank.cartridge.assets.TypedText;
import vblank.cartridge.rom.Cover;
import vblank.cartridge.rom.LoadException;
import vblank.cartridge.rom.Rom;
import vblank.cartridge.rom.RomFingerprint;
import vblank.cartridge.source.Cartridges;
import vblank.host.Version;
import vblank.host.capture.Png;
import vblank.host.files.AtomicFile;
import vblank.host.files.Digest;
import vblank.host.script.ReplayCheck;
import vblank.host.script.ScriptFile;
import vblank.host.timeline.Timeline;
import vblank.machine.input.Script;
import vblank.machine.model.Beam;

/**
 * One game's save-state slots. A state is a recording, which ends with its hash. Beside it are a picture of its last
 * refresh, and the build that it was made with, which states of the same build share.
 */
public final class SaveStates {
    public static final int SLOTS = 6;

    /** A state's first line names its build. One of release 1.1 has only its ROM's fingerprint, near its end. */
    private static final Pattern BUILD = Pattern.compile("(?:with build|# rom) ([0-9a-f]{16})");

    /**
     * A state that is ready to be replayed.
     *
     * @param older whether the build is not the one that is plugged in
     * @param refusal what to say if the replay has another hash; empty if another release made it, and may draw otherwise
     */
    public record State(int slot, Script recording, Rom build, boolean older, Optional<String> refusal) {
        public long dot() {
            return recording.refreshes().orElseThrow() * Beam.DOTS_PER_REFRESH;
        }

        /** What to tell the user when the replay has ended with this hash. It throws if the state is to be refused. */
        public String verdict(String hash) throws IOException {
            boolean same = recording.origin().hash().equals(Optional.of(hash));
            if (!same && refusal.isPresent()) {
                throw new IOException(refusal.get());
            }
            return "Loaded the state in slot " + slot + "."
                    + (older ? " It runs on the build that it was made with, until a reset." : "")
                    + (same ? "" : " Another release of Vblank made it, and drew some of it differently.");
        }
    }

    private final Path folder;

    /** Takes a name from {@link SaveOwners}. */
    public SaveStates(Path dataFolder, String name) {
        folder = dataFolder.resolve("states").resolve(SaveFormat.fileName(name).replace(".sav", ""));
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

    /** Saves the moment at which a ROM's timeline stands. The message of a failure is ready for the user. */
    public void write(int slot, Timeline timeline) throws IOException {
        if (timeline.isEdited()) {
            throw new IOException(
                    "This run has been edited on the way, so it cannot be a state. Reset or replay it first.");
        }
        byte[] rom = bytes((Rom) timeline.setup().program());
        String build = Digest.of(rom);
        Optional<String> replaced = buildOf(slot);
        keep(build, rom);
        AtomicFile.write(
                recording(slot), (signature() + build + "\n" + timeline.run().recording()).getBytes(UTF_8));
        Png.write(picture(slot), timeline.machine().colours(), 1);
        if (replaced.isPresent() && slots().mapToObj(this::buildOf).noneMatch(replaced::equals)) {
            Files.deleteIfExists(build(replaced.get()));
        }
    }

    /** Reads a state and finds its build. The message of a refusal is ready for the user. */
    public State read(int slot, Rom plugged) throws IOException {
        if (Files.notExists(recording(slot))) {
            throw new IOException("the slot is empty");
        }
        Script state = ScriptFile.read(recording(slot));
        if (state.origin().hash().isEmpty() || state.refreshes().isEmpty()) {
            throw new IOException(recording(slot) + " is cut short");
        }
        Rom build = findBuild(slot, state, plugged);
        String fingerprint = RomFingerprint.of(build);
        Optional<String> refusal = Optional.empty();
        if (!state.origin().rom().equals(Optional.of(fingerprint))) {
            refusal = Optional.of("it was saved with another build of this game, which is no longer there");
        } else if (text(slot).startsWith(signature())) {
            refusal = Optional.of("its replay does not end with the hash that it states");
        }
        return new State(slot, state, build, !fingerprint.equals(RomFingerprint.of(plugged)), refusal);
    }

    /** Keeps this build for the states that release 1.1 made with it, before an edit takes it away. */
    void keepBuildOfOldStates(Rom rom) throws IOException {
        for (int slot : slots().toArray()) {
            Optional<String> name = buildOf(slot);
            if (name.isPresent()
                    && Files.notExists(build(name.get()))
                    && name.get().equals(RomFingerprint.of(rom))) {
                keep(name.get(), bytes(rom));
            }
        }
    }

    /** Fills empty slots from another name's: all of them, or those of the ROM with this fingerprint. */
    void copyFrom(SaveStates other, Optional<String> fingerprint) throws IOException {
        for (int slot : slots().toArray()) {
            Optional<String> name = other.buildOf(slot);
            if (name.isPresent()
                    && Files.notExists(recording(slot))
                    && (fingerprint.isEmpty() || name.equals(fingerprint))) {
                for (Path file : List.of(other.build(name.get()), other.picture(slot), other.recording(slot))) {
                    if (Files.exists(file)) {
                        AtomicFile.write(folder.resolve(file.getFileName()), out -> Files.copy(file, out));
                    }
                }
            }
        }
    }

    private static String signature() {
        return "# Saved by Vblank " + Version.current() + " with build ";
    }

    private Rom findBuild(int slot, Script state, Rom plugged) throws IOException {
        try {
            Optional<Path> kept = buildOf(slot).map(this::build).filter(Files::exists);
            if (kept.isPresent()) {
                return Cartridges.load(kept.get());
            }
            return ReplayCheck.buildOf(state, plugged);
        } catch (LoadException e) {
            throw new IOException("its build cannot be loaded: " + e.getMessage(), e);
        }
    }

    /** The name of a slot's build, if the slot has a state that says. */
    private Optional<String> buildOf(int slot) {
        Matcher name = BUILD.matcher(text(slot));
        return name.find() ? Optional.of(name.group(1)) : Optional.empty();
    }

    private String text(int slot) {
        try {
            return TypedText.decode(Files.readAllBytes(recording(slot)));
        } catch (IOException emptySlot) {
            return "";
        }
    }

    private Path build(String name) {
        return folder.resolve("build-" + name + ".rom");
    }

    private void keep(String name, byte[] rom) throws IOException {
        if (Files.notExists(build(name)) || !Arrays.equals(rom, Files.readAllBytes(build(name)))) {
            AtomicFile.write(build(name), rom);
        }
    }

    private static byte[] bytes(Rom rom) throws IOException {
        try {
            return rom.toBytes();
        } catch (LoadException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static IntStream slots() {
        return IntStream.rangeClosed(1, SLOTS);
    }
}
