package vblank.desktop.lab;

import java.awt.Color;
import java.util.List;
import vblank.api.Screen;
import vblank.host.analysis.Band;
import vblank.host.analysis.Scan;
import vblank.host.lab.ShownPicture;
import vblank.machine.model.Beam;

/** Colours the dots of a picture by where they came from. The picture is the same in both looks, and so are these. */
final class Tints {
    static final Color OLDER = new Color(0x56B4E9);
    static final Color NEWER = new Color(0xE69F00);
    static final Color UNFINISHED = new Color(0xF06EC8);
    static final Color BEAM = new Color(0xFFE95A);

    private Tints() {}

    /** The different frames in a scan, oldest first. */
    static List<Long> looks(Scan scan) {
        return scan.bands().stream().map(Band::look).distinct().sorted().toList();
    }

    /** By age within the picture, not by number, so that a tear that stands still does not flash. */
    static Color of(Band band, List<Long> looks) {
        return looks.size() > 1 && looks.indexOf(band.look()) % 2 == 0 ? OLDER : NEWER;
    }

    static void apply(ShownPicture sight, int[] into) {
        System.arraycopy(sight.colours(), 0, into, 0, Beam.PIXELS);
        sight.scan().filter(Scan::isMixed).ifPresent(scan -> tint(scan, into));
        if (sight.kind() == ShownPicture.Kind.BEAM && Beam.line(sight.dot()) < Beam.BLANK_LINE) {
            long read = Beam.bytesBefore(sight.dot()) - sight.refresh() * Beam.PIXELS;
            for (int at = (int) read; at < Beam.PIXELS; at++) {
                into[at] = mix(into[at], 0x101114, 62);
            }
        }
    }

    private static void tint(Scan scan, int[] colours) {
        List<Long> looks = looks(scan);
        for (Band band : looks.size() > 1 ? scan.bands() : List.<Band>of()) {
            int tint = of(band, looks).getRGB();
            for (int at = band.start(); at < band.end(); at++) {
                colours[at] = mix(colours[at], tint, 28);
            }
        }
        scan.unfinished().stream().forEach(at -> {
            boolean stripe = (at % Screen.WIDTH + at / Screen.WIDTH) % 4 == 0;
            colours[at] = mix(colours[at], UNFINISHED.getRGB(), stripe ? 95 : 30);
        });
    }

    private static int mix(int colour, int other, int percent) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int part = ((colour >> shift & 0xFF) * (100 - percent) + (other >> shift & 0xFF) * percent) / 100;
            mixed |= part << shift;
        }
        return mixed;
    }
}
