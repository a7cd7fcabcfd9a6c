package vblank.course.grading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import vblank.api.Tune;
import vblank.machine.Setup;
import vblank.machine.judges.Counts;
import vblank.machine.model.Beam;
import vblank.machine.model.Fault;
import vblank.machine.model.Probe;
import vblank.machine.sound.Request;
import vblank.machine.threads.ThreadedMachine;

/** All that is compared of a run. It goes on a little past its length, so that a steady delay loses nothing. */
final class Transcript {
    static final int LONGEST_DELAY = 2;

    /** The first refreshes, in which right answers differ. */
    static final int SETTLING = 4;

    private static final int MOST_PRINTED = 16 << 20;

    /** Something that was asked of the sound chip. A recorded tune is known by its length. */
    record Heard(Request.Kind kind, @Nullable Object what, long percent) {}

    /** A checksum of each refresh's colours. */
    final int[] pictures;

    /** The refreshes in which each thing was asked for. */
    final Map<Heard, List<Long>> sounds = new LinkedHashMap<>();

    final Counts counts;
    final String printed;
    final String printedWithDelay;
    final Optional<Fault> fault;

    /** The torn refreshes after the first few. */
    long torn;

    Transcript(Setup setup, int refreshes) {
        pictures = new int[refreshes + LONGEST_DELAY];
        ByteArrayOutputStream text = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                super.write(bytes, offset, Math.min(length, Math.max(0, MOST_PRINTED - size())));
            }
        };
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * Beam.PIXELS);
        setup.out(new PrintStream(text, true, UTF_8)).sound(this::hear);
        try (ThreadedMachine machine = new ThreadedMachine(setup, ThreadedMachine.Video.INLINE)) {
            machine.addPictureListener((refresh, colours) -> {
                if (refresh < pictures.length) {
                    bytes.clear().asIntBuffer().put(colours);
                    CRC32C checksum = new CRC32C();
                    checksum.update(bytes);
                    pictures[(int) refresh] = (int) checksum.getValue();
                }
            });
            machine.attach(new Probe() {
                @Override
                public void refreshJudged(long refresh, boolean isTorn) {
                    torn += isTorn && refresh >= SETTLING && refresh < refreshes ? 1 : 0;
                }
            });
            machine.run(refreshes);
            counts = machine.counts();
            printed = trimmed(text);
            machine.run(LONGEST_DELAY);
            printedWithDelay = trimmed(text);
            if (machine.stuckAt().isPresent()) {
                // An endless loop may not have lasted long enough to be a fault yet.
                machine.finishCall();
            }
            fault = machine.fault();
        }
    }

    /** Spaces at the end of a line cannot be seen, so they do not count. */
    private static String trimmed(ByteArrayOutputStream text) {
        return text.toString(UTF_8)
                .lines()
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"))
                .stripTrailing();
    }

    private boolean hear(Request request) {
        Tune tune = request.tune();
        Object what =
                tune == null ? request.sound() : tune.recording().isPresent() ? Double.valueOf(tune.length()) : tune;
        if (what != null || request.kind() == Request.Kind.MUSIC) {
            sounds.computeIfAbsent(
                            new Heard(request.kind(), what, Math.round(request.volume() * 100)),
                            first -> new ArrayList<>())
                    .add(Beam.refresh(request.dot()));
        }
        return true;
    }

    /** Runs a cartridge again for one of its pictures, which would be too large to keep. */
    static int[] picture(Setup setup, int refresh) {
        try (ThreadedMachine machine = new ThreadedMachine(setup, ThreadedMachine.Video.INLINE)) {
            machine.run(refresh + 1L);
            return machine.colours().clone();
        }
    }
}
