package vblank.host.capture;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.OptionalLong;
import vblank.host.analysis.FrameTimer;
import vblank.host.analysis.FrameTimes;
import vblank.host.files.AtomicFile;
import vblank.machine.model.Beam;
import vblank.machine.model.Probe;
import vblank.machine.model.Words;

/** Writes a row for each finished frame as the run goes on. The file appears, whole, at {@link #commit}. */
public final class FrameCsv implements Closeable {
    /** The columns are a promise: add to the end, but never rename or remove one. */
    private static final String HEADER =
            "frame,start_ms,updates,busy_ms,waiting_ms,start_to_screen_ms,on_screen_ms,input_to_screen_ms,fate\n";

    private final AtomicFile file;
    private final FrameTimer timer = new FrameTimer(this::write);
    private final StringBuilder row = new StringBuilder();

    private FrameCsv(AtomicFile file) {
        this.file = file;
    }

    public static FrameCsv open(Path path) throws IOException {
        FrameCsv csv = new FrameCsv(AtomicFile.open(path));
        csv.file.stream().write(HEADER.getBytes(StandardCharsets.US_ASCII));
        return csv;
    }

    /** To be attached at power-on. A failure to write ends the run with an {@link UncheckedIOException}. */
    public Probe probe() {
        return timer;
    }

    /** Writes the last rows of a run that ended at this dot, and puts the file in place. */
    public void commit(long dot) throws IOException {
        timer.finish(dot);
        file.commit();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private void write(FrameTimes times) {
        row.setLength(0);
        row.append(times.frame()).append(',');
        millis(times.start());
        row.append(times.updates()).append(',');
        millis(times.busy());
        millis(times.waiting());
        millis(times.toScreen());
        millis(times.onScreen());
        millis(times.inputToScreen());
        row.append(Words.of(times.fate())).append('\n');
        try {
            file.stream().write(row.toString().getBytes(StandardCharsets.US_ASCII));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void millis(OptionalLong dots) {
        dots.ifPresentOrElse(this::millis, () -> row.append(','));
    }

    /** Three decimals, from whole numbers: the same in every locale, and quick enough for millions of rows. */
    private void millis(long dots) {
        long micros = Math.round(1000 * Beam.millis(dots));
        row.append(micros / 1000).append('.');
        row.append(micros / 100 % 10)
                .append(micros / 10 % 10)
                .append(micros % 10)
                .append(',');
    }
}
