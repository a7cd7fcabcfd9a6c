package vblank.machine.memory;

import vblank.api.LivePalette;
import vblank.api.Palette;
import vblank.machine.clock.Scheduler;
import vblank.machine.model.CartridgeFault;
import vblank.machine.model.Costs;
import vblank.machine.raster.Fade;

/** The palette's bytes of the memory map, as whole colours. */
final class PaletteRam implements LivePalette {
    private final Scheduler scheduler;
    private final int[] palette;

    PaletteRam(Scheduler scheduler, int[] palette) {
        this.scheduler = scheduler;
        this.palette = palette;
    }

    /** Changes a colour at no cost. The beam reads the palette, so it must first have read what it has passed. */
    void write(int index, int rgb) {
        if (rgb != palette[index]) {
            scheduler.letVideoCatchUp();
            palette[index] = rgb;
        }
    }

    @Override
    public int rgb(int index) {
        pay(0);
        return palette[index(index)];
    }

    @Override
    public void set(int index, int rgb) {
        pay(0);
        write(index(index), rgb & 0xFFFFFF);
    }

    @Override
    public int nearest(int rgb, int colours) {
        pay(count(colours));
        return search(rgb, colours);
    }

    @Override
    public int[] shades(int rgb, double amount, int colours) {
        pay(count(colours) * colours);
        Fade fade = Fade.of(rgb, amount);
        int[] table = new int[colours];
        for (int index = 0; index < colours; index++) {
            table[index] = search(fade.applyTo(palette[index]), colours);
        }
        return table;
    }

    private int search(int rgb, int colours) {
        int best = 0;
        for (int index = 1; index < colours; index++) {
            best = distance(rgb, palette[index]) < distance(rgb, palette[best]) ? index : best;
        }
        return best;
    }

    private static int distance(int first, int second) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int difference = (first >> shift & 0xFF) - (second >> shift & 0xFF);
            sum += difference * difference;
        }
        return sum;
    }

    private void pay(int comparisons) {
        scheduler.meter().spend(Costs.HARDWARE_CALL + (long) comparisons * Costs.ELEMENT);
    }

    private static int index(int index) {
        if (index < 0 || index >= Palette.SIZE) {
            throw new CartridgeFault("A palette index runs from 0 to 255, but is " + index);
        }
        return index;
    }

    private static int count(int colours) {
        if (colours < 1 || colours > Palette.SIZE) {
            throw new CartridgeFault("The number of colours to search runs from 1 to 256, but is " + colours);
        }
        return colours;
    }
}
