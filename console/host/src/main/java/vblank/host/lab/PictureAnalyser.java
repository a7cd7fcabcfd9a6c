package vblank.host.lab;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vblank.host.analysis.Explanation;
import vblank.host.analysis.FrameLog;
import vblank.host.analysis.Scan;
import vblank.host.analysis.ScanLog;
import vblank.host.driving.History;
import vblank.host.driving.Instrument;
import vblank.machine.Machine;
import vblank.machine.model.Beam;

/** Measures the picture for as long as the lab is open, and chooses which refresh to show and which to explain. */
public final class PictureAnalyser implements Instrument {
    /** At full speed a sentence stays this long. */
    private static final double READING_SECONDS = 1.5;

    private static final int RECENT = 4;

    /** A verdict in a word, and the reason for it. {@code look} is the verdict whose colour it takes. */
    public record Saying(String word, Scan.Verdict look, String sentence) {
        public static final Saying NOTHING = new Saying(
                "Unknown",
                Scan.Verdict.OPEN,
                "The lab was not watching when this picture was scanned. Step or play on.");
        public static final Saying DARK =
                new Saying("Starting", Scan.Verdict.OPEN, "The beam has not scanned a picture yet.");
    }

    private final Viewpoint viewpoint;
    private final History history;
    private final Runnable changed;

    // Written by the player's thread, read by Swing's.
    private volatile ShownPicture sight = ShownPicture.NONE;
    private volatile Saying saying = Saying.DARK;
    private volatile String tally = "";

    // The player thread's own.
    private @Nullable ScanLog scans;
    private FrameLog frames = new FrameLog();
    private long explained = -1;

    public PictureAnalyser(Viewpoint viewpoint, History history, Runnable changed) {
        this.viewpoint = viewpoint;
        this.history = history;
        this.changed = changed;
    }

    public ShownPicture sight() {
        return sight;
    }

    public Saying saying() {
        return saying;
    }

    /** Words for when only some refreshes tear, so that the sentence is not about the picture on show; else empty. */
    public String tally() {
        return tally;
    }

    /** For other instruments, on the player's thread. */
    public List<FrameLog.Row> rows(long from, long to) {
        return frames.rows(from, to);
    }

    @Override
    public void attach(Machine machine) {
        scans = new ScanLog(machine);
        frames = new FrameLog();
        explained = -1;
        saying = Saying.DARK;
        tally = "";
        machine.attach(scans);
        machine.attach(frames);
    }

    /** The frame times of the refreshes before the seek stay. */
    @Override
    public void leadIn(Machine machine) {
        FrameLog earlier = frames;
        attach(machine);
        frames.keep(earlier, Beam.refresh(machine.dot()));
    }

    @Override
    public void detach(Machine machine) {
        if (scans != null) {
            machine.detach(scans);
        }
        machine.detach(frames);
        scans = null;
        viewpoint.past = Viewpoint.PRESENT;
    }

    @Override
    public void sample(Machine machine) {
        ScanLog log = scans;
        if (log == null) {
            return;
        }
        ShownPicture seen = look(machine, log);
        if (viewpoint.isCrawling()) {
            saying = explain(log, seen.refresh());
            explained = -1;
        } else {
            explainSteadily(log, Beam.refresh(machine.dot()) - 1);
        }
        sight = seen;
        changed.run();
    }

    private ShownPicture look(Machine machine, ScanLog log) {
        long dot = machine.dot();
        long refresh = viewpoint.past;
        boolean tears = viewpoint.tearOverlay;
        ShownPicture.Kind kind = ShownPicture.Kind.PAST;
        int[] colours = {};
        if (refresh < history.first() || refresh >= history.end()) {
            // Between two refreshes there is no beam to show, only the whole picture that it has left.
            boolean beam = viewpoint.beamView && viewpoint.isSlow() && dot % Beam.DOTS_PER_REFRESH != 0;
            kind = beam ? ShownPicture.Kind.BEAM : ShownPicture.Kind.NEWEST;
            refresh = beam ? Beam.refresh(dot) : history.end() - 1;
        }
        if (kind == ShownPicture.Kind.BEAM) {
            colours = machine.colours().clone();
        } else if (kind == ShownPicture.Kind.PAST || tears) {
            colours = new int[Beam.PIXELS];
            history.copy(refresh, colours);
        }
        return new ShownPicture(
                kind, dot, machine.activity(), refresh, colours, tears ? log.scan(refresh) : Optional.empty());
    }

    /** Speaks of the last tear since the previous sentence, if there was one, so that a rare tear is not missed. */
    private void explainSteadily(ScanLog log, long newest) {
        long period = viewpoint.refreshesIn(READING_SECONDS);
        if (explained < 0 || newest - explained >= period) {
            long from = explained < 0 ? newest - 1 : Math.min(newest - 1, explained + 1);
            long judged = log.last(Scan.Verdict.CLEAN, from).orElse(newest);
            Saying said = explain(log, log.last(Scan.Verdict.TORN, from).orElse(judged));
            List<FrameLog.Row> rows = frames.rows(from, newest);
            long torn = rows.stream().filter(FrameLog.Row::torn).count();
            tally = torn == 0 || torn == rows.size()
                    ? ""
                    : String.format(
                            Locale.ROOT,
                            "%d of the last %d refreshes tore. Press T to stop at the next.",
                            torn,
                            rows.size());
            if (!said.equals(Saying.NOTHING)) {
                saying = said;
            }
            explained = said.equals(Saying.NOTHING) || newest < RECENT ? -1 : newest;
        }
    }

    private Saying explain(ScanLog log, long refresh) {
        if (refresh < 0) {
            return Saying.DARK;
        }
        return log.scan(refresh).map(this::explain).orElse(Saying.NOTHING);
    }

    private Saying explain(Scan scan) {
        String sentence = Explanation.of(scan, frames.rows(scan.refresh() - RECENT, scan.refresh() + 1));
        return switch (scan.verdict()) {
            case CLEAN -> new Saying("Clean", Scan.Verdict.CLEAN, sentence);
            case TORN -> new Saying("Torn", Scan.Verdict.TORN, sentence);
            case OPEN -> new Saying("So far", scan.isMixed() ? Scan.Verdict.TORN : Scan.Verdict.OPEN, sentence);
        };
    }
}
