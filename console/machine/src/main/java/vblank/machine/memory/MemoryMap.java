package vblank.machine.memory;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import vblank.api.Console;
import vblank.api.LivePalette;
import vblank.api.Memory;
import vblank.api.Palette;
import vblank.machine.clock.Scheduler;
import vblank.machine.input.InputQueue;
import vblank.machine.input.Pad;
import vblank.machine.model.Beam;
import vblank.machine.model.CartridgeFault;
import vblank.machine.model.Loop;
import vblank.machine.model.Mode;
import vblank.machine.model.Probe;
import vblank.machine.model.Settings;
import vblank.machine.video.Pages;

/** Decodes addresses: the whole memory map in one place. */
public final class MemoryMap implements Memory {
    private static final int PALETTE_SIZE = 3 * Palette.SIZE;
    private static final int REGISTERS_SIZE = 256;
    private static final int TYPED_SIZE = 31;

    private final Scheduler scheduler;
    private final Pages pages;
    private final PagePort port;
    private final InputQueue input;
    private final int[] palette;
    private final PaletteRam paletteRam;
    private final byte[] saveRam;
    private boolean saveChanged;

    public MemoryMap(Scheduler scheduler, Pages pages, PagePort port, InputQueue input, int[] palette, byte[] saveRam) {
        this.scheduler = scheduler;
        this.pages = pages;
        this.port = port;
        this.input = input;
        this.palette = palette;
        this.paletteRam = new PaletteRam(scheduler, palette);
        this.saveRam = saveRam;
    }

    public LivePalette palette() {
        return paletteRam;
    }

    @Override
    public int peek(int address) {
        port.call();
        return read(address);
    }

    @Override
    public void poke(int address, int value) {
        port.call();
        write(address, value & 0xFF);
    }

    @Override
    public int peekInt(int address) {
        port.call();
        return read(address) | read(address + 1) << 8 | read(address + 2) << 16 | read(address + 3) << 24;
    }

    @Override
    public void pokeInt(int address, int value) {
        port.call();
        for (int i = 0; i < Integer.BYTES; i++) {
            write(address + i, (value >> (8 * i)) & 0xFF);
        }
    }

    /** The byte at an address while the beam is at a dot, or -1 where there is none. */
    public int inspect(int address, long dot) {
        if (within(address, DRAW_PAGE, PAGE_SIZE)) {
            return pages.draw().bytes()[address - DRAW_PAGE] & 0xFF;
        } else if (within(address, DISPLAYED_PAGE, PAGE_SIZE)) {
            return pages.front().bytes()[address - DISPLAYED_PAGE] & 0xFF;
        } else if (within(address, PALETTE, PALETTE_SIZE)) {
            return palette[(address - PALETTE) / 3] >> shift(address) & 0xFF;
        } else if (within(address, REGISTERS, REGISTERS_SIZE)) {
            return register(address, dot);
        } else if (within(address, SAVE, SAVE_SIZE)) {
            return saveRam[address - SAVE] & 0xFF;
        }
        return -1;
    }

    public byte[] saveRam() {
        return saveRam.clone();
    }

    /** Tells a probe if save RAM has changed. Between passes, so that a save of several bytes is whole. */
    public void reportSave(Probe probe) {
        if (saveChanged) {
            saveChanged = false;
            probe.saveChanged(saveRam);
        }
    }

    private int read(int address) {
        if (address == TYPED) {
            input.pad(1).typed(); // Tells the window that the game reads text.
        }
        int value = inspect(address, within(address, REGISTERS, REGISTERS_SIZE) ? scheduler.dot() : 0);
        if (value < 0) {
            throw unmapped("peek", address);
        }
        return value;
    }

    private void write(int address, int value) {
        if (within(address, DRAW_PAGE, PAGE_SIZE)) {
            port.put(address - DRAW_PAGE, (byte) value);
        } else if (within(address, PALETTE, PALETTE_SIZE)) {
            int index = (address - PALETTE) / 3;
            int colour = (palette[index] & ~(0xFF << shift(address))) | value << shift(address);
            paletteRam.write(index, colour);
        } else if (within(address, SAVE, SAVE_SIZE)) {
            saveChanged |= saveRam[address - SAVE] != (byte) value;
            saveRam[address - SAVE] = (byte) value;
        } else if (within(address, DISPLAYED_PAGE, PAGE_SIZE)) {
            throw fault("poke", address, "the displayed page is read-only; write to the draw page at 0x0000-0x4AFF");
        } else if (within(address, REGISTERS, REGISTERS_SIZE)) {
            throw fault("poke", address, "the registers are read-only");
        } else {
            throw unmapped("poke", address);
        }
    }

    @SuppressWarnings("EnumOrdinal") // The order of Mode and Loop is their numbering in the registers.
    private int register(int address, long dot) {
        Settings settings = scheduler.settings();
        Pad pad = input.pad(1);
        if (within(address, PAD, Console.PLAYERS)) {
            return input.pad(address - PAD + 1).heldBits() & 0xFF;
        }
        if (within(address, TYPED, TYPED_SIZE)) {
            byte[] text = pad.peekTyped().getBytes(StandardCharsets.UTF_8);
            return address - TYPED < text.length ? text[address - TYPED] & 0xFF : 0;
        }
        if (within(address, REFRESH_COUNT, Integer.BYTES)) {
            return (int) (Beam.refresh(dot) >> (8 * (address - REFRESH_COUNT))) & 0xFF;
        }
        return switch (address) {
            case BEAM_LINE -> Beam.line(dot);
            case BEAM_DOT -> Beam.column(dot);
            case MODE ->
                settings.ownLoop() ? Mode.values().length : settings.mode().ordinal();
            case VSYNC -> settings.vsync() ? 1 : 0;
            case LOOP ->
                settings.ownLoop() ? Loop.values().length : settings.loop().ordinal();

            case MOUSE_X -> pad.mouseX();
            case MOUSE_Y -> pad.mouseY();
            case MOUSE_BUTTONS -> pad.heldBits() >> 8;
            default -> 0;
        };
    }

    private static boolean within(int address, int start, int size) {
        return address >= start && address < start + size;
    }

    /** Where a palette byte lies in 0xRRGGBB. */
    private static int shift(int address) {
        return 16 - 8 * ((address - PALETTE) % 3);
    }

    private static CartridgeFault unmapped(String verb, int address) {
        return fault(
                verb,
                address,
                "nothing is there; use the draw page 0x0000-0x4AFF, the displayed page 0x5000-0x9AFF, "
                        + "the palette 0xA000-0xA2FF, the registers 0xA400-0xA4FF or save RAM 0xB000-0xBFFF");
    }

    private static CartridgeFault fault(String verb, int address, String why) {
        String hex = String.format(Locale.ROOT, "%s0x%04X", address < 0 ? "-" : "", Math.abs((long) address));
        return new CartridgeFault(verb + " at address " + hex + ": " + why);
    }
}
