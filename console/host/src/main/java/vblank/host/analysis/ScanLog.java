package vblank.host.analysis;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import vblank.host.analysis.ScanBuilder.Source;
import vblank.machine.Machine;
import vblank.machine.model.Activity;
import vblank.machine.model.Beam;
import vblank.machine.model.Mode;
import vblank.machine.model.Probe;
import vblank.machine.model.Settings;

/**
 * Works out which frame each scanned dot came from, for the last ten seconds. A dot gets its lasting label when the next
 * frame is whole in the displayed page, because only then is it known what that frame looks like.
 */
public final class ScanLog implements Probe {
    /** How many refreshes the lab's logs keep. */
    public static final int KEPT = 10 * Beam.REFRESHES_PER_SECOND + 1;

    private final Machine machine;
    private final TreeMap<Long, ScanBuilder> drafts = new TreeMap<>();
    private final byte[] displayed = new byte[Beam.PIXELS];
    private Source source;
    private Settings settings;
    private long finished;
    private long copyBegan = FrameTransition.NEVER;

    /** False while a log that was started in the middle of a frame has not yet seen a whole one. */
    private boolean known;

    /** Counted in bytes that the beam has read since power-on. */
    private long taken;

    private long firstUnlabelled;

    /** For a machine that stands still. Attach it before that moves. */
    public ScanLog(Machine machine) {
        this.machine = machine;
        settings = machine.settings();
        finished = machine.counts().frames();
        known = machine.dot() == 0 || (machine.buffering() != Mode.SINGLE && machine.activity() != Activity.COPY);
        long frame = machine.pages().front().frame();
        source = new Source(frame, frame, machine.buffering());
        System.arraycopy(machine.pages().front().bytes(), 0, displayed, 0, Beam.PIXELS);
        skipTo(Beam.bytesBefore(machine.dot()));
    }

    /** A refresh as far as the beam has read it; empty if it was not watched. Ask while the machine stands still. */
    public Optional<Scan> scan(long refresh) {
        take(machine.scanned(), Beam.bytesBefore(machine.dot()));
        ScanBuilder draft = drafts.get(refresh);
        if (draft != null && draft.labelled < draft.read) {
            draft = draft.copy();
            changeover(source.frame() + 1, machine.pages().draw().bytes()).label(draft);
        }
        return Optional.ofNullable(draft).map(found -> found.scan(finished));
    }

    /** The newest refresh from this one on with this verdict. */
    public OptionalLong last(Scan.Verdict verdict, long from) {
        return drafts.tailMap(from, true).descendingMap().values().stream()
                .filter(draft -> draft.verdict == verdict)
                .mapToLong(draft -> draft.refresh)
                .findFirst();
    }

    @Override
    public void settingsChanged(Settings changed, long dot) {
        settings = changed;
    }

    @Override
    public void activity(Activity activity, long dot) {
        if (activity == Activity.COPY) {
            copyBegan = dot;
        }
    }

    @Override
    public void pictureScanned(long refresh, byte[] scanned) {
        take(scanned, (refresh + 1) * Beam.PIXELS);
    }

    @Override
    public void frameFinished(long frame, long dot, byte[] page) {
        finished = frame;
    }

    @Override
    public void frameLanded(long frame, long dot, byte[] page, byte[] scanned) {
        take(scanned, Beam.bytesBefore(dot));
        FrameTransition changeover = changeover(frame, page);
        drafts.tailMap(firstUnlabelled, true).values().forEach(changeover::label);
        firstUnlabelled = taken / Beam.PIXELS;
        source = changeover.newer();
        System.arraycopy(page, 0, displayed, 0, Beam.PIXELS);
        copyBegan = FrameTransition.NEVER;
        known = true;
    }

    @Override
    public void refreshJudged(long refresh, boolean torn) {
        ScanBuilder draft = drafts.get(refresh);
        if (draft != null) {
            draft.verdict = torn ? Scan.Verdict.TORN : Scan.Verdict.CLEAN;
        }
    }

    private FrameTransition changeover(long frame, byte[] page) {
        return new FrameTransition(source, displayed, frame, machine.buffering(), page, copyBegan, settings.hertz());
    }

    /** Keeps what the beam has read since the last call, which lies within one picture. */
    private void take(byte[] scanned, long read) {
        if (!known) {
            skipTo(read);
        }
        if (read > taken) {
            ScanBuilder draft =
                    drafts.computeIfAbsent(taken / Beam.PIXELS, refresh -> new ScanBuilder(refresh, settings));
            int count = (int) (read - taken);
            System.arraycopy(scanned, draft.read, draft.bytes, draft.read, count);
            draft.read += count;
            taken = read;
            if (drafts.size() > KEPT) {
                drafts.pollFirstEntry();
            }
        }
    }

    /** Gives up on a picture of which some was missed. */
    private void skipTo(long read) {
        taken = (read + Beam.PIXELS - 1) / Beam.PIXELS * Beam.PIXELS;
    }
}
