package vblank.host.analysis;

import java.util.List;
import java.util.Locale;
import vblank.api.Screen;
import vblank.host.analysis.FrameLog.Row;
import vblank.machine.model.Beam;
import vblank.machine.model.Mode;
import vblank.machine.model.Settings;

/** Says in one sentence why a picture looks as it does. It names no frame, so that it holds still while a game runs. */
public final class Explanation {
    private Explanation() {}

    /** Explains a refresh, given the frame times of the last few up to it. */
    public static String of(Scan scan, List<Row> recent) {
        if (scan.verdict() == Scan.Verdict.CLEAN) {
            return clean(scan, recent);
        } else if (!scan.unfinished().isEmpty()) {
            return unfinished(scan);
        } else if (scan.bands().stream().anyMatch(scan::isBeingDrawn)) {
            return "The beam is showing a frame that the CPU has not finished drawing, because both use the same page.";
        } else if (scan.bands().size() > 1) {
            return seams(scan.seams());
        } else if (scan.verdict() == Scan.Verdict.TORN) {
            return "The beam read the page while the CPU was drawing on it, and saw no one finished frame.";
        }
        return "Every dot that the beam has read in this refresh matches one finished frame.";
    }

    private static String unfinished(Scan scan) {
        int first = scan.unfinished().nextSetBit(0) / Screen.WIDTH;
        int last = (scan.unfinished().length() - 1) / Screen.WIDTH;
        String lines = first == last ? "line " + first : "lines " + first + " to " + last;
        return "The beam read " + lines
                + " before the CPU had finished drawing there, so part of the frame is missing.";
    }

    private static String seams(List<Seam> seams) {
        Seam first = seams.get(0);
        String writer = first.mode() == Mode.COPY ? "copy" : "CPU's drawing";
        String event;
        if (first.newerAbove()) {
            event = "The beam overtook the " + writer + " at line " + first.line();
        } else if (first.mode().pages() > 1 && first.mode() != Mode.COPY) {
            event = "The pages were flipped while the beam was at line " + first.line();
        } else {
            event = "The " + writer + " overtook the beam at line " + first.line();
        }
        if (seams.size() > 1) {
            return event + ", and the frame changed " + times(seams.size() - 1) + " more further down.";
        }
        return event
                + (first.newerAbove()
                        ? ": the newer frame is above it and the older one below."
                        : ": the older frame is above it and the newer one below.");
    }

    private static String clean(Scan scan, List<Row> recent) {
        Settings settings = scan.settings();
        Band band = scan.bands().get(0);
        Row pace = recent.stream()
                .filter(row -> row.totalDots() > 0)
                .reduce((earlier, later) -> later)
                .orElse(new Row(scan.refresh(), 0, 0, false, 0, false));
        if (scan.bands().get(scan.bands().size() - 1).lastFrame() == 0) {
            return "No frame has reached the display yet, so the beam read the blank page.";
        } else if (scan.bands().size() > 1) {
            return "By luck: the frame changed under the beam at line "
                    + scan.seams().get(0).line() + ", but not where the two frames differ.";
        } else if (settings.ownLoop() && band.mode() != Mode.SINGLE) {
            return "The cartridge's own loop put no change in the beam's path, so the beam read one finished frame.";
        } else if (settings.ownLoop() || settings.mode() == Mode.SINGLE) {
            return "By luck: the CPU draws on the displayed page, but the beam met none of its drawing half done.";
        } else if (settings.mode() == Mode.TRIPLE) {
            return pace.totalDots() > Beam.DOTS_PER_REFRESH
                    ? cost(pace) + ", but with a third page the CPU never waits for the vertical blank: " + rate(pace)
                    : "The newest finished frame went on display in the vertical blank, while the CPU drew on.";
        } else if (!settings.vsync()) {
            return band.lastFrame() > band.firstFrame()
                    ? "By luck: the frame changed under the beam, but the new one was just like the old."
                    : "By luck: vsync is off, but no new frame crossed the beam's path in this refresh.";
        } else if (settings.mode() == Mode.COPY && copyLoses(settings)) {
            return "This CPU copies too slowly to stay ahead of the beam, but the beam met no change in this refresh.";
        } else if (pace.busyDots() > Beam.DOTS_PER_REFRESH && settings.mode() == Mode.FLIP) {
            return missed(pace);
        } else if (settings.mode() == Mode.FLIP) {
            return "The pages trade places only in the vertical blank, so the beam read one finished frame.";
        }
        return copied(settings, pace);
    }

    private static String copied(Settings settings, Row pace) {
        if (copyDots(settings) > Beam.DOTS_PER_REFRESH - Beam.BLANK_DOT) {
            return "The copy starts in the vertical blank and stays ahead of the beam all the way down"
                    + (pace.busyDots() > Beam.DOTS_PER_REFRESH ? ", at " + rate(pace) : ".");
        }
        return pace.busyDots() > Beam.DOTS_PER_REFRESH
                ? missed(pace)
                : "The whole copy fits into the vertical blank, so the beam read one finished frame.";
    }

    private static String missed(Row pace) {
        return cost(pace) + ", so it misses a vertical blank and vsync waits for the next: " + rate(pace);
    }

    /** Whether the beam reaches the last byte before a copy that began at line 120 does. */
    private static boolean copyLoses(Settings settings) {
        return copyDots(settings) > Beam.DOTS_PER_REFRESH - Beam.BLANK_DOT + Beam.dotOfByte(Beam.PIXELS - 1);
    }

    private static long copyDots(Settings settings) {
        return (long) Beam.PIXELS * Beam.DOTS_PER_SECOND / settings.hertz();
    }

    private static String cost(Row pace) {
        return String.format(Locale.ROOT, "A frame takes %.1f ms and a refresh 16.7", Beam.millis(pace.busyDots()));
    }

    private static String rate(Row pace) {
        double rate = (double) Beam.DOTS_PER_SECOND / pace.totalDots();
        return String.format(Locale.ROOT, rate < 9.95 ? "%.1f frames a second." : "%.0f frames a second.", rate);
    }

    private static String times(int count) {
        return count == 1 ? "once" : count == 2 ? "twice" : count + " times";
    }
}
